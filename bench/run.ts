// usage: npm run bench -- [solver] [adviser] [review] [grades] [pupil] [memory] [app] [race] [scale] [server] [--rules A,B] [--first N] [--count N] [--grade GRADE] [--ms N] [--beside COMMAND] [--small]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchAdviser } from './adviser.ts';
import { benchApp } from './app.ts';
import { benchGrades } from './grades.ts';
import { benchPupil } from './pupil.ts';
import { benchRace } from './race.ts';
import { benchReview } from './review.ts';
import { benchScale } from './scale.ts';
import { benchServer } from './server.ts';
import { benchMemory, benchSolver } from './solver.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rules: { type: 'string' },
    first: { type: 'string', default: '1' },
    count: { type: 'string', default: '200' },
    grade: { type: 'string' },
    ms: { type: 'string', default: '1000' },
    beside: { type: 'string' },
    small: { type: 'boolean' },
  },
});
const PARTS = new Map<string, () => unknown>([
  ['solver', () => benchSolver(values)],
  ['adviser', () => benchAdviser(values)],
  ['review', () => benchReview(values)],
  ['grades', () => benchGrades(values)],
  ['pupil', () => benchPupil(values)],
  ['memory', benchMemory],
  ['app', benchApp],
  ['race', benchRace],
  ['scale', benchScale],
  ['server', () => benchServer(values)],
]);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : PARTS.keys()) {
  const part = PARTS.get(name);
  if (!part) throw new Error(`There is no benchmark “${name}”. Choose from: ${[...PARTS.keys()].join(', ')}`);
  console.log(`\n${name}`);
  await part();
}
