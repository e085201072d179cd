import { type Day, isDay } from '../daily/dates.ts';
import { Game } from '../engine/game.ts';
import { formatRecord, parseRecord } from '../engine/notation.ts';
import { cardsHome } from '../engine/position.ts';
import { isPlayerRules, type PlayerRulesId } from '../engine/rules.ts';

export const FORMAT = 1;
export const ORIGINS = ['random', 'winnable', 'chosen', 'daily', 'catch-up', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What sits beside a game's actions, and what an undo does not take back. Times are in milliseconds. */
export interface Details {
  id: string;
  /** Counts the writes, so that one tab can tell when another has written. */
  revision: number;
  origin: Origin;
  /** The date whose daily deal this is. */
  date?: Day;
  startedAt: number;
  /** When it was last played; for a finished game, when it ended. */
  playedAt: number;
  timePlayed: number;
  assisted: boolean;
}

export interface StoredGame extends Details {
  format: number;
  record: string;
}

export interface LiveGame {
  game: Game;
  details: Details;
}

/** What statistics need of a finished game. */
export interface Summary {
  id: string;
  rules: PlayerRulesId;
  origin: Origin;
  endedAt: number;
  timePlayed: number;
  assisted: boolean;
  score: number;
  home: number;
}

export class NewerFormatError extends Error {}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const isAttempt = ({ origin }: Details): boolean => origin === 'daily' || origin === 'catch-up';

export const toStored = ({ game, details }: LiveGame): StoredGame => ({
  ...details,
  format: FORMAT,
  record: formatRecord(game.record),
});

export function summaryOf({
  game,
  details: { id, origin, playedAt, timePlayed, assisted },
}: LiveGame): Summary {
  const rules = game.rules.id as PlayerRulesId;
  return {
    id,
    rules,
    origin,
    endedAt: playedAt,
    timePlayed,
    assisted,
    score: game.score.total,
    home: cardsHome(game.position),
  };
}

/** Whether a value can stand for a moment or a length of time. */
export const isTime = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= 8e15;

/** Checks a stored game and replays it in full. Throws an error that names the fault. */
export function fromStored(value: unknown): LiveGame {
  const { format, record, id, revision, origin, date, startedAt, playedAt, timePlayed, assisted } = Object(
    value,
  ) as StoredGame;
  if (typeof format === 'number' && format > FORMAT)
    throw new NewerFormatError('It was saved by a newer version of Canfield');
  const details: Details = {
    id,
    revision,
    origin,
    ...(date !== undefined && { date }),
    startedAt,
    playedAt,
    timePlayed,
    assisted,
  };
  const sound = {
    format: format === FORMAT,
    record: typeof record === 'string',
    id: typeof id === 'string' && /^[\w-]{1,64}(~\w{1,64})?$/.test(id),
    revision: Number.isSafeInteger(revision),
    origin: ORIGINS.includes(origin),
    date: date === undefined ? !isAttempt(details) : isDay(date),
    startedAt: isTime(startedAt),
    playedAt: isTime(playedAt),
    timePlayed: isTime(timePlayed),
    assisted: typeof assisted === 'boolean',
  };
  const fault = Object.entries(sound).find(([, isSound]) => !isSound);
  if (fault) throw new Error(`Its “${fault[0]}” is missing or wrong`);
  const game = Game.replay(parseRecord(record));
  if (!isPlayerRules(game.rules.id)) throw new Error('Its rule set is not one that the app plays');
  return { game, details };
}

/** Whether a record is another, or goes on from it. */
export const goesOnFrom = (record: string, earlier: string): boolean =>
  `${record} `.startsWith(`${earlier} `);

/** Copies of one game that were played on differently share the part of their id before the `~`. */
export const familyOf = (id: string): string => id.split('~')[0];
export const branchId = (id: string): string => `${familyOf(id)}~${randomId().slice(0, 12)}`;
