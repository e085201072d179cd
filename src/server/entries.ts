// Stores and deletes entries, and keeps the first of identical records counting them all.
import type { Day } from '../daily/dates.ts';
import { MAX_SCORE } from '../engine/score.ts';
import { type Args, keyed, keysIn, listed, mapped, type Transaction, valueIn } from './database/sql.ts';

export interface Entry {
  readonly date: Day;
  readonly owner: string;
  readonly name: string;
  readonly score: number;
  readonly actions: number;
  readonly record: string;
  readonly digest: string;
  /** Whether the same record was stored before these entries were. */
  readonly isCopy: boolean;
}

/** The order of a board: higher scores first, then fewer actions. */
export const placeOf = (score: number, actions: number): number => (MAX_SCORE - score) * 100_000 + actions;

/** SQL that is true of every entry, and lets PostgreSQL find them by date. With `+ 0`, SQLite ignores it. */
export const IN_BOARD_ORDER = 'place + 0 >= 0';

/** SQL for whether a date's entries have been pruned. */
export const isPruned = (date: string): string => `${date} < (SELECT kept_from FROM upkeep)`;

const text = (field: string): string => `value ->> '${field}'`;
const number = (field: string): string => `CAST(${text(field)} AS INTEGER)`;

const INSERT = `INSERT INTO entries (date, owner, name, record, digest, score, actions, place, shared_by, posted_at)
  SELECT ${['date', 'owner', 'name', 'record', 'digest'].map(text).join(', ')},
    ${['score', 'actions', 'place', 'sharedBy'].map(number).join(', ')}, :now
  FROM json_each(:entries)`;

const COUNT_COPIES = `UPDATE entries SET shared_by = shared_by + CAST(${valueIn(':copies', 'digest')} AS INTEGER)
  WHERE digest IN ${keysIn(':copies')} AND shared_by > 0`;

export async function insertEntries(transaction: Transaction, entries: readonly Entry[]): Promise<void> {
  const rows = entries.map((entry) => ({
    ...entry,
    place: placeOf(entry.score, entry.actions),
    sharedBy: 0,
  }));
  const firsts = new Map<string, (typeof rows)[number]>();
  const copies = new Map<string, number>();
  for (const row of rows) {
    const first = firsts.get(row.digest) ?? row;
    if (row.isCopy) copies.set(row.digest, (copies.get(row.digest) ?? 0) + 1);
    else {
      firsts.set(row.digest, first);
      first.sharedBy++;
    }
  }
  await transaction.run(INSERT, { entries: listed(rows), now: Math.floor(Date.now() / 1000) });
  if (copies.size > 0) await transaction.run(COUNT_COPIES, { copies: mapped(copies) });
}

// With `+ 0`, PostgreSQL cannot look for the least id by walking through all of them.
const RECOUNT = `UPDATE entries SET shared_by = (SELECT count(*) FROM entries AS same WHERE same.digest = entries.digest)
  WHERE id IN (SELECT (SELECT min(id + 0) FROM entries WHERE digest = key) FROM json_each(:digests))`;

/** Gives the entries that went. */
export async function deleteEntries(
  transaction: Transaction,
  where: string,
  args: Args,
): Promise<Pick<Entry, 'owner' | 'date' | 'name'>[]> {
  const gone = await transaction.select<Pick<Entry, 'owner' | 'date' | 'name' | 'digest'>>(
    `DELETE FROM entries WHERE ${where} RETURNING owner, date, name, digest`,
    args,
  );
  if (gone.length > 0) await transaction.run(RECOUNT, { digests: keyed(gone.map(({ digest }) => digest)) });
  return gone;
}
