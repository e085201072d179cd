import type { Move } from './actions.ts';
import type { Play, PlayReason } from './advice.ts';
import type { Card } from './cards.ts';
import type { Principle } from './principles.ts';

/** A step of a game over which the chance of a win fell. */
export interface Fall {
  readonly step: number;
  readonly from: number;
  readonly to: number;
}

/** Why a move of the better line can no longer be made: its card does not come up, is covered, or has no place. */
export type Hindrance = 'out-of-reach' | 'covered' | 'no-place';

/** What a move took away. */
export type Cost =
  /** The better line's key move. */
  | { readonly code: Hindrance }
  /**
   * It is proved that a `stuck` card can never leave the reserve. Failing that and a key move, the move's plain
   * effect: a card has `dropped` out of reach, was `forced` to fill a space, or was `passed` over.
   */
  | { readonly code: 'stuck' | 'dropped' | 'forced' | 'passed'; readonly card: Card }
  /** Or a card can no longer sit on another. */
  | { readonly code: 'unseated'; readonly card: Card; readonly seat: Card };

/** A small fall that the move itself caused, going by the cards seen when it was made. */
export interface Doubt extends Fall {
  /** The first card move of the better line, and why it is made. */
  readonly reason: PlayReason;
  /** The stock is turned before that move, though its card is on the table. */
  readonly turnsFirst: boolean;
}

/** A telling one. */
export interface Mistake extends Doubt {
  /** How many actions of the record came before it. */
  readonly at: number;
  /** The better line, as Hint would have played it. It ends in a card move. */
  readonly line: readonly Move[];
  /** The first move of that line which the mistake prevents. */
  readonly key?: Play;
  readonly cost?: Cost;
  /** Where the mistake leads, as Hint would have played on after it. */
  readonly sequel: readonly Move[];
  readonly principle?: Principle;
}

/**
 * A fall that a sound move met with: in the cards that it turned up, in a dead end that unseen cards made, or failing
 * those, in a loss that could not be proved before.
 */
export interface BadLuck extends Fall {
  readonly shown: readonly Card[];
  readonly isDeadEnd: boolean;
}

/** A game as the adviser sees it. Every fall that shows is in one of the lists, and each has its largest first. */
export interface Appraisal {
  /** At the deal, and after each step. */
  readonly chances: readonly number[];
  readonly mistakes: readonly Mistake[];
  readonly doubts: readonly Doubt[];
  readonly badLuck: readonly BadLuck[];
  /** The positions that hide nothing, but that the solver could not decide. Their chances only carry the line on. */
  readonly undecided: readonly number[];
}

/** How a step of a puzzle stands: the chance that it started from and left, and whether Hint gave it. */
export interface Weight {
  readonly from: number;
  /** Absent if nothing is hidden, and the solver could not decide. */
  readonly chance?: number;
  readonly isAdvised: boolean;
}

/** The adviser's estimates stray by a few points, so only a fall well beyond that counts: in points, or as a share. */
const TELLING = { points: 0.12, smallPoints: 0.06, share: 0.75 };

export function isTellingFall(from: number, to: number): boolean {
  const fall = from - to;
  return fall >= TELLING.points || (fall >= TELLING.smallPoints && fall >= TELLING.share * from);
}

/** A smaller fall is lost in the thickness of the graph's line, unless it is the end of all hope. */
export const isVisibleFall = (from: number, to: number): boolean =>
  from - to >= TELLING.smallPoints || (to === 0 && from >= 0.01);
