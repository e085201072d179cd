import * as v from 'valibot';
import { type Day, isDay } from '../daily/dates.ts';
import { FIRST_WEEK } from '../daily/week.ts';
import { findStored } from './games.ts';
import { confirmed, readIdentity } from './identity.ts';
import type { Reading, Writing } from './schema.ts';
import { isAttempt, isBlank, type Snapshot } from './stored-game.ts';

const PostSchema = v.variant('state', [
  v.object({ state: v.literal('waiting'), secret: v.string() }),
  // With the secret under which the board was seen to have it, and under which it is sent again if the board loses it.
  v.object({ state: v.literal('posted'), secret: v.optional(v.string()) }),
  v.object({ state: v.literal('refused'), code: v.string() }),
]);

export const AttemptSchema = v.object({
  date: v.custom<Day>(isDay),
  id: v.string(),
  /** Only on the dates for which older apps have other deals. */
  deal: v.optional(v.number()),
  /** Whether it began on its own date. */
  onTheDay: v.boolean(),
  status: v.picklist(['playing', 'won', 'ended']),
  score: v.pipe(v.number(), v.integer()),
  post: v.optional(PostSchema),
});

/**
 * Where an attempt stands with the leaderboard. With no `post`, the player has not asked, and nothing is sent.
 * A request is tied to the secret that it was made under, so that removing those entries withdraws it too.
 */
export type Post = v.InferOutput<typeof PostSchema>;
/** The attempt that counts for a date. */
export type Attempt = Readonly<v.InferOutput<typeof AttemptSchema>>;

export const isOver = (attempt?: Attempt): boolean => attempt !== undefined && attempt.status !== 'playing';
/** Whether an attempt has a score of the kind that the leaderboard ranks. */
export const isRanked = (attempt: Attempt): boolean => attempt.onTheDay && isOver(attempt);

const dealOf = (record: string): number => Number(record.split(' ', 2)[1]);

export function attemptOf({ stored, status, score }: Snapshot): Attempt | undefined {
  const { date, id, origin, record } = stored;
  if (!date || !isAttempt(stored) || isBlank(record)) return undefined;
  return {
    date,
    id,
    ...(date >= FIRST_WEEK && { deal: dealOf(record) }),
    onTheDay: origin === 'daily',
    status,
    score,
  };
}

/** Older apps did not note the deal. On a date that has had two, the game says which it was. */
async function withDeal(transaction: Reading, attempt: Attempt): Promise<Attempt> {
  if (attempt.deal || attempt.date < FIRST_WEEK) return attempt;
  const { record } = Object(await findStored(transaction, attempt.id)) as { record?: unknown };
  const deal = dealOf(String(record));
  return deal ? { ...attempt, deal } : attempt;
}

export async function readAttempts(transaction: Reading): Promise<Attempt[]> {
  const rows = (await transaction.objectStore('attempts').getAll()).filter((row) => v.is(AttemptSchema, row));
  return Promise.all(rows.map((row) => withDeal(transaction, row)));
}

export async function readAttempt(transaction: Reading, date: Day): Promise<Attempt | undefined> {
  const stored = await transaction.objectStore('attempts').get(date);
  return v.is(AttemptSchema, stored) ? withDeal(transaction, stored) : undefined;
}

export async function putAttempt(transaction: Writing, { post, ...attempt }: Attempt): Promise<void> {
  await transaction.objectStore('attempts').put({ ...attempt, ...(post && { post }) });
}

/**
 * Notes how an attempt stands, and gives the one that counts: a date keeps its first. For a player who posts, the
 * score is queued by the write that finishes it, so that no crash can come between the two.
 */
export async function recordAttempt(transaction: Writing, claim: Attempt): Promise<Attempt> {
  const first = await readAttempt(transaction, claim.date);
  if (first && (first.id !== claim.id || isOver(first))) return first;
  const player = isRanked(claim) && confirmed(await readIdentity(transaction));
  const attempt: Attempt =
    player && claim.date >= player.postsFrom
      ? { ...claim, post: { state: 'waiting', secret: player.secret } }
      : claim;
  await putAttempt(transaction, attempt);
  return attempt;
}
