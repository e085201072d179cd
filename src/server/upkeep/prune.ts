// Deletes the boards of old dates.
import { takesScores } from '../../daily/api.ts';
import { addDays, type Day } from '../../daily/dates.ts';
import type { Database } from '../database/database.ts';
import { keyed, numbersIn, type Source, type Transaction } from '../database/sql.ts';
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

/** Gives how many went. */
async function deleteSome(transaction: Transaction, before: Day): Promise<number> {
  const some = await transaction.select<{ id: number }>(
    `SELECT id FROM entries WHERE ${IN_BOARD_ORDER} AND date < :before LIMIT ${ROWS_AT_ONCE}`,
    { before },
  );
  return transaction.run(`DELETE FROM entries WHERE id IN ${numbersIn(':ids')}`, {
    ids: keyed(some.map(({ id }) => id)),
  });
}

/** If it is interrupted, running it again finishes it. Says whether the space was given back. */
export async function pruneBefore(database: Database, before: Day): Promise<boolean> {
  const change = (sql: string): Promise<number> =>
    database.write((transaction) => transaction.run(sql, { before }));
  // First, so that no app takes its missing score for one that the server has lost.
  await change('UPDATE upkeep SET kept_from = :before WHERE kept_from < :before');
  while ((await database.write((transaction) => deleteSome(transaction, before))) > 0) await giveWay();
  for (const table of ['tallies', 'removals']) await change(`DELETE FROM ${table} WHERE date < :before`);
  return database.compact();
}
