import { PACK, rankOf, suitOf } from '../../board/cards.ts';

/** No family has more cards, so no more piles can run through one. */
export const LAYERS = 4;

/** The heights of the foundations are packed in four bits each. */
export const heightOf = (heights: number, suit: number): number => (heights >> (4 * suit)) & 15;

/**
 * The families as a ring, each sitting on the one before: 13 of them where any suit builds, and 26 in alternating
 * colours. A pile is a stretch of the ring. A set of cards is four masks round it, one for each suit.
 */
export class Ring {
  readonly size: number;
  /** For each card, its family's place as a bit. */
  readonly bit: Int32Array;
  /** For each suit and height, the cards that are not home. */
  private readonly above = new Int32Array(4 * 16);

  constructor(build: 'alternate' | 'any') {
    this.size = build === 'any' ? 13 : 26;
    this.bit = Int32Array.from(PACK, (card) => {
      const place = 12 - rankOf(card);
      const red = (card ^ (card >> 1)) & 1;
      return 1 << (build === 'any' || place % 2 === red ? place : place + 13);
    });
    for (const card of PACK)
      for (let height = 0; height <= rankOf(card); height++)
        this.above[16 * suitOf(card) + height] |= this.bit[card];
  }

  placeOf(card: number): number {
    return 31 - Math.clz32(this.bit[card]);
  }

  notHome(suit: number, heights: number): number {
    return this.above[16 * suit + heightOf(heights, suit)];
  }

  /** Counts the cards of a set that are not home. Layer k has a bit for each family with more than k of them. */
  layer(layers: Int32Array, cards: Int32Array, heights: number, cut: number): void {
    const a = cards[0] & this.notHome(0, heights);
    const b = cards[1] & this.notHome(1, heights);
    const c = cards[2] & this.notHome(2, heights);
    const d = cards[3] & this.notHome(3, heights);
    const eitherPair = (a & b) | (c & d);
    const oneOfEach = (a | b) & (c | d);
    layers[0] = this.from(cut, a | b | c | d);
    layers[1] = this.from(cut, eitherPair | oneOfEach);
    if (this.size === 26) return;
    layers[2] = this.from(cut, eitherPair & oneOfEach);
    layers[3] = this.from(cut, a & b & c & d);
  }

  /** A mask, turned round to start at some place. */
  from(cut: number, bits: number): number {
    return ((bits >> cut) | (bits << (this.size - cut))) & ((1 << this.size) - 1);
  }
}
