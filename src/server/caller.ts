import type { Refused } from './refused.ts';

export type Novelty = 'players' | 'circles';

/** Whoever has made a request. */
export interface Caller {
  /** It is never stored. */
  readonly secret: string;
  readonly hash: string;
  /** Counts something new against the allowance of the caller's address, unless that is used up. */
  readonly add: (novelty: Novelty) => Refused | undefined;
}
