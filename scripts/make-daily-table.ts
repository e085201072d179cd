// Adds years to the table of daily deals, up to the one given. Dates already there never change.
// A year must be added long before it begins: until then, each of its dates has its first candidate.
// usage: npm run make:daily -- LAST_YEAR
import { readFileSync, writeFileSync } from 'node:fs';
import { candidateDeal, DAILY_RULES } from '../src/daily/candidates.ts';
import { addDays, type Day, FIRST_DAY, placeInYear } from '../src/daily/dates.ts';
import { gradeDue } from '../src/daily/week.ts';
import { RULES } from '../src/engine/rules.ts';
import { Grader } from '../src/solver/grades/grader.ts';
import { finish } from '../src/solver/slices.ts';
import { isProvedWinnable } from './prove.ts';

const FILE = 'src/daily/table.json';
const table = JSON.parse(readFileSync(FILE, 'utf8')) as Partial<Record<string, string>>;
const rules = RULES[DAILY_RULES];
const grader = new Grader(rules);
/** Two dates may share a candidate, but not a deal. */
const taken = new Set<number>();

/** A deal that has a grade has been won, by the panel or the solver. */
function firstThatSuits(day: Day): number {
  const grade = gradeDue(day);
  const suits = (deal: number): boolean =>
    !taken.has(deal) && (grade ? finish(grader.has(deal, grade)) : isProvedWinnable(rules, deal));
  let index = 0;
  while (!suits(candidateDeal(day, index))) index++;
  return index;
}

for (let year = Number(FIRST_DAY.slice(0, 4)); year <= Number(process.argv[2]); year++) {
  const chosen = table[year]?.split(' ') ?? [];
  for (let day = `${year}-01-01`; day.startsWith(String(year)); day = addDays(day, 1)) {
    chosen[placeInYear(day)] ??= firstThatSuits(day).toString(36);
    taken.add(candidateDeal(day, parseInt(chosen[placeInYear(day)], 36)));
  }
  table[year] = chosen.join(' ');
  writeFileSync(FILE, `${JSON.stringify(table, null, 2)}\n`);
  console.log(year);
}
