// Casino is played for play money. That is only shown: its records keep points, as all others do.
import type { RulesId } from './rules.ts';

export const CASINO: RulesId = 'medium.turn1.passes1';

/** Canfield's prices, in dollars. */
export const PRICES = { pack: 50, card: 5 } as const;

export const takings = (home: number): number => PRICES.card * home - PRICES.pack;
