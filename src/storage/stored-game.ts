// The format of a stored game. Nothing here touches the database.
import * as v from 'valibot';
import { type Day, isDay } from '../daily/dates.ts';
import { Game, type Status } from '../engine/game.ts';
import { type Grade, GRADES } from '../engine/grades.ts';
import { formatRecord, parseRecord } from '../engine/notation.ts';
import { cardsHome } from '../engine/position.ts';
import { PLAYER_RULES, type RulesId } from '../engine/rules.ts';
import { migrated, type Step } from './migration.ts';

/** Games are brought up to date as they are read. Adding a step raises the format. */
const STEPS: readonly Step[] = [
  // Format 2 has more origins. A build that knows only 1 would take such a game for damaged, and not for newer.
  (old): ReturnType<Step> => old,
  // Format 3 has house rules, for the same reason.
  (old): ReturnType<Step> => old,
  // Format 4 has the other layouts, for the same reason.
  (old): ReturnType<Step> => old,
];
export const FORMAT = STEPS.length + 1;

/** `winnable` was dealt before deals had grades. `lesson` is the guided first game. */
export const ORIGINS = [
  ...GRADES,
  'random',
  'winnable',
  'chosen',
  'daily',
  'catch-up',
  'practice',
  'lesson',
] as const;
export type Origin = (typeof ORIGINS)[number];

/** A moment, or a length of time, in milliseconds. */
export const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

const StoredGameSchema = v.object({
  format: v.literal(FORMAT),
  record: v.string(),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}(~\w{1,64})?$/)),
  /** Counts the writes, so that one tab can tell when another has written. */
  revision: v.pipe(v.number(), v.safeInteger()),
  origin: v.picklist(ORIGINS),
  /** The date whose daily deal this is. */
  date: v.optional(v.custom<Day>(isDay)),
  startedAt: Time,
  /** When it was last played; for a finished game, when it ended. */
  playedAt: Time,
  timePlayed: Time,
  assisted: v.boolean(),
});

export type StoredGame = Readonly<v.InferOutput<typeof StoredGameSchema>>;
/** What sits beside a game's actions, and what an undo does not take back. */
export type Details = Omit<StoredGame, 'format' | 'record'>;

export interface GameWithDetails {
  readonly game: Game;
  readonly details: Details;
}

/** A game frozen for writing, with what replaying it gives. Play goes on while a write is under way. */
export interface Snapshot {
  readonly stored: StoredGame;
  readonly rules: RulesId;
  readonly status: Status;
  readonly score: number;
  readonly home: number;
}

export class FieldError extends Error {
  readonly field: string;

  constructor(field: string) {
    super(field);
    this.field = field;
  }
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const isAttempt = ({ origin }: Details): boolean => origin === 'daily' || origin === 'catch-up';
/** Whether a record is only a rule set and a deal. */
export const isBlank = (record: string): boolean => record.split(' ', 3).length < 3;

export const snapshotOf = ({ game, details }: GameWithDetails): Snapshot => ({
  stored: { ...details, format: FORMAT, record: formatRecord(game.record) },
  rules: game.rules.id,
  status: game.status,
  score: game.score.total,
  home: cardsHome(game.position),
});

/** Migrates a stored game, checks its fields, and drops any others. Throws a NewerFormatError or a FieldError. */
export function checked(value: unknown): StoredGame {
  const { success, output, issues } = v.safeParse(StoredGameSchema, Object(migrated(value, STEPS)));
  if (!success) throw new FieldError(v.getDotPath(issues[0]) ?? 'format');
  if (isAttempt(output) && !output.date) throw new FieldError('date');
  return output;
}

/** Checks a stored game and replays it in full. Throws as `checked` does, or a RecordError. */
export function fromStored(value: unknown): GameWithDetails {
  const { format: _format, record, ...details } = checked(value);
  return { game: Game.replay(parseRecord(record, PLAYER_RULES)), details };
}

/** Whether a record is another, or goes on from it. */
export const goesOnFrom = (record: string, earlier: string): boolean =>
  record.startsWith(earlier) && (record[earlier.length] ?? ' ') === ' ';

export const gradeOf = (origin: Origin): Grade | undefined => GRADES.find((grade) => grade === origin);

/** Practice and the guided first game are left out of every figure. */
export const isCounted = ({ origin }: { origin: Origin }): boolean =>
  origin !== 'practice' && origin !== 'lesson';

/** The date of the daily attempt that a game is, if it is one. */
export const attemptDate = ({ details }: GameWithDetails): Day | undefined =>
  isAttempt(details) ? details.date : undefined;
