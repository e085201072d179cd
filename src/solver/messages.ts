// What the app and the solver's worker say to each other. The app imports nothing else from this folder.
import type { Move } from '../engine/actions.ts';
import type { Position } from '../engine/position.ts';
import type { RulesId } from '../engine/rules.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** A win if the position is winnable, else the line met that brings most cards home. */
  readonly line: readonly Move[];
  readonly positions: number;
}

export interface Question {
  readonly id: number;
  readonly rules: RulesId;
  readonly position: Position;
  /** Time spent searching, not counting rests. */
  readonly ms: number;
}

/** A new question replaces the one before, which is never answered. */
export type ToWorker = Question | 'stop' | 'rest' | 'wake';

export interface FromWorker {
  readonly id: number;
  readonly solution: Solution;
}
