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

/** What a move took away. */
export type Cost =
  /** It is proved that this card can never leave the reserve. */
  | { readonly code: 'stuck'; readonly card: Card }
  /** The better line's key move can no longer be made, as its card or the place for it is not there. */
  | { readonly code: 'out-of-reach' | 'covered' | 'no-place' }
  /** The better line can still be played, but only unseen cards made it so. */
  | { readonly code: 'blind' };

/** A small fall that the move itself caused, going by the cards seen when it was made. */
export interface Doubt extends Fall {
  /** The first card move of the better line, and why it is made. */
  readonly reason: PlayReason;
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

/** A fall that a sound move met with: in the cards that it turned up, or in a dead end that unseen cards made. */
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
}

/** How a step of a puzzle stands: the chance that it left, and whether Hint gave it. */
export interface Weight {
  readonly chance: number;
  readonly isAdvised: boolean;
}

/** The adviser's estimates stray by a few points, so only a fall well beyond that counts: in points, or as a share. */
const TELLING = { points: 0.12, smallPoints: 0.06, share: 0.75 };

export function isTellingFall(from: number, to: number): boolean {
  const fall = from - to;
  return fall >= TELLING.points || (fall >= TELLING.smallPoints && fall >= TELLING.share * from);
}

/** A smaller fall is lost in the thickness of the graph's line. */
export const isVisibleFall = (from: number, to: number): boolean => from - to >= TELLING.smallPoints;
