import { type Card, PACK, rankAbove, rankOf, suitIndex, suitOf } from '../../engine/cards.ts';
import { sitsOn } from '../../engine/moves.ts';
import { FOUNDATIONS, isFoundation, pileHolding, type PileId, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

/** A card that a reserve card waits for. */
export interface Seat {
  readonly card: Card;
  readonly pile: PileId;
  /** It lies deeper in the reserve, and so comes out later than the card that waits for it. */
  readonly isUnder: boolean;
}

export interface Seats {
  readonly card: Card;
  /** The seen cards that it could sit on. */
  readonly seats: readonly Seat[];
  /** Its foundation, if that would take it now. */
  readonly home?: PileId;
  /** Or else the card that it follows there, if that has been seen. */
  readonly follows?: Seat;
}

/** Where a card of an open reserve could go. Of the stock and the waste, only the cards in `seen` are told of. */
export function seatsOf(card: Card, rules: Rules, position: Position, seen: ReadonlySet<Card | null>): Seats {
  const { base, reserve, foundations } = position;
  const found = (other: Card): Seat[] => {
    const pile = pileHolding(position, other);
    const isUnder = pile === 'reserve' && reserve.indexOf(other) < reserve.indexOf(card);
    return (pile === 'stock' || pile === 'waste') && !seen.has(other) ? [] : [{ card: other, pile, isUnder }];
  };
  const seats = PACK.filter((other) => sitsOn(rules, base, card, other))
    .flatMap(found)
    .filter(({ pile }) => rules.backFromFoundation || !isFoundation(pile));
  const suit = suitIndex(card);
  return rankOf(card) === rankAbove(base, foundations[suit].length)
    ? { card, seats, home: FOUNDATIONS[suit] }
    : { card, seats, follows: found(`${rankAbove(rankOf(card), -1)}${suitOf(card)}`).at(0) };
}
