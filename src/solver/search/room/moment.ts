import type { Rules } from '../../../engine/rules.ts';
import { rankOf, suitOf } from '../../board/cards.ts';
import { Piling } from './piling.ts';
import { BASES, heightOf, heightsWithout, LAP, NOT_HOME_A, NOT_HOME_B, placeOf } from './ring.ts';

const NOWHERE = -1;

function clamped(heights: number, lowest: number, highest: number): number {
  let result = 0;
  for (let suit = 0; suit < 4; suit++) {
    const height = Math.max(heightOf(lowest, suit), heightOf(heights, suit));
    result |= Math.min(heightOf(highest, suit), height) << (4 * suit);
  }
  return result;
}

/** Heights in which each that was as high as it could be is as high as can be written. */
function withoutLimit(heights: number, highest: number): number {
  let result = heights;
  for (let suit = 0; suit < 4; suit++)
    if (heightOf(heights, suit) === heightOf(highest, suit)) result |= 15 << (4 * suit);
  return result;
}

/**
 * Whether the tableau has room for some cards at one moment, however it came by them.
 *
 * A card that could be home may serve as a link in a pile, but then the higher cards of its suit are not home either,
 * and need room of their own. So every choice of the foundations' heights is tried, by halving.
 */
export class Moment {
  /** The cards that may be out of the reserve and the talon, those that surely are, and those that may head a pile. */
  possibleA = 0;
  possibleB = 0;
  certainA = 0;
  certainB = 0;
  headsA = 0;
  headsB = 0;
  /** The cards that are surely covered, and so not home. */
  buriedA = 0;
  buriedB = 0;
  /** The foundations are at least this high. */
  floor = 0;
  /** A count of the work done. */
  tries = 0;

  private readonly size: number;
  private readonly piling: Piling;
  /** A base card that takes no other may as well be home. */
  private readonly inPiles: number;
  private cut = 0;
  /** For each question, the heights that last answered it. Positions come in runs that are much alike. */
  private readonly lastFound = new Int32Array(3 * 26);

  constructor({ build, buildOnBase }: Rules) {
    this.size = build === 'any' ? LAP : 2 * LAP;
    this.piling = new Piling(this.size);
    this.inPiles = buildOnBase ? -1 : ~BASES;
  }

  /** Whether the cards fit in so many piles. */
  holds(piles: number): boolean {
    this.ask(piles, 0, 0);
    return this.atSomeHeights(this.floor, this.ceiling());
  }

  /**
   * Whether they fit so that one more card can go home, or sit on a pile. One that comes off a pile `leaves` that
   * pile's end behind. A rough answer is quick, and is yes whenever the true one is.
   */
  takes(card: number, piles: number, leaves: 0 | 1, isRough: boolean): boolean {
    const { floor } = this;
    const ceiling = this.ceiling();
    const cut = placeOf(card) % this.size;
    if (heightOf(ceiling, suitOf(card)) >= rankOf(card)) {
      const height = rankOf(card) << (4 * suitOf(card));
      const others = ~(15 << (4 * suitOf(card)));
      this.ask(piles, cut, leaves);
      if (isRough || this.atSomeHeights((floor & others) | height, (ceiling & others) | height)) return true;
    }
    this.ask(piles, cut, leaves + 1);
    return isRough ? this.fits(floor, ceiling) : this.atSomeHeights(floor, ceiling);
  }

  private ask(piles: number, cut: number, ends: number): void {
    this.piling.piles = piles;
    this.cut = cut;
    this.piling.ends = ends;
  }

  /** The heights if every card that may be out were home where it could be. */
  private ceiling(): number {
    return heightsWithout(
      (~this.possibleA | this.buriedA) & NOT_HOME_A[this.floor & 255],
      (~this.possibleB | this.buriedB) & NOT_HOME_B[this.floor >> 8],
    );
  }

  private atSomeHeights(lowest: number, highest: number): boolean {
    if (!this.fits(lowest, highest)) return false;
    if (lowest === highest || this.fits(highest, highest)) return true;
    const question = 3 * this.cut + this.piling.ends;
    const guess = clamped(this.lastFound[question], lowest, highest);
    if (guess !== highest && this.fits(guess, guess)) return true;
    const found = this.inEitherHalf(lowest, highest);
    if (found !== NOWHERE) this.lastFound[question] = withoutLimit(found, highest);
    return found !== NOWHERE;
  }

  /** Heights that fit, in a range that may hold some, though its highest do not. */
  private inEitherHalf(lowest: number, highest: number): number {
    const spans = highest - lowest;
    let widest = 0;
    for (let suit = 1; suit < 4; suit++) if (heightOf(spans, suit) > heightOf(spans, widest)) widest = suit;
    const lowerSpan = heightOf(spans, widest) >> 1;
    const upperStart = lowest + ((lowerSpan + 1) << (4 * widest));
    const lowerEnd = highest - ((heightOf(spans, widest) - lowerSpan) << (4 * widest));
    if (upperStart !== highest && this.fits(upperStart, highest)) {
      const found = this.inEitherHalf(upperStart, highest);
      if (found !== NOWHERE) return found;
    }
    if (!this.fits(lowest, lowerEnd)) return NOWHERE;
    return lowest === lowerEnd || this.fits(lowerEnd, lowerEnd)
      ? lowerEnd
      : this.inEitherHalf(lowest, lowerEnd);
  }

  /** Grants the links of the lowest heights, and asks room only for the cards of the highest. */
  private fits(lowest: number, highest: number): boolean {
    const { piling, size, cut, inPiles, headsA, headsB } = this;
    this.tries++;
    const availableA = this.possibleA & NOT_HOME_A[lowest & 255] & inPiles;
    const availableB = this.possibleB & NOT_HOME_B[lowest >> 8] & inPiles;
    piling.available.take(availableA, availableB, size, cut);
    const { mostCrossing } = piling;
    if (mostCrossing < 0) return false;
    const neededA = this.certainA & NOT_HOME_A[highest & 255] & inPiles;
    const neededB = this.certainB & NOT_HOME_B[highest >> 8] & inPiles;
    piling.needed.take(neededA, neededB, size, cut);
    piling.heads.take(availableA & headsA, availableB & headsB, size, cut);
    piling.sitters.take(neededA & ~headsA, neededB & ~headsB, size, cut);
    return piling.isPossible(mostCrossing);
  }
}
