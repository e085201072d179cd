import * as v from 'valibot';
import { BoardReply } from '../../daily/replies.ts';
import type { Kept } from '../../storage/kept.ts';
import type { Reading, Writing } from '../../storage/schema.ts';

const BOARDS_KEPT = 10;

const Seen = v.object({ board: BoardReply, seenAt: v.number() });
export type SeenBoard = v.InferOutput<typeof Seen>;

/** The boards seen last, one for each date. */
export const SEEN_BOARDS: Kept<readonly SeenBoard[]> = {
  key: 'boards',
  from: (stored) => v.parse(v.fallback(v.array(Seen), []), stored),
  merged: (earlier, later) =>
    [...later, ...earlier]
      .sort((a, b) => b.seenAt - a.seenAt)
      .filter((seen, _index, all) => seen === all.find(({ board }) => board.date === seen.board.date))
      .slice(0, BOARDS_KEPT),
};

/** Whether the app's host had a leaderboard when it last said. */
export async function readHostAnswer(transaction: Reading): Promise<boolean | undefined> {
  const stored = await transaction.objectStore('device').get('host');
  return typeof stored === 'boolean' ? stored : undefined;
}

export async function putHostAnswer(transaction: Writing, isHere: boolean): Promise<void> {
  await transaction.objectStore('device').put(isHere, 'host');
}

/** Each costs a request in every round. */
const LEFT_KEPT = 5;

/** The secrets under which the player has left. A server that is restored from a backup may have their entries again. */
export async function readLeft(transaction: Reading): Promise<string[]> {
  return v.parse(v.fallback(v.array(v.string()), []), await transaction.objectStore('device').get('left'));
}

export async function noteLeft(transaction: Writing, secret: string): Promise<void> {
  const secrets = new Set([secret, ...(await readLeft(transaction))]);
  await transaction.objectStore('device').put([...secrets].slice(0, LEFT_KEPT), 'left');
}

export async function forgetLeft(transaction: Writing, secret: string): Promise<void> {
  const secrets = await readLeft(transaction);
  if (secrets.includes(secret))
    await transaction.objectStore('device').put(
      secrets.filter((one) => one !== secret),
      'left',
    );
}
