import { rankOf, suitOf } from '../../board/cards.ts';
import { heightOf, LAYERS, type Ring } from './ring.ts';

/** The stretches of set bits, each from its lowest seed on. Adding a seed carries it to the end of its stretch. */
const flood = (bits: number, seeds: number): number => (((bits + seeds) ^ bits) | seeds) & bits;

function stretchesWith(bits: number, seeds: number): number {
  let count = 0;
  for (let ends = (bits + seeds) & ~bits; ends !== 0; ends &= ends - 1) count++;
  return count;
}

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
 * Whether the tableau has room for some cards at one moment, however it came by them. Only the count of each
 * family's cards matters to that.
 *
 * A card that could be home may serve as a link in a pile, but then the higher cards of its suit are not home either,
 * and need room of their own. So every choice of the foundations' heights is tried, by halving.
 */
export class Moment {
  /** The cards that may be out of the reserve and the talon, and those that surely are. */
  readonly possible = new Int32Array(4);
  readonly certain = new Int32Array(4);
  /** The cards that may head a pile, and the certain ones that may not. */
  readonly heads = new Int32Array(4);
  readonly sitters = new Int32Array(4);
  /** The cards that are surely covered, and so not home. */
  readonly buried = new Int32Array(4);
  /** The foundations are at least this high. */
  floor = 0;
  /** A count of the work done. */
  tries = 0;

  private readonly ring: Ring;
  // The question in hand: how many piles there are, where the ring is cut, and how many piles must end at the cut.
  private piles = 0;
  private cut = 0;
  private ends = 0;
  /** For each question, the heights that last answered it. Positions come in runs that are much alike. */
  private readonly lastFound = new Int32Array(3 * 26);
  private readonly available = new Int32Array(LAYERS + 2);
  private readonly needed = new Int32Array(LAYERS);
  private readonly heading = new Int32Array(LAYERS);
  private readonly sitting = new Int32Array(LAYERS);
  private readonly reached = new Int32Array(LAYERS);

  constructor(ring: Ring) {
    this.ring = ring;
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
    const cut = this.ring.placeOf(card);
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
    this.piles = piles;
    this.cut = cut;
    this.ends = ends;
  }

  /** The heights if every card that may be out were home where it could be. */
  private ceiling(): number {
    const { possible, buried, floor } = this;
    const { bit } = this.ring;
    let heights = floor;
    for (let suit = 0; suit < 4; suit++) {
      const free = possible[suit] & ~buried[suit];
      for (let card = 4 * heightOf(floor, suit) + suit; card < 52 && free & bit[card]; card += 4)
        heights += 1 << (4 * suit);
    }
    return heights;
  }

  private atSomeHeights(lowest: number, highest: number): boolean {
    if (!this.fits(lowest, highest)) return false;
    if (lowest === highest || this.fits(highest, highest)) return true;
    const question = 3 * this.cut + this.ends;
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
    const { ring, available, cut, ends } = this;
    const last = 1 << (ring.size - 1);
    this.tries++;
    ring.layer(available, this.possible, lowest, cut);
    if (ends > 0 && (available[ends - 1] & last) === 0) return false;
    ring.layer(this.needed, this.certain, highest, cut);
    ring.layer(this.heading, this.heads, lowest, cut);
    ring.layer(this.sitting, this.sitters, highest, cut);
    for (let crossing = 0; !this.fitsWith(crossing); crossing++)
      if ((available[crossing] & 1) === 0 || (available[crossing + ends] & last) === 0) return false;
    return true;
  }

  /** With so many piles running across the cut: every needed card is reached from a head, by few enough piles. */
  private fitsWith(crossing: number): boolean {
    const { available, needed, heading, sitting, reached } = this;
    const last = 1 << (this.ring.size - 1);
    let piles = 0;
    for (let k = 0; k < LAYERS; k++) {
      const need = needed[k] | (k < crossing + this.ends ? last : 0);
      if (need === 0) break;
      const across = k < crossing ? 1 : 0;
      let seeds = across | heading[k];
      // Heads add their piles to those that come from the family before.
      for (let j = 0; j < k; j++)
        seeds |= heading[j] & ((reached[k - 1 - j] << 1) | (k - 1 - j < crossing ? 1 : 0));
      reached[k] = flood(available[k], seeds & available[k]);
      if ((need & ~reached[k]) !== 0 || (sitting[k] & ~((reached[k] << 1) | across)) !== 0) return false;
      piles += stretchesWith(available[k], need & ~flood(available[k], across));
    }
    return piles <= this.piles;
  }
}
