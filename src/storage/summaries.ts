import { isPlayerRules } from '../engine/rules.ts';
import type { Connection, Writing } from './database.ts';
import { isLive, PAGE_SIZE, revive } from './games.ts';
import { isTime, type Summary, summaryOf } from './stored-game.ts';

function isSummary(value: unknown): value is Summary {
  const { id, rules, endedAt, timePlayed, score, home } = Object(value) as Summary;
  return (
    typeof id === 'string' &&
    isPlayerRules(rules) &&
    isTime(endedAt) &&
    isTime(timePlayed) &&
    Number.isInteger(score) &&
    Number.isInteger(home)
  );
}

export async function replaceSummaries(transaction: Writing, summaries: readonly Summary[]): Promise<void> {
  const store = transaction.objectStore('summaries');
  await store.clear();
  for (let page = 0; page * PAGE_SIZE < summaries.length; page++)
    await store.put(summaries.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE), page);
}

/** The summaries in the order in which their games ended. If any is damaged, all are made again from the records. */
export async function summariesIn(transaction: Writing): Promise<Summary[]> {
  const stored = (await transaction.objectStore('summaries').getAll()).flat();
  if (stored.every(isSummary)) return stored;
  const summaries: Summary[] = [];
  for (const game of await transaction.objectStore('finished').getAll()) {
    const loaded = await revive(transaction, game);
    if (isLive(loaded)) summaries.push(summaryOf(loaded));
  }
  await replaceSummaries(
    transaction,
    summaries.sort((a, b) => a.endedAt - b.endedAt),
  );
  return summaries;
}

export const readSummaries = (connection: Connection): Promise<Summary[]> => connection.write(summariesIn);
