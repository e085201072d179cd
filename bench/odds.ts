// Measures how often each rule set can be won, and writes the counts that the app shows.
// usage: npm run bench:odds -- [RULES...]
import { readFileSync, writeFileSync } from 'node:fs';
import { dealPosition } from '../src/engine/deal.ts';
import { rulesOf } from '../src/engine/house-rules.ts';
import { NAMED_MIXES } from '../src/engine/mixes.ts';
import { parseRules } from '../src/engine/notation.ts';
import { ALL_RULES } from '../src/engine/rules.ts';
import { Solver } from '../src/solver/search/solver.ts';
import { interval, percent } from './support.ts';

const FILE = 'src/shell/sheets/odds.json';
const DEALS = 2000;
/** A count and not a time, so that the result is the same on every machine. */
const MOST_POSITIONS = { usual: 3_000_000, anySuit: 500_000 };

const named = process.argv.slice(2).map((name) => parseRules(name));
for (const id of named.length > 0 ? named : [...ALL_RULES, ...NAMED_MIXES]) {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= DEALS; deal++) {
    const solver = new Solver(rulesOf(id), dealPosition(rulesOf(id), deal));
    while (
      !solver.step() &&
      solver.positions < MOST_POSITIONS[rulesOf(id).build === 'any' ? 'anySuit' : 'usual']
    );
    counts[solver.verdict]++;
  }
  writeFileSync(
    FILE,
    `${JSON.stringify({ ...JSON.parse(readFileSync(FILE, 'utf8')), [id]: counts }, null, 2)}\n`,
  );
  // Unknown deals count as lost for the lower end, and as won for the upper.
  const range = `${percent(interval(counts.winnable, DEALS)[0])} to ${percent(interval(counts.winnable + counts.unknown, DEALS)[1])}`;
  console.log(
    `| ${id} | ${Object.values(counts)
      .map((count) => percent(count / DEALS))
      .join(' | ')} | ${range} |`,
  );
}
