/** The most games in each of the two spells that are compared, and the fewest that are worth comparing. */
export const SPELL = { most: 15, least: 3 } as const;

export interface Trend {
  /** How many games each spell has. */
  readonly games: number;
  readonly earlier: number;
  readonly latest: number;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of the latest values, beside that of as many before them. Undefined while there are too few. */
export function trendOf(values: readonly number[]): Trend | undefined {
  const games = Math.min(SPELL.most, Math.floor(values.length / 2));
  if (games < SPELL.least) return undefined;
  return { games, earlier: mean(values.slice(-2 * games, -games)), latest: mean(values.slice(-games)) };
}
