// Who a secret belongs to, and under what name they may appear.
import type { Flag, Source } from './database/sql.ts';
import { nameDigest } from './digests.ts';
import { nameBarred, Refused } from './refused.ts';

/** What the database holds of a player who asks for a name. */
export interface Standing {
  readonly owner: string;
  readonly removed: Flag | null;
  /** Null while they have no entry and are in no circle. */
  readonly name: string | null;
  /** The digests of the names that the operator has removed from this player. */
  readonly barredNames: string | null;
  /** Whether the name that they ask for is barred to everyone. */
  readonly asksBarredName: Flag | null;
}

/** In `barred_names`, in place of an owner. */
export const EVERYONE = '';

// SQL for what is known of a player, each from the SQL of its arguments.
export const ownerOf = (hash: string): string =>
  `coalesce((SELECT owner FROM aliases WHERE aliases.hash = ${hash}), ${hash})`;

// With `+ 0`, PostgreSQL cannot look for the greatest id by walking through all of them.
export const standingColumns = (owner: string, askedDigest: string): string => `${owner} AS owner,
  (SELECT removed FROM players WHERE players.id = ${owner}) AS removed,
  coalesce(
    (SELECT name FROM entries WHERE entries.id = (SELECT max(own.id + 0) FROM entries AS own WHERE own.owner = ${owner})),
    (SELECT name FROM members WHERE members.owner = ${owner} LIMIT 1)
  ) AS name,
  (SELECT group_concat(digest, ' ') FROM barred_names WHERE barred_names.owner = ${owner}) AS "barredNames",
  (SELECT 1 FROM barred_names WHERE owner = '${EVERYONE}' AND digest = ${askedDigest}) AS "asksBarredName"`;

export const ME = `me AS MATERIALIZED (SELECT ${ownerOf(':hash')} AS id)`;

export const digestOfAsked = (name?: string | Refused): string =>
  typeof name === 'string' ? nameDigest(name) : '';

export async function standingOf(source: Source, hash: string, name?: string | Refused): Promise<Standing> {
  const sql = `WITH ${ME} SELECT ${standingColumns('me.id', ':asked')} FROM me`;
  return (await source.select<Standing>(sql, { hash, asked: digestOfAsked(name) }))[0];
}

/** `name` is the one asked for, or the one that the player has. Whoever has a name keeps it, unless it was they who lost it. */
export function allowedName(standing: Standing, name: string | Refused): string | Refused {
  if (name instanceof Refused) return name;
  const isBarred =
    standing.barredNames?.includes(nameDigest(name)) || (standing.asksBarredName && name !== standing.name);
  return isBarred ? nameBarred() : name;
}
