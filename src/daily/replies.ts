// What the leaderboard's replies look like. Whatever differs came from something else, such as a proxy.
import * as v from 'valibot';
import type { ApiFault, Board, PlayerView } from './api.ts';
import type { CircleBoard, CirclePreview } from './circles.ts';

const Rows = v.array(
  v.object({
    id: v.number(),
    rank: v.number(),
    name: v.string(),
    score: v.number(),
    actions: v.number(),
    moves: v.number(),
    you: v.boolean(),
    others: v.optional(v.number()),
  }),
);

export const BoardReply: v.GenericSchema<Board> = v.object({
  date: v.string(),
  players: v.number(),
  top: Rows,
  around: Rows,
  hasGap: v.boolean(),
  chart: v.array(v.number()),
  isPruned: v.optional(v.boolean()),
});

export const PlayerReply: v.GenericSchema<PlayerView> = v.object({
  name: v.nullable(v.string()),
  removed: v.boolean(),
  scores: v.record(v.string(), v.number()),
  keptFrom: v.optional(v.string()),
});

export const HostReply = v.object({ isHere: v.boolean() });
export const ScoreReply = v.object({ date: v.string(), score: v.number() });
export const RenameReply = v.object({ name: v.string(), entries: v.number() });
export const RemovalReply = v.object({ entries: v.number() });

export const CircleReply: v.GenericSchema<CircleBoard> = v.object({
  id: v.string(),
  name: v.string(),
  invitation: v.string(),
  date: v.string(),
  members: v.array(
    v.object({
      id: v.number(),
      name: v.string(),
      you: v.boolean(),
      score: v.nullable(v.number()),
      actions: v.nullable(v.number()),
      days: v.number(),
      total: v.number(),
    }),
  ),
  isPruned: v.optional(v.boolean()),
});

export const PreviewReply: v.GenericSchema<CirclePreview> = v.object({
  name: v.string(),
  founder: v.string(),
  size: v.number(),
  isMember: v.boolean(),
});

export const CirclesReply = v.object({ circles: v.array(v.string()) });
export const RecordReply = v.object({ record: v.string() });

/** The refusals that the app acts on. Any other is worth trying again. */
export const RefusalReply = v.object({
  error: v.string(),
  code: v.picklist([
    'no-route',
    'removed',
    'already-posted',
    'two-entries',
    'too-large',
    'illegal-record',
    'unfinished',
    'wrong-deal',
    'bad-name',
    'bad-date',
    'future-date',
    'closed-date',
    'open-date',
    'no-entry',
    'no-circle',
    'no-invitation',
    'not-founder',
    'circle-full',
    'too-many-circles',
    'name-taken',
    'taken-down',
    'allowance-used',
  ]),
}) satisfies v.GenericSchema<ApiFault>;
