// The families form a ring, each sitting on the one before, and a pile is a stretch of it. In alternating colours the
// ring has 26 places, and a set of cards is two masks round it: `a` for clubs and diamonds, and `b` for their twins.
// Where any suit builds, the ring's two laps of 13 are folded into one.
import { isBase, PACK, rankOf, suitOf } from '../../board/cards.ts';

export const LAP = 13;
export const ONE_LAP = (1 << LAP) - 1;

export function placeOf(card: number): number {
  const place = 12 - rankOf(card);
  const red = (card ^ (card >> 1)) & 1;
  return place % 2 === red ? place : place + LAP;
}

/** For each card, its bit in each mask of a set. */
export const IN_A = Int32Array.from(PACK, (card) => (suitOf(card) < 2 ? 1 << placeOf(card) : 0));
export const IN_B = Int32Array.from(PACK, (card) => (suitOf(card) < 2 ? 0 : 1 << placeOf(card)));

const maskOf = (cards: readonly number[]): number =>
  cards.reduce((mask, card) => mask | (1 << placeOf(card)), 0);

export const BASES = maskOf(PACK.filter(isBase));

/** The heights of the foundations are packed in four bits each. */
export const heightOf = (heights: number, suit: number): number => (heights >> (4 * suit)) & 15;

/** For the heights of the two suits of a mask, the cards that are not home. */
const notHome = (firstSuit: number): Int32Array =>
  Int32Array.from({ length: 256 }, (_, heights) =>
    maskOf(
      PACK.filter((card) => {
        const suit = suitOf(card) - firstSuit;
        return (suit === 0 || suit === 1) && rankOf(card) >= heightOf(heights, suit);
      }),
    ),
  );
export const NOT_HOME_A = notHome(0);
export const NOT_HOME_B = notHome(2);

const [CLUBS, DIAMONDS, HEARTS, SPADES] = [0, 1, 2, 3].map((suit) =>
  maskOf(PACK.filter((card) => suitOf(card) === suit)),
);

/** The rank of the lowest of some cards of one suit, or 13 if there are none. */
const lowestRank = (cards: number): number => Math.clz32((cards | (cards >> LAP)) & ONE_LAP) - (32 - LAP);

/** The heights that the foundations would reach with every card but these. */
export const heightsWithout = (a: number, b: number): number =>
  lowestRank(a & CLUBS) |
  (lowestRank(a & DIAMONDS) << 4) |
  (lowestRank(b & HEARTS) << 8) |
  (lowestRank(b & SPADES) << 12);
