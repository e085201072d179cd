// The changes to the identity and to attempts' `post`. Each reads what it changes, since another tab may have been there first.
import type { PlayerView } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import {
  type Attempt,
  isRanked,
  type Post,
  putAttempt,
  readAttempt,
  readAttempts,
} from '../../storage/attempts.ts';
import { findStored } from '../../storage/games.ts';
import {
  changePlayers,
  claimedAmong,
  confirmed,
  type Player,
  playersOf,
  readIdentity,
  SEEN_AS_PLAYER,
} from '../../storage/identity.ts';
import type { Writing } from '../../storage/schema.ts';
import { randomId, type StoredGame } from '../../storage/stored-game.ts';
import { mendedSummaries } from '../../storage/summaries.ts';
import { forgetLeft } from './repository.ts';

type Scores = PlayerView['scores'];

/** Gives how many changed. */
async function changePosts(
  transaction: Writing,
  next: (attempt: Attempt) => Post | undefined,
): Promise<number> {
  const changed = (await readAttempts(transaction)).flatMap((attempt) => {
    const post = next(attempt);
    return post === attempt.post ? [] : { ...attempt, post };
  });
  await Promise.all(changed.map((attempt) => putAttempt(transaction, attempt)));
  return changed.length;
}

/**
 * The player, for a request that is about to be made. One who is not yet on the leaderboard is tentative, and keeps the
 * secret of an earlier try, which may have been granted with the reply lost.
 */
export async function proposePlayer(transaction: Writing, name: string, postsFrom: Day): Promise<Player> {
  const [own, ...others] = playersOf(await readIdentity(transaction)) as [Player?, ...Player[]];
  if (own && !own.isTentative) return own;
  const proposed = { name, secret: own?.secret ?? randomId(), postsFrom, isTentative: true };
  await changePlayers(transaction, () => [proposed, ...others]);
  return proposed;
}

/** Notes that a secret is on the leaderboard under a name. If it was tentative, the scores that were promised now wait. */
export async function confirmPlayer(transaction: Writing, secret: string, name: string): Promise<void> {
  const before = playersOf(await readIdentity(transaction)).find((player) => player.secret === secret);
  if (!before) return;
  const { isTentative, ...sure } = before;
  await changePlayers(transaction, (players) =>
    players.map((player) => (player.secret === secret ? { ...sure, name } : player)),
  );
  if (!isTentative || before.isUnclaimed) return;
  await changePosts(transaction, (attempt) =>
    !attempt.post && isRanked(attempt) && attempt.date >= before.postsFrom
      ? { state: 'waiting', secret }
      : attempt.post,
  );
}

/** Notes that the player wants a date's score on the board. One who is not on it yet takes `name`, and posts later dates too. */
export async function requestPost(transaction: Writing, date: Day, name: string): Promise<void> {
  const attempt = await readAttempt(transaction, date);
  if (!attempt || !isRanked(attempt) || attempt.post?.state === 'posted') return;
  const { isTentative: _isTentative, ...own } = await proposePlayer(transaction, name, date);
  await changePlayers(transaction, ([, ...others]) => [own, ...others]);
  await putAttempt(transaction, { ...attempt, post: { state: 'waiting', secret: own.secret } });
}

/** Notes the server's answer to a post, unless the attempt has been replaced or withdrawn meanwhile. */
export async function settlePost(transaction: Writing, { date, id }: Attempt, post: Post): Promise<void> {
  const attempt = await readAttempt(transaction, date);
  if (attempt?.id === id && attempt.post?.state === 'waiting')
    await putAttempt(transaction, { ...attempt, post });
}

/** Notes that a backup's secret is the player's own. */
export async function claimSecret(transaction: Writing, secret: string): Promise<void> {
  await changePlayers(transaction, (players) =>
    players.map((player) => {
      const { isUnclaimed: _isUnclaimed, ...claimed } = player;
      return player.secret === secret ? claimed : player;
    }),
  );
}

/** Notes that a secret under which the player had left is theirs again. Any other that they have is then merged with it. */
export async function resumePlayer(transaction: Writing, player: Player): Promise<void> {
  await forgetLeft(transaction, player.secret);
  await changePlayers(transaction, (players) =>
    players.some(({ secret }) => secret === player.secret) ? players : [...players, player],
  );
}

/** Forgets a secret that has been removed, or is someone else's, with what was waiting under it. Gives how many scores were. */
export async function retireSecret(transaction: Writing, secret: string): Promise<number> {
  const wasOwn = (await readIdentity(transaction))?.secret === secret;
  const left = await changePlayers(transaction, (players) => players.filter((one) => one.secret !== secret));
  const withdrawn = await changePosts(transaction, ({ post }) =>
    post?.state === 'waiting' && (!left || post.secret === secret) ? undefined : post,
  );
  if (!confirmed(left)) await changePosts(transaction, () => undefined);
  if (wasOwn) await Promise.all(SEEN_AS_PLAYER.map((key) => transaction.objectStore('meta').delete(key)));
  return withdrawn;
}

/** Where the board has another of the player's games than the one that counts here, that one counts, if it is here. */
async function followBoard(transaction: Writing, scores: Scores): Promise<void> {
  const differing = (await readAttempts(transaction)).filter(
    (attempt) => isRanked(attempt) && (scores[attempt.date] ?? attempt.score) !== attempt.score,
  );
  const dates = new Set(differing.map(({ date }) => date));
  const sought = new Set(differing.map(({ date }) => scores[date]));
  for (const { id, origin, score, home } of dates.size > 0 ? await mendedSummaries(transaction) : []) {
    if (origin !== 'daily' || !sought.has(score)) continue;
    const date = ((await findStored(transaction, id)) as StoredGame | undefined)?.date;
    if (!date || scores[date] !== score || !dates.delete(date)) continue;
    await putAttempt(transaction, { date, id, onTheDay: true, status: home === 52 ? 'won' : 'ended', score });
  }
}

/** What the server has said of each of the player's secrets. */
export type Views = ReadonlyMap<string, PlayerView>;

/** Those of the secrets that are known to be the player's, their own first. */
export const claimedViews = (players: readonly Player[], views: Views): Views =>
  new Map(
    claimedAmong(players).flatMap(({ secret }) => {
      const view = views.get(secret);
      return view ? [[secret, view]] : [];
    }),
  );

const isPruned = (date: Day, { keptFrom = '' }: PlayerView): boolean => date < keptFrom;

/** The secret under which a score was on the board, if the server no longer has it, as after a restore. */
export function lostUnder({ date, post }: Pick<Attempt, 'date' | 'post'>, views: Views): string | undefined {
  const secret = post?.state === 'posted' ? post.secret : undefined;
  const view = secret && views.get(secret);
  return view && !(date in view.scores) && !isPruned(date, view) ? secret : undefined;
}

/** Notes that the scores which the server has lost wait to be sent. It will refuse one that its operator removed. */
export async function requeueLost(transaction: Writing, views: Views): Promise<void> {
  await changePosts(transaction, (attempt) => {
    const secret = lostUnder(attempt, views);
    return secret ? { state: 'waiting', secret } : attempt.post;
  });
}

/** The first of `views` that has a score for the date has the last word. */
function postGiven({ date, post, score }: Attempt, views: Views): Post | undefined {
  const code = post?.state === 'refused' && post.code;
  const [secret, view] = [...views].find(([, { scores }]) => date in scores) ?? [];
  if (view?.scores[date] === score)
    return post?.state === 'posted' && post.secret === secret ? post : { state: 'posted', secret };
  if (view) return code === 'already-posted' ? post : { state: 'refused', code: 'already-posted' };
  if ([...views.values()].some((one) => isPruned(date, one))) return post;
  if (post?.state === 'posted') return lostUnder({ date, post }, views) ? post : undefined;
  return code === 'already-posted' ? undefined : post;
}

/** Notes that the server has made another secret one player with the own. */
export async function absorbSecret(transaction: Writing, secret: string, own: string): Promise<void> {
  await forgetLeft(transaction, secret);
  await changePlayers(transaction, (players) =>
    players.some((one) => one.secret === own) ? players.filter((one) => one.secret !== secret) : players,
  );
  await changePosts(transaction, ({ post }) =>
    post && post.state !== 'refused' && post.secret === secret ? { ...post, secret: own } : post,
  );
}

/**
 * Takes the server's word for what the player has on the board. It changes nothing, and says so, if the device has
 * learnt of another secret meanwhile.
 */
export async function adoptScores(transaction: Writing, views: Views): Promise<boolean> {
  const players = playersOf(await readIdentity(transaction));
  if (players.length === 0) return true;
  if (!players.every(({ secret }) => views.has(secret))) return false;
  const claimed = claimedViews(players, views);
  const entries = [...claimed.values()].reverse().flatMap(({ scores }) => Object.entries(scores));
  await followBoard(transaction, Object.fromEntries(entries));
  await changePosts(transaction, (attempt) =>
    isRanked(attempt) ? postGiven(attempt, claimed) : attempt.post,
  );
  return true;
}
