// Finds the entries and circles that the operator asks about.
import type { Day } from '../../daily/dates.ts';
import { FOUNDER_AND_SIZE } from '../circle-boards.ts';
import { packed, type Source, unpacked } from '../database/sql.ts';
import { folded } from '../digests.ts';
import { IN_BOARD_ORDER, placeOf } from '../entries.ts';
import { ROWS_AT_ONCE } from './open.ts';

/** All that is given must hold. */
export interface Search {
  /** Part of a name, in any case, and with any accents or kind of apostrophe. */
  readonly name?: string;
  /** In seconds since 1970: from the first, and before the second. */
  readonly since?: number;
  readonly until?: number;
}

export interface EntrySearch extends Search {
  readonly date?: Day;
  /** The id of an entry whose record is sought. */
  readonly sameAs?: number;
}

export interface FoundEntry {
  readonly id: number;
  readonly score: number;
  readonly name: string;
  readonly date: Day;
  readonly postedAt: string;
}

export interface FoundCircle {
  readonly id: string;
  readonly name: string;
  readonly founder: string;
  readonly size: number;
  /** Null for one that was started before this was kept. */
  readonly startedAt: string | null;
  /** The members whose names were sought, if there are any. */
  readonly matchingMembers?: readonly string[];
}

const timeText = (seconds: number): string => new Date(1000 * seconds).toISOString().replace('.000', '');

/** Those of Latin, Greek and Cyrillic, and the optional points of Hebrew and Arabic. Other scripts spell with theirs. */
const ACCENTS = /[\u0300-\u036f]|[\u05b0-\u05bc]|[\u064b-\u0652]/g;
/** Unicode does not take these apart. */
const STROKED: Partial<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H' };

/** Looser than `folded`, which decides what is barred. */
export const searchable = (name: string): string =>
  folded(name.replace(/[‘’‛ʼʻʹ′`´]/g, "'"))
    .normalize('NFD')
    .replace(ACCENTS, '')
    .replace(/./g, (letter) => STROKED[letter] ?? letter)
    .normalize('NFC');

/** Names are compared here, since the databases fold case differently, and SQLite only in ASCII. */
function matcher({
  name = '',
  since = 0,
  until = Infinity,
}: Search): (name: string, time: number) => boolean {
  const sought = searchable(name);
  return (one, time) => time >= since && time < until && searchable(one).includes(sought);
}

export async function findEntry(source: Source, id: number): Promise<FoundEntry> {
  const found = await source.select<Omit<FoundEntry, 'postedAt'> & { postedAt: number }>(
    'SELECT id, score, name, date, posted_at AS "postedAt" FROM entries WHERE id = :id',
    { id },
  );
  if (found.length === 0) throw new Error(`There is no entry ${id}`);
  return { ...found[0], postedAt: timeText(found[0].postedAt) };
}

async function modelOf(source: Source, id: number): Promise<{ date: Day; record: string }> {
  const found = await source.select<{ date: Day; record: string }>(
    'SELECT date, record FROM entries WHERE id = :id',
    { id },
  );
  if (found.length === 0) throw new Error(`There is no entry ${id}`);
  return found[0];
}

// A score at a time, so that a large board is never all in memory. Every version of the database can answer these.
const SCORES = `SELECT date, score FROM tallies WHERE players > 0 AND :date IN ('', date) ORDER BY date, score DESC`;
const ENTRIES = `SELECT ${packed(
  'id, place, name, posted_at',
  `SELECT id, place, name, posted_at FROM entries
   WHERE ${IN_BOARD_ORDER} AND date = :date AND place >= :best AND place < :next AND :record IN ('', record)`,
)} AS entries`;

/** By date, and then in the order of the board. */
export async function* findEntries(source: Source, search: EntrySearch): AsyncGenerator<FoundEntry> {
  const model = search.sameAs === undefined ? undefined : await modelOf(source, search.sameAs);
  const matches = matcher(search);
  const scores = await source.select<{ date: Day; score: number }>(SCORES, {
    date: search.date ?? model?.date ?? '',
  });
  for (const { date, score } of scores) {
    const args = { date, best: placeOf(score, 0), next: placeOf(score - 1, 0), record: model?.record ?? '' };
    const [{ entries }] = await source.select<{ entries: string | null }>(ENTRIES, args);
    const rows = unpacked<[id: number, place: number, name: string, postedAt: number]>(entries);
    for (const [id, , name, postedAt] of rows.sort((a, b) => a[1] - b[1] || a[0] - b[0]))
      if (matches(name, postedAt)) yield { id, score, name, date, postedAt: timeText(postedAt) };
  }
}

const CIRCLES = `SELECT id, name, ${FOUNDER_AND_SIZE}, started_at AS started,
  (SELECT json_group_array(name) FROM members WHERE circle = circles.id) AS members
FROM circles WHERE id > :after ORDER BY id LIMIT ${ROWS_AT_ONCE}`;

type CircleRow = Omit<FoundCircle, 'startedAt' | 'matchingMembers'> & {
  started: number;
  members: string | null;
};

/** The oldest first. A name is sought in the circle's own, and in its members' only `withMembers`. */
export async function findCircles(
  source: Source,
  search: Search,
  { withMembers = false } = {},
): Promise<FoundCircle[]> {
  const matches = matcher(search);
  const matchingIn = ({ members, started }: CircleRow): string[] =>
    withMembers && search.name ? unpacked<string>(members).filter((name) => matches(name, started)) : [];
  const found: (CircleRow & { matching: string[] })[] = [];
  for (let after: string | undefined = ''; after !== undefined;) {
    const page: CircleRow[] = await source.select(CIRCLES, { after });
    found.push(
      ...page
        .map((row) => ({ ...row, matching: matchingIn(row) }))
        .filter(({ name, started, matching }) => matching.length > 0 || matches(name, started)),
    );
    after = page.at(-1)?.id;
  }
  return found
    .sort((a, b) => a.started - b.started)
    .map(({ id, name, founder, size, started, matching }) => ({
      id,
      name,
      founder,
      size,
      startedAt: started ? timeText(started) : null,
      ...(matching.length > 0 && { matchingMembers: matching }),
    }));
}
