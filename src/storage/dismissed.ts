import type { Reading, Writing } from './schema.ts';

/** Whether this is the dead end whose notice the player closed last. */
export async function wasDismissed(transaction: Reading, deadEnd: string): Promise<boolean> {
  return (await transaction.objectStore('meta').get('dismissed')) === deadEnd;
}

export async function putDismissed(transaction: Writing, deadEnd: string): Promise<void> {
  await transaction.objectStore('meta').put(deadEnd, 'dismissed');
}
