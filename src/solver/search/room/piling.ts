import { LAP, ONE_LAP } from './ring.ts';

/** The stretches of set bits, each from its lowest seed on. Adding a seed carries it to the end of its stretch. */
const flood = (bits: number, seeds: number): number => (((bits + seeds) ^ bits) | seeds) & bits;

function stretchesWith(bits: number, seeds: number): number {
  let count = 0;
  for (let ends = (bits + seeds) & ~bits; ends !== 0; ends &= ends - 1) count++;
  return count;
}

/** How many cards of each family a set has, round the ring from a cut: a mask for one or more, two or more, and so on. */
class Counts {
  one = 0;
  two = 0;
  three = 0;
  four = 0;

  /** `cut` is a place on a ring of this size. */
  take(a: number, b: number, size: number, cut: number): void {
    const either = a | b;
    const both = a & b;
    if (size !== LAP) {
      this.one = ((either >> cut) | (either << (size - cut))) & ((1 << size) - 1);
      this.two = ((both >> cut) | (both << (size - cut))) & ((1 << size) - 1);
      return;
    }
    const somePair = (both | (both >> LAP)) & ONE_LAP;
    const eachLap = either & (either >> LAP);
    this.one = turned((either | (either >> LAP)) & ONE_LAP, cut);
    this.two = turned(somePair | eachLap, cut);
    this.three = turned(somePair & eachLap, cut);
    this.four = turned(both & (both >> LAP), cut);
  }

  /** Of the family at a place, given as a bit. */
  at(place: number): number {
    return this.two & place ? (this.four & place ? 4 : this.three & place ? 3 : 2) : this.one & place ? 1 : 0;
  }
}

const turned = (lap: number, cut: number): number => ((lap | (lap << LAP)) >> cut) & ONE_LAP;

/**
 * Whether some cards can be laid out in piles. Only the count of each family's cards matters to that, so the piles
 * are laid in layers: the first through each family, then the second.
 */
export class Piling {
  /** The cards that may be used, those that must be, those that may head a pile, and those that must sit on another. */
  readonly available = new Counts();
  readonly needed = new Counts();
  readonly heads = new Counts();
  readonly sitters = new Counts();
  piles = 0;
  /** How many piles must end just before the cut. */
  ends = 0;

  private readonly last: number;
  /** How many piles run across the cut, and how many are still free. */
  private crossing = 0;
  private spare = 0;

  constructor(size: number) {
    this.last = 1 << (size - 1);
  }

  /** The most piles that could run across the cut. Below zero, too few can end there. */
  get mostCrossing(): number {
    return Math.min(this.available.at(1), this.available.at(this.last) - this.ends);
  }

  isPossible(mostCrossing: number): boolean {
    for (this.crossing = 0; this.crossing <= mostCrossing; this.crossing++) if (this.layAll()) return true;
    return false;
  }

  /** A layer starts at a head, or wherever the heads there and the piles from the family before add up to it. */
  private layAll(): boolean {
    const { available, needed, heads, sitters } = this;
    this.spare = this.piles;
    const first = this.lay(0, available.one, needed.one, sitters.one, heads.one);
    if (first <= 0) return first === 0;
    const second = this.lay(1, available.two, needed.two, sitters.two, heads.two | (heads.one & first));
    if (second <= 0) return second === 0;
    const toThird = heads.three | (heads.two & first) | (heads.one & second);
    const third = this.lay(2, available.three, needed.three, sitters.three, toThird);
    if (third <= 0) return third === 0;
    const toFourth = heads.four | (heads.three & first) | (heads.two & second) | (heads.one & third);
    return this.lay(3, available.four, needed.four, sitters.four, toFourth) >= 0;
  }

  /** Gives the places that the layer has a seat for; 0 if the layer is not needed, and -1 if it cannot be laid. */
  private lay(layer: number, available: number, needed: number, sitters: number, starts: number): number {
    const need = needed | (layer < this.crossing + this.ends ? this.last : 0);
    if (need === 0) return 0;
    const across = layer < this.crossing ? 1 : 0;
    const reached = flood(available, (starts | across) & available);
    const seats = (reached << 1) | across;
    if (((need & ~reached) | (sitters & ~seats)) !== 0) return -1;
    this.spare -= stretchesWith(available, need & ~flood(available, across));
    return this.spare < 0 ? -1 : seats;
  }
}
