import { type Features, FEATURES } from '../../src/solver/adviser/network/features.ts';
import { Network, WIDTH, worthOf } from '../../src/solver/adviser/network/network.ts';
import type { Random } from '../../src/solver/random.ts';

/** The features of a board, and what it turned out to be worth. */
export interface Lesson {
  readonly features: Uint16Array;
  target: number;
}

/** How many sets of lessons are kept for review. */
const MEMORY = 150_000;
const REVIEWS_PER_SET = 3;
/**
 * Rival lines are tried on the same card, so the error that they share is mostly that card's luck. This much of it
 * is dropped, which leaves the network to learn what tells them apart.
 */
const SHARED_ERROR_DROPPED = 0.75;

/** With the luck gone, rivals can be learnt from this much faster. */
const RIVAL_PACE = 3;

export function lessonOf(features: Features, target = 0): Lesson {
  features.fill();
  return { features: features.list.slice(0, features.count), target };
}

export function newNetwork(random: Random): Network {
  const output = FEATURES.basic * WIDTH;
  const weights = Float32Array.from({ length: output + WIDTH }, () => (random(201) - 100) / 4000);
  for (let unit = 0; unit < WIDTH; unit++) weights[output + unit] = unit % 2 ? -0.4 : 0.4;
  return new Network(weights);
}

/** The same network, reading all the features. Those that are new to it weigh nothing yet. */
export function withAllFeatures({ weights, features }: Network): Network {
  const widened = new Float32Array((FEATURES.all + 1) * WIDTH);
  widened.set(weights.subarray(0, features * WIDTH));
  widened.set(weights.subarray(features * WIDTH), FEATURES.all * WIDTH);
  return new Network(widened);
}

/** Fits a network to sets of lessons, by gradient descent on the cross-entropy. */
export class Learner {
  private readonly network: Network;
  private readonly random: Random;
  private readonly bound: number;
  private readonly sets: Lesson[][] = [];
  private setCount = 0;
  /** How often each feature has been met. Common ones learn more slowly. */
  private readonly uses: Float64Array;
  private descents = 0;
  private readonly slopes = new Float64Array(WIDTH);

  /** A rival's score is pushed no further from 0 than `bound`. */
  constructor(network: Network, random: Random, bound: number) {
    this.bound = bound;
    this.network = network;
    this.random = random;
    this.uses = new Float64Array(network.features);
  }

  /** Takes in a set, and reviews a few from the later half of all that it has had. */
  learn(set: Lesson[], rate: number): void {
    this.sets[this.setCount++ % MEMORY] = set;
    for (let review = 0; review < REVIEWS_PER_SET; review++) {
      const age = this.random(Math.min(MEMORY, Math.ceil(this.setCount / 2)));
      this.review(this.sets[(this.setCount - 1 - age) % MEMORY], rate);
    }
  }

  /** Clears the weights of features that never came up, so that chance values do not sway the network when one does. */
  forgetUnused(): void {
    const { weights } = this.network;
    this.uses.forEach(
      (uses, feature) => uses === 0 && weights.fill(0, feature * WIDTH, (feature + 1) * WIDTH),
    );
  }

  private scoreOf({ features }: Lesson): number {
    return this.network.score(features, features.length);
  }

  private errorOf({ target }: Lesson, score: number): number {
    const worth = worthOf(score);
    // Where a win is all but out of reach, or all but sure, errors are tiny and would teach nothing as they are.
    const error = (0.4 * (target - worth)) / (0.01 + Math.sqrt(worth * (1 - worth)));
    return Math.max(-2, Math.min(2, error));
  }

  private review(set: readonly Lesson[], rate: number): void {
    if (set.length === 1) return this.descend(set[0], rate * this.errorOf(set[0], this.scoreOf(set[0])));
    const scored = set.map((lesson) => {
      const score = this.scoreOf(lesson);
      return { score, error: this.errorOf(lesson, score), sums: this.network.sums.slice() };
    });
    const shared = scored.reduce((sum, { error }) => sum + error, 0) / set.length;
    scored.forEach(({ score, error, sums }, index) => {
      const size = RIVAL_PACE * rate * (error - SHARED_ERROR_DROPPED * shared);
      // A hopeless board has no error of its own to hold it, so its rivals' would push it down without end.
      if (score * Math.sign(size) < this.bound) this.descend(set[index], size, sums);
    });
  }

  private descend({ features }: Lesson, size: number, sums = this.network.sums): void {
    const { slopes, uses } = this;
    const { weights } = this.network;
    const output = this.network.features * WIDTH;
    const descents = ++this.descents;
    for (let unit = 0; unit < WIDTH; unit++) {
      const isActive = unit === 0 || sums[unit] > 0;
      slopes[unit] = isActive ? size * weights[output + unit] : 0;
      if (isActive) weights[output + unit] += 0.1 * size * sums[unit];
    }
    for (let i = 0; i < features.length; i++) {
      const pace = 1 / Math.sqrt(0.05 + ++uses[features[i]] / descents);
      const at = features[i] * WIDTH;
      for (let unit = 0; unit < WIDTH; unit++) weights[at + unit] += pace * slopes[unit];
    }
  }
}
