// What the app and the solver's worker say to each other.
import type { Move } from '../engine/actions.ts';
import type { Advice, Reason } from '../engine/advice.ts';
import type { Appraisal, Weight } from '../engine/appraisal.ts';
import type { Grade, Reach } from '../engine/grades.ts';
import type { GameRecord } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import type { Verdict } from '../engine/room.ts';
import type { RulesId } from '../engine/rules.ts';
import type { Seen, Table } from '../engine/seen.ts';
import type { Way } from '../engine/way.ts';

export type { Verdict };

export interface Solution {
  readonly verdict: Verdict;
  /** A win if the position is winnable, else the line met that brings most cards home. */
  readonly line: readonly Move[];
  readonly positions: number;
}

/** Each kind of question: what it is told, and what it answers. */
interface Questions {
  /** `ms` is time spent searching, not counting rests. */
  solve: [{ rules: RulesId; position: Position; ms: number }, Solution];
  advise: [{ seen: Seen }, Advice];
  /** Why a line's first card move is made. */
  explain: [{ table: Table; line: readonly Move[] }, Reason];
  appraise: [{ record: GameRecord }, Appraisal];
  /** How the record's last step stands. */
  weigh: [{ record: GameRecord }, Weight];
  /** Whether the reserve can still be brought down to `left` cards, which was asked for `since` a step. */
  way: [{ record: GameRecord; left: number; since: number }, Way];
  /** What the adviser scores on a deal, played from the start. */
  autoplay: [{ rules: RulesId; deal: number }, number];
  /** The next deal of a grade, if there is one within reach. */
  find: [{ rules: RulesId; grade: Grade; from: number; reach?: Reach }, { deal?: number }];
  /** The verdicts on a rule set's first deals, after a glance at each. */
  sample: [{ rules: RulesId; deals: number }, Record<Verdict, number>];
}

type Kind = keyof Questions;
export type Question<Of extends Kind = Kind> = {
  [Each in Of]: Readonly<{ kind: Each } & Questions[Each][0]>;
}[Of];
export type Answer<Of extends Kind = Kind> = Questions[Of][1];

/** A new question replaces the one before, which is never answered. */
export type ToWorker = { readonly id: number; readonly question: Question } | 'stop' | 'rest' | 'wake';

/** Long work says now and then that it is still `working`. */
export type FromWorker = { readonly id: number; readonly answer: Answer } | 'working';
