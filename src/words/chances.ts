import type { RulesId } from '../engine/rules.ts';
import { t } from './language.ts';
import MEASURED from './measured-chances.json' with { type: 'json' };
import { percent } from './numbers.ts';

/** For each rule set, the fifths of the scale in which games bore the adviser's chances out. */
const measured: Partial<Record<RulesId, { values: number[] }>> = MEASURED;

const [LEAST, MOST] = [0.01, 0.99];

/** Whether a chance that is not proved lies beyond an end of the scale. Its figure is then a bound, and takes no “about”. */
export const isOffScale = (chance: number): boolean => chance < LEAST || chance > MOST;

/** A chance, no more finely than it deserves, or undefined unless it is proved or was measured to be near the truth. */
export function chanceFigure(rules: RulesId, chance: number): string | undefined {
  if (chance === 0 || chance === 1) return percent(chance);
  if (!measured[rules]?.values.includes(Math.floor(5 * chance))) return undefined;
  if (isOffScale(chance)) return chance < LEAST ? t`under ${percent(LEAST)}` : t`over ${percent(MOST)}`;
  return percent(chance < 0.05 || chance > 0.95 ? chance : Math.round(20 * chance) / 20);
}

/** What a hint says of the chance that it estimates, if a figure can be given. */
export function estimateText(rules: RulesId, chance: number): string | undefined {
  const figure = chanceFigure(rules, chance);
  if (!figure) return undefined;
  return isOffScale(chance) ? t`Chance of a win: ${figure}.` : t`Chance of a win: about ${figure}.`;
}

/** The figures for both ends of a fall, if both can be given. */
export function fallFigures(rules: RulesId, from: number, to: number): [string, string] | undefined {
  const [before, after] = [chanceFigure(rules, from), chanceFigure(rules, to)];
  return before && after ? [before, after] : undefined;
}
