// Measures what each principle of play is worth on Medium, and writes the figures that the strategy page shows.
import { writeFileSync } from 'node:fs';
import { type Principle, principlesFor } from '../src/engine/principles.ts';
import { dealPosition } from '../src/engine/deal.ts';
import { RULES } from '../src/engine/rules.ts';
import { seededRandom } from '../src/solver/random.ts';
import { HabitPlayer } from '../src/solver/grades/habit-player.ts';
import { intervalText, percent, printRow, sum } from './support.ts';

const PRINCIPLES = principlesFor(RULES.medium);
const FILE = 'src/features/learning/principles.json';
/** From deal 1 on. The habits were tuned on deals above 20,000,000. */
const DEALS = 100_000;

/** 1 for each deal won, and 0 for each lost. */
function results(principles: readonly Principle[]): number[] {
  return Array.from({ length: DEALS }, (_, at) => {
    const player = new HabitPlayer(RULES.medium, dealPosition(RULES.medium, at + 1), principles);
    return Number(player.wins(seededRandom(at)));
  });
}

const shareOf = (won: number[]): number => Number((sum(won) / DEALS).toFixed(4));

/** The mean difference, deal by deal, in points, with its 95% interval. */
function gain(before: number[], after: number[]): string {
  const changes = after.map((won, at) => won - before[at]);
  const mean = sum(changes) / DEALS;
  const error = Math.sqrt(sum(changes.map((change) => (change - mean) ** 2))) / DEALS;
  return `${(100 * mean).toFixed(2)} ± ${(196 * error).toFixed(2)}`;
}

export function benchPrinciples(): void {
  const [plain, all] = [results([]), results(PRINCIPLES)];
  for (const [name, won] of Object.entries({ 'no habits': plain, 'all habits': all }))
    console.log(`${name}: ${percent(shareOf(won))} (${intervalText(sum(won), DEALS)})`);
  printRow('principle', 'the other five', 'gain beside them', 'gain alone');
  const gains = PRINCIPLES.map((principle) => {
    const without = results(PRINCIPLES.filter((other) => other !== principle));
    printRow(principle, percent(shareOf(without)), gain(without, all), gain(plain, results([principle])));
    return [principle, { without: shareOf(without), with: shareOf(all) }] as const;
  });
  const figures = {
    deals: DEALS,
    plain: shareOf(plain),
    all: shareOf(all),
    gains: Object.fromEntries(gains),
  };
  writeFileSync(FILE, `${JSON.stringify(figures, null, 2)}\n`);
}
