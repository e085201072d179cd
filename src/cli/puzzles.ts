// The command that lists the positions of the courses.
import { POSITIONS } from '../engine/course-positions.ts';
import { PRINCIPLES } from '../engine/principles.ts';
import { quoted } from '../words/prose.ts';
import { UsageError } from './options.ts';

export function listPuzzles(words: string[]): Promise<number> {
  if (words.length > 0)
    throw new UsageError(`puzzles takes nothing after it, not ${quoted(words.join(' '))}`);
  for (const lesson of PRINCIPLES)
    for (const position of POSITIONS[lesson]) console.log(JSON.stringify({ lesson, ...position }));
  return Promise.resolve(0);
}
