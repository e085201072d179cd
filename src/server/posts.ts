// Decides what becomes of posted scores, and stores those that are taken.
import { DAYS_OPEN } from '../daily/api.ts';
import type { Day } from '../daily/dates.ts';
import type { Caller } from './caller.ts';
import {
  type Flag,
  keyed,
  keysIn,
  listed,
  mapped,
  type Source,
  type Transaction,
  valueIn,
} from './database/sql.ts';
import { type Entry, insertEntries } from './entries.ts';
import { playerRemoved, Refused } from './refused.ts';
import { allowedName, digestOfAsked, ownerOf, type Standing, standingColumns } from './standings.ts';

export interface Post {
  readonly date: Day;
  readonly caller: Caller;
  /** A refusal stands only if the player has no name already. */
  readonly name: string | Refused;
  readonly unlessRemoved: boolean;
  /** Whether its date still takes scores. */
  readonly isOpen: boolean;
  readonly score: number;
  readonly actions: number;
  readonly record: string;
  readonly digest: string;
}

export type Outcome = 'stored' | 'repeated' | Refused;

/** What the database holds of a post's player, and of its date and record. */
interface PostStanding extends Standing {
  /** The digest of their entry for the date. */
  readonly posted: string | null;
  readonly wasTakenDown: Flag | null;
  readonly isCopy: Flag | null;
}

const STANDINGS = `WITH post AS MATERIALIZED (
  SELECT CAST(key AS INTEGER) AS turn, ${ownerOf('(value ->> 0)')} AS owner,
    value ->> 1 AS date, value ->> 2 AS digest, value ->> 3 AS asked
  FROM json_each(:posts)
) SELECT ${standingColumns('post.owner', 'post.asked')},
  (SELECT digest FROM entries WHERE owner = post.owner AND date = post.date) AS posted,
  (SELECT 1 FROM removals WHERE owner = post.owner AND date = post.date) AS "wasTakenDown",
  (SELECT 1 FROM entries WHERE digest = post.digest AND shared_by > 0) AS "isCopy"
FROM post ORDER BY turn`;

const standingsOf = (source: Source, posts: readonly Post[]): Promise<PostStanding[]> =>
  source.select(STANDINGS, {
    posts: listed(
      posts.map(({ caller, date, digest, name }) => [caller.hash, date, digest, digestOfAsked(name)]),
    ),
  });

/** A standing as it will be once the entries taken so far are stored. */
function after(taken: readonly Entry[], standing: PostStanding, date: Day): PostStanding {
  const own = taken.filter(({ owner }) => owner === standing.owner);
  if (own.length === 0) return standing;
  const posted = own.find((entry) => entry.date === date)?.digest ?? standing.posted;
  return { ...standing, removed: 0, name: own[own.length - 1].name, posted };
}

/** What becomes of a post whatever its name, unless it is to be stored. */
function bar(
  { date, digest, unlessRemoved }: Post,
  standing: PostStanding,
): 'repeated' | Refused | undefined {
  if (unlessRemoved && standing.removed) return playerRemoved();
  if (standing.posted === digest) return 'repeated';
  if (standing.posted === null && standing.wasTakenDown)
    return new Refused(410, 'taken-down', `The leaderboard’s operator has removed your entry for ${date}`);
  return undefined;
}

function judge(post: Post, standing: PostStanding): Entry | 'repeated' | Refused {
  const { date, score, actions, record, digest } = post;
  const barred = bar(post, standing);
  if (barred) return barred;
  if (standing.posted !== null)
    return new Refused(409, 'already-posted', `You already have a different entry for ${date}`);
  const name = allowedName(standing, post.unlessRemoved ? (standing.name ?? post.name) : post.name);
  if (name instanceof Refused) return name;
  const refusal = standing.name === null && post.caller.add('players');
  return (
    refusal || {
      date,
      owner: standing.owner,
      name,
      score,
      actions,
      record,
      digest,
      isCopy: !!standing.isCopy,
    }
  );
}

/** A closed date stores nothing, and so needs no transaction. */
export async function judgeLatePost(source: Source, post: Post): Promise<Outcome> {
  const [standing] = await standingsOf(source, [post]);
  return (
    bar(post, standing) ??
    new Refused(422, 'closed-date', `Scores for ${post.date} closed after ${DAYS_OPEN} days`)
  );
}

const NEW_NAME = valueIn(':names', 'owner');
const NAME_MEMBERS = `UPDATE members SET name = ${NEW_NAME} WHERE owner IN ${keysIn(':names')} AND name != ${NEW_NAME}`;

/** Takes posts for open dates as if one by one, in a few statements. */
export async function takePosts(transaction: Transaction, posts: readonly Post[]): Promise<Outcome[]> {
  const standings = await standingsOf(transaction, posts);
  const taken: Entry[] = [];
  const outcomes = posts.map((post, index): Outcome => {
    const verdict = judge(post, after(taken, standings[index], post.date));
    if (verdict === 'repeated' || verdict instanceof Refused) return verdict;
    taken.push(verdict);
    return 'stored';
  });
  if (taken.length === 0) return outcomes;
  await insertEntries(transaction, taken);
  const posters = standings.filter((_, index) => outcomes[index] === 'stored');
  // A post's name is the player's in their circles too.
  if (posters.some(({ name }) => name !== null))
    await transaction.run(NAME_MEMBERS, {
      names: mapped(new Map(taken.map(({ owner, name }) => [owner, name]))),
    });
  const returned = posters.filter(({ removed }) => removed).map(({ owner }) => owner);
  if (returned.length > 0)
    await transaction.run(`UPDATE players SET removed = 0 WHERE id IN ${keysIn(':returned')}`, {
      returned: keyed(returned),
    });
  return outcomes;
}
