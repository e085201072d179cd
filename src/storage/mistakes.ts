import * as v from 'valibot';
import type { Reading, Writing } from './schema.ts';

/** The counts can be made again from the games' records, so only the latest are kept, and none is backed up. */
const COUNTS_KEPT = 1000;

const Counts = v.fallback(v.array(v.tuple([v.string(), v.number()])), []);

/** How many mistakes the coach found in each finished game that it has been through, by the game's id. */
export async function readMistakes(transaction: Reading): Promise<Map<string, number>> {
  return new Map(v.parse(Counts, await transaction.objectStore('meta').get('mistakes')));
}

export async function putMistakes(transaction: Writing, id: string, count: number): Promise<void> {
  const counts = (await readMistakes(transaction)).set(id, count);
  await transaction.objectStore('meta').put([...counts].slice(-COUNTS_KEPT), 'mistakes');
}
