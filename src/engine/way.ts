import type { Move } from './actions.ts';
import type { Play, Reason } from './advice.ts';
import type { Hindrance } from './appraisal.ts';

/** The move of a way that another move has ruled out, and how. */
export interface Setback {
  readonly key: Play;
  readonly hindrance: Hindrance;
}

/** Whether the reserve can be brought down to a size, going by the cards seen. */
export type Way =
  /** The line ends in a card move, and the reason is that of its first. */
  | { readonly kind: 'open'; readonly line: readonly Move[]; readonly reason: Reason }
  /** It is proved that it cannot. The sequel is what is left to play. */
  | { readonly kind: 'shut'; readonly setback?: Setback; readonly sequel: readonly Move[] }
  | { readonly kind: 'unknown' };
