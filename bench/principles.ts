// Measures what each principle of play is worth, and writes the figures that the strategy page shows.
import { readFileSync, writeFileSync } from 'node:fs';
import { dealPosition } from '../src/engine/deal.ts';
import { parseRules } from '../src/engine/notation.ts';
import { type Principle, principlesFor } from '../src/engine/principles.ts';
import { RULES, type Rules } from '../src/engine/rules.ts';
import { HabitPlayer } from '../src/solver/grades/habit-player.ts';
import { Planner } from '../src/solver/grades/planning/planner.ts';
import { seededRandom } from '../src/solver/random.ts';
import { intervalText, percent, printRow, sum } from './support.ts';

const FILE = 'src/features/learning/principles.json';
/** From deal 1 on. The habits were tuned on deals above 20,000,000. */
const TRIALS = [
  { rules: RULES.medium, Player: HabitPlayer, deals: 100_000 },
  { rules: RULES.superior, Player: Planner, deals: 20_000 },
];
type Trial = (typeof TRIALS)[number];

/** 1 for each deal won, and 0 for each lost. */
function results({ rules, Player, deals }: Trial, principles: readonly Principle[]): number[] {
  return Array.from({ length: deals }, (_, at) =>
    Number(new Player(rules, dealPosition(rules, at + 1), principles).wins(seededRandom(at))),
  );
}

const shareOf = (won: number[]): number => Number((sum(won) / won.length).toFixed(4));

/** The mean difference, deal by deal, in points, with its 95% interval. */
function gain(before: number[], after: number[]): string {
  const changes = after.map((won, at) => won - before[at]);
  const mean = sum(changes) / changes.length;
  const error = Math.sqrt(sum(changes.map((change) => (change - mean) ** 2))) / changes.length;
  return `${(100 * mean).toFixed(2)} ± ${(196 * error).toFixed(2)}`;
}

function measure(trial: Trial): object {
  const { rules, deals } = trial;
  const principles = principlesFor(rules);
  const [plain, all] = [results(trial, []), results(trial, principles)];
  for (const [name, won] of Object.entries({ 'no habits': plain, 'all habits': all }))
    console.log(`${rules.id}, ${name}: ${percent(shareOf(won))} (${intervalText(sum(won), deals)})`);
  printRow('principle', 'the others', 'gain beside them', 'gain alone');
  const shares = principles.map((principle) => {
    const others = principles.filter((other) => other !== principle);
    const [without, alone] = [results(trial, others), results(trial, [principle])];
    printRow(principle, percent(shareOf(without)), gain(without, all), gain(plain, alone));
    return [principle, shareOf(without)] as const;
  });
  const without = Object.fromEntries(shares.sort(([, a], [, b]) => a - b));
  return { deals, plain: shareOf(plain), all: shareOf(all), without };
}

export function benchPrinciples({ rules: names }: { rules?: string }): void {
  const isNamed = ({ id }: Rules): boolean =>
    names?.split(',').some((name) => parseRules(name) === id) ?? true;
  const figures = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, object>;
  for (const trial of TRIALS) if (isNamed(trial.rules)) figures[trial.rules.id] = measure(trial);
  writeFileSync(FILE, `${JSON.stringify(figures, null, 2)}\n`);
}
