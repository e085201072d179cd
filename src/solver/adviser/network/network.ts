import { FEATURES } from './features.ts';

/** A lost game is still worth a little for its cards home, where a win is worth 1. */
export const worthOfStopping = (cardsHome: number): number =>
  cardsHome === 52 ? 1 : cardsHome / 1000 + (cardsHome / 100) ** 3;
/** A score is the log-odds of a worth. */
export const worthOf = (score: number): number => 1 / (1 + Math.exp(-score));
export const scoreOf = (worth: number): number => Math.log(worth / (1 - worth));

/** Weights are stored as whole numbers of this size. */
const GRAIN = 1 / 64;

/** How many hidden units there are: a multiple of 8. */
export const WIDTH = 16;

/** One hidden layer over a list of features. Its score is the log-odds of what a board is worth. */
export class Network {
  /** How many features it reads. */
  readonly features: number;
  /** A row of WIDTH weights for each feature, then one for the output. */
  readonly weights: Float32Array;
  /** The hidden units' sums, for the features last scored. */
  readonly sums = new Float64Array(WIDTH);

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.features = weights.length / WIDTH - 1;
    if (!Object.values(FEATURES).includes(this.features))
      throw new Error('These weights were trained on other features');
  }

  static fromStored(grains: readonly number[]): Network {
    return new Network(Float32Array.from(grains, (count) => count * GRAIN));
  }

  toStored(): number[] {
    return Array.from(this.weights, (weight) => Math.round(weight / GRAIN));
  }

  score(features: Uint16Array, count: number): number {
    const { weights, sums } = this;
    // Most of the adviser's time is spent here, so eight sums at once are kept in registers.
    for (let unit = 0; unit < WIDTH; unit += 8) {
      // prettier-ignore
      let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
      for (let i = 0; i < count; i++) {
        // The mask changes nothing, but spares the additions below a check for overflow.
        const at = (features[i] * WIDTH + unit) & 0xfffff;
        a += weights[at];
        b += weights[at + 1];
        c += weights[at + 2];
        d += weights[at + 3];
        e += weights[at + 4];
        f += weights[at + 5];
        g += weights[at + 6];
        h += weights[at + 7];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
      sums[unit + 4] = e;
      sums[unit + 5] = f;
      sums[unit + 6] = g;
      sums[unit + 7] = h;
    }
    // The first unit is linear, and carries what simply adds up.
    const output = this.features * WIDTH;
    let score = sums[0] * weights[output];
    for (let unit = 1; unit < WIDTH; unit++) score += Math.max(0, sums[unit]) * weights[output + unit];
    return score;
  }
}
