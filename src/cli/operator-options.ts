// The words and flags that the leaderboard's commands share.
import { existsSync } from 'node:fs';
import { locate, type Location } from '../server/database/location.ts';
import { readDate } from '../server/requests.ts';
import { type EntrySearch, type Search, searchable } from '../server/upkeep/search.ts';
import { quoted } from '../words/prose.ts';
import { type Flags, setting, UsageError, wholeNumber } from './options.ts';

export const locationOf = (flags: Flags): Location =>
  locate(setting(flags.db, 'CANFIELD_DB', 'canfield.db'), process.env.CANFIELD_DB_TOKEN);

export function existing(flags: Flags): Location {
  const location = locationOf(flags);
  if (location.kind !== 'file' || existsSync(location.address)) return location;
  throw new Error(`There is no database at ${quoted(location.name, 200)}. Name it with --db`);
}

export function only(words: string[], what: string): string {
  if (words.length !== 1) throw new UsageError(`Give one ${what}`);
  return words[0];
}

export function noWords(words: string[], command: string): void {
  if (words.length > 0) throw new UsageError(`${command} takes only flags, not ${quoted(words[0])}`);
}

export const entryId = (text: string): number =>
  wholeNumber(text, 'The entry id', 1, Number.MAX_SAFE_INTEGER);

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(Z|[+-]\d\d:\d\d)?)?$/i;

/** In seconds since 1970. */
function timeOf(text: string | undefined, flag: string): number | undefined {
  if (text === undefined) return undefined;
  const [, day = '', clock = '00:00', zone = 'Z'] = TIME.exec(text.trim()) ?? [];
  const time = Date.parse(`${day}T${clock}${zone}`);
  // Date.parse takes 30 February for a day in March.
  if (!Number.isNaN(time) && new Date(day).toISOString().startsWith(day)) return time / 1000;
  throw new UsageError(`--${flag} must be a time such as 2026-12-25T18:30Z, not ${quoted(text)}`);
}

export function searchOf(flags: Flags): Search {
  // An unset variable in a script would otherwise match everyone.
  if (flags.name !== undefined && !searchable(flags.name).trim())
    throw new UsageError('--name must not be blank');
  const [since, until] = [timeOf(flags.since, 'since'), timeOf(flags.until, 'until')];
  if ((since ?? -Infinity) > (until ?? Infinity))
    throw new UsageError('--since must not be later than --until');
  return { name: flags.name, since, until };
}

export function entrySearchOf(words: string[], flags: Flags): EntrySearch {
  return {
    ...searchOf(flags),
    date: words.length > 0 ? readDate(only(words, 'date'), Date.now()) : undefined,
    sameAs: flags['same-as'] === undefined ? undefined : entryId(flags['same-as']),
  };
}

export const isEmpty = (search: Search): boolean =>
  Object.values(search).every((value) => value === undefined);
