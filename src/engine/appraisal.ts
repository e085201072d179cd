import type { Move } from './actions.ts';
import type { Reason } from './advice.ts';
import type { Card } from './cards.ts';
import type { Principle } from './principles.ts';

/** A step of a game over which the chance of a win fell. */
export interface Fall {
  readonly step: number;
  readonly from: number;
  readonly to: number;
}

/** A fall that the move itself caused, going by the cards seen when it was made. */
export interface Mistake extends Fall {
  /** How many actions of the record came before it. */
  readonly at: number;
  /** Why the better move is better. */
  readonly reason: Reason;
  /** The better move, and as much of what follows as shows what it opens. */
  readonly line: readonly Move[];
  readonly principle?: Principle;
}

/** A fall that a sound move met with, in the cards that it turned up. */
export interface BadLuck extends Fall {
  readonly shown: readonly Card[];
}

/** A game as the adviser sees it. Each list of falls has the largest first. */
export interface Appraisal {
  /** At the deal, and after each step. */
  readonly chances: readonly number[];
  readonly mistakes: readonly Mistake[];
  readonly badLuck: readonly BadLuck[];
}

/** The adviser's estimates stray by a few points, so only a fall well beyond that counts: in points, or as a share. */
const TELLING = { points: 0.12, smallPoints: 0.06, share: 0.75 };

export function isTellingFall(from: number, to: number): boolean {
  const fall = from - to;
  return fall >= TELLING.points || (fall >= TELLING.smallPoints && fall >= TELLING.share * from);
}
