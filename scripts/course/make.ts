// Mines a course's positions from simulated games of deals 1, 2, 3 and so on. It gives the same ones each time.
// usage: npm run make:course -- medium|superior
import { writeFileSync } from 'node:fs';
import { formatRecord } from '../../src/engine/notation.ts';
import { type Course, COURSES, type Principle } from '../../src/engine/principles.ts';
import { themeOf } from './themes.ts';
import { tightSpots } from './tight-spots.ts';
import { type Trap, trapsIn } from './traps.ts';
import { isWorthSolving } from './worth.ts';

/** A lesson has an example, and then eight positions that grow harder. */
const POSITIONS = { easy: 4, middling: 3, hard: 2 };
type Level = keyof typeof POSITIONS;
const LEVELS = Object.keys(POSITIONS) as Level[];
const MOST_CHOICES: Record<Level, number> = { easy: 4, middling: 5, hard: 7 };

/** How many card moves an answer may have. Some ideas cannot be shown in two, and some are rarely met in more. */
const USUAL = { easy: [2], middling: [2, 3], hard: [3, 4, 5] };
const LONGER = { easy: [3], middling: [3, 4], hard: [4, 5] };
const RARE = { easy: [2, 3], middling: [2, 3, 4], hard: [3, 4, 5] };
const LENGTHS: Record<Principle, Record<Level, number[]>> = {
  reserve: USUAL,
  patience: USUAL,
  threes: LONGER,
  space: { ...USUAL, middling: [3], hard: [4, 5] },
  spare: LONGER,
  keep: USUAL,
  plan: { easy: [2], middling: [3], hard: [4, 5] },
  'hold-space': RARE,
  split: LONGER,
  'take-back': { ...USUAL, middling: [3], hard: [4, 5] },
  'read-reserve': RARE,
};

function mine(course: Course): [Principle, Trap[]][] {
  const found = new Map<Principle, Trap[][]>(COURSES[course].map((lesson) => [lesson, LEVELS.map(() => [])]));
  const hasRoom = (traps: Trap[], level: number): boolean => traps.length < POSITIONS[LEVELS[level]];
  const placeFor = ({ plays, choices }: Trap, lesson: Principle): Trap[] | undefined =>
    found.get(lesson)?.find((traps, at) => {
      const level = LEVELS[at];
      return (
        hasRoom(traps, at) && LENGTHS[lesson][level].includes(plays.length) && choices <= MOST_CHOICES[level]
      );
    });
  const takeOneFrom = (deal: number): void => {
    for (const spot of tightSpots(course, deal))
      for (const trap of trapsIn(spot)) {
        const lesson = themeOf(trap, (lesson) => !!placeFor(trap, lesson));
        if (!lesson || !isWorthSolving(trap)) continue;
        console.log(course, deal, lesson, trap.plays.length);
        return void placeFor(trap, lesson)?.push(trap);
      }
  };
  for (let deal = 1; [...found.values()].some((levels) => levels.some(hasRoom)); deal++) takeOneFrom(deal);
  const easiestFirst = (a: Trap, b: Trap): number => a.plays.length - b.plays.length || a.choices - b.choices;
  return [...found].map(([lesson, levels]) => [lesson, levels.flat().sort(easiestFirst)]);
}

const written = ({ game, way, tempting }: Trap): object => ({
  record: formatRecord(game.record),
  answer: way.moves.join(' '),
  trap: tempting.move,
});

const course = process.argv[2] as Course;
if (!(course in COURSES)) throw new Error('Name a course: medium or superior');
const lessons = mine(course);
const positions = Object.fromEntries(lessons.map(([lesson, traps]) => [lesson, traps.map(written)]));
writeFileSync(`src/engine/courses/${course}.json`, `${JSON.stringify(positions, null, 2)}\n`);
