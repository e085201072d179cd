// Deletes the boards of old dates.
import { takesScores } from '../../daily/api.ts';
import { addDays, type Day } from '../../daily/dates.ts';
import type { Database } from '../database/database.ts';
import type { Source } from '../database/sql.ts';
import { IN_BOARD_ORDER } from '../entries.ts';
import { giveWay, ROWS_AT_ONCE } from './open.ts';

/** What lies before a date. Throws if any of it still takes scores. */
export async function prunable(source: Source, before: Day): Promise<{ entries: number; days: number }> {
  const last = addDays(before, -1);
  if (takesScores(last, Date.now())) throw new Error(`${last} still takes scores, so it cannot be pruned`);
  const [found] = await source.select<{ entries: number; days: number }>(
    `SELECT coalesce(sum(players), 0) AS entries, count(DISTINCT date) AS days FROM tallies
     WHERE date < :before AND players > 0`,
    { before },
  );
  return found;
}

const DELETE_SOME = `DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE ${IN_BOARD_ORDER} AND date < :before LIMIT ${ROWS_AT_ONCE})`;

/** If it is interrupted, running it again finishes it. Says whether the space was given back. */
export async function pruneBefore(database: Database, before: Day): Promise<boolean> {
  const change = (sql: string): Promise<number> =>
    database.write((transaction) => transaction.run(sql, { before }));
  // First, so that no app takes its missing score for one that the server has lost.
  await change('UPDATE upkeep SET kept_from = :before WHERE kept_from < :before');
  while ((await change(DELETE_SOME)) > 0) await giveWay();
  for (const table of ['tallies', 'removals']) await change(`DELETE FROM ${table} WHERE date < :before`);
  return database.compact();
}
