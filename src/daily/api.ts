// The leaderboard's requests and replies, shared by the app and the server.
import type { Day } from './dates.ts';

export const MAX_NAME_LENGTH = 24;
export const MAX_BODY_BYTES = 100_000;
/** How many days after a date its scores are still taken. */
export const DAYS_OPEN = 7;
/** The chart has a bar for each band of this many points. */
export const BAND = 25;

export interface ScorePost {
  readonly date: Day;
  readonly name: string;
  readonly record: string;
}

export interface BoardRow {
  /** Tells rows apart, and names an entry to the operator. */
  readonly id: number;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly actions: number;
  readonly you: boolean;
}

export interface Board {
  readonly date: Day;
  readonly players: number;
  readonly top: readonly BoardRow[];
  /** The asking player's row with its neighbours; empty if they have none. */
  readonly around: readonly BoardRow[];
  /** How many scores fall in each band, from 0 up. */
  readonly chart: readonly number[];
}

export interface ApiFault {
  readonly error: string;
  readonly code: string;
}

export class NameError extends Error {}

/** A name as it is kept and shown: any script, with no control or direction characters. */
export function cleanName(text: string): string {
  const tooLong = new NameError(`A name has at most ${MAX_NAME_LENGTH} characters`);
  if (text.length > 16 * MAX_NAME_LENGTH) throw tooLong;
  // Joiners and tag characters stay: emoji, flags and several scripts are spelled with them.
  const name = text
    .replace(/[\t-\r\u0085\u2028\u2029]/g, ' ')
    .replace(/(?!\p{Join_Control}|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');
  if (!/[^\p{Default_Ignorable_Code_Point}\p{M}\s\u2800]/u.test(name))
    throw new NameError('A name needs at least one visible character');
  if (name.length > MAX_NAME_LENGTH && [...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH)
    throw tooLong;
  return name;
}
