import * as v from 'valibot';
import type { Reading, Writing } from './schema.ts';

const DEALS_KEPT = 2000;

const Deals = v.fallback(v.array(v.string()), []);

/** The deals that the player has had help with, each as the start of a record, such as `medium 617`. */
export async function readHelpedDeals(transaction: Reading): Promise<string[]> {
  return v.parse(Deals, await transaction.objectStore('meta').get('helped'));
}

export async function addHelpedDeal(transaction: Writing, deal: string): Promise<void> {
  const all = new Set([...(await readHelpedDeals(transaction)), deal]);
  await transaction.objectStore('meta').put([...all].slice(-DEALS_KEPT), 'helped');
}
