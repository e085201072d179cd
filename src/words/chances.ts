import type { RulesId } from '../engine/rules.ts';
import MEASURED from './measured-chances.json' with { type: 'json' };
import { percent } from './numbers.ts';

/** For each rule set, the fifths of the scale in which games bore the adviser's chances out. */
const measured: Partial<Record<RulesId, { values: number[] }>> = MEASURED;

/** A chance, no more finely than it deserves, or undefined unless it is proved or was measured to be near the truth. */
export function chanceFigure(rules: RulesId, chance: number): string | undefined {
  if (chance === 0 || chance === 1) return percent(chance);
  if (!measured[rules]?.values.includes(Math.floor(5 * chance))) return undefined;
  const rounded = chance < 0.05 || chance > 0.95 ? chance : Math.round(20 * chance) / 20;
  return percent(Math.min(0.99, Math.max(0.01, rounded)));
}

/** The figures for both ends of a fall, if both can be given. */
export function fallFigures(rules: RulesId, from: number, to: number): [string, string] | undefined {
  const [before, after] = [chanceFigure(rules, from), chanceFigure(rules, to)];
  return before && after ? [before, after] : undefined;
}
