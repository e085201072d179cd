// The leaderboard's requests and replies, shared by the app and the server.
import { addDays, type Day, earliestToday } from './dates.ts';

export const MAX_BODY_BYTES = 100_000;
/** How many days after a date its scores are still taken. */
export const DAYS_OPEN = 7;
/** The chart has a bar for each band of this many points. */
export const BAND = 25;
/** Beside the app's page. Its `isHere` says whether the same host has a leaderboard. */
export const HOST_FILE = 'leaderboard.json';
export const SECRET = /^[\w-]{22,128}$/;

export const takesScores = (date: Day, now: number): boolean =>
  addDays(date, DAYS_OPEN) >= earliestToday(now);

export interface ScorePost {
  readonly date: Day;
  readonly name: string;
  readonly record: string;
  /** Refused if the player has removed their entries, and posted under the name that they already have. */
  readonly unlessRemoved?: boolean;
}

/** What the server knows of the player whose secret was sent. */
export interface PlayerView {
  /** Null while they have no entry and are in no circle. */
  readonly name: string | null;
  readonly removed: boolean;
  readonly scores: Readonly<Record<Day, number>>;
  /** The first date whose scores are kept, if earlier ones have been pruned. */
  readonly keptFrom?: Day;
}

/** Makes the player of another secret one with the caller. */
export interface PlayerMerge {
  readonly secret: string;
  readonly name: string;
  /** The score to keep, for each date on which the two have different scores. Without all of those, it is refused. */
  readonly agreed: Readonly<Record<Day, number>>;
}

export interface BoardRow {
  /** Tells rows apart, and names an entry to the operator. */
  readonly id: number;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly actions: number;
  /** Its actions, less the ending of a game that was not won. */
  readonly moves: number;
  readonly you: boolean;
  /** How many more players posted the identical record. A board that an earlier release stored does not say. */
  readonly others?: number;
}

export interface Board {
  readonly date: Day;
  readonly players: number;
  readonly top: readonly BoardRow[];
  /** The asking player's row with its neighbours; empty if they have none. */
  readonly around: readonly BoardRow[];
  /** Whether there are rows between those two lists. */
  readonly hasGap: boolean;
  /** How many scores fall in each band, from 0 up. */
  readonly chart: readonly number[];
  /** Whether the date's entries are no longer kept. */
  readonly isPruned?: boolean;
}

export interface ApiFault {
  readonly error: string;
  readonly code: string;
}
