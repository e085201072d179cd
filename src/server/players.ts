// What can be done to all of a player's entries at once.
import type { PlayerView } from '../daily/api.ts';
import type { Day } from '../daily/dates.ts';
import type { Caller } from './caller.ts';
import { packed, type Source, type Transaction, unpacked } from './database/sql.ts';
import { deleteEntries } from './entries.ts';
import { Refused } from './refused.ts';
import { unseat } from './seats.ts';
import { allowedName, ME, type Standing, standingColumns, standingOf } from './standings.ts';

export interface PlayerEntry {
  readonly id: number;
  readonly date: Day;
  readonly score: number;
}

export interface Player extends Standing {
  /** Null for one who has never merged or left. */
  readonly secrets: number | null;
  readonly entries: readonly PlayerEntry[];
  readonly keptFrom: Day;
}

const PLAYER = `WITH ${ME} SELECT ${standingColumns('me.id', "''")},
  (SELECT secrets FROM players WHERE players.id = me.id) AS secrets,
  ${packed('id, date, score', 'SELECT id, date, score FROM entries WHERE owner = (SELECT id FROM me)')} AS entries,
  (SELECT kept_from FROM upkeep) AS "keptFrom"
FROM me`;

export async function playerOf(source: Source, hash: string): Promise<Player> {
  const [found] = await source.select<Omit<Player, 'entries'> & { entries: string | null }>(PLAYER, { hash });
  const entries = unpacked<[number, Day, number]>(found.entries);
  return { ...found, entries: entries.map(([id, date, score]) => ({ id, date, score })) };
}

/** Whether nothing is stored of them. */
export const isUnknown = ({ name, secrets }: Player): boolean => name === null && secrets === null;

export async function viewOf(source: Source, hash: string): Promise<PlayerView> {
  const { name, removed, entries, keptFrom } = await playerOf(source, hash);
  const scores = Object.fromEntries(entries.map(({ date, score }) => [date, score]));
  return { name, removed: !!removed, scores, ...(keptFrom && { keptFrom }) };
}

/** Gives the number of the player's entries. */
export async function setName(transaction: Transaction, owner: string, name: string): Promise<number> {
  await transaction.run('UPDATE members SET name = :name WHERE owner = :owner', { owner, name });
  return transaction.run('UPDATE entries SET name = :name WHERE owner = :owner', { owner, name });
}

export async function renamePlayer(
  transaction: Transaction,
  hash: string,
  asked: string,
): Promise<number | Refused> {
  const standing = await standingOf(transaction, hash, asked);
  const name = allowedName(standing, asked);
  return name instanceof Refused ? name : setName(transaction, standing.owner, name);
}

/** Gives the number of entries that went. The mark keeps the player's other devices from posting them again. */
export async function removePlayer(transaction: Transaction, caller: Caller): Promise<number | Refused> {
  const player = await playerOf(transaction, caller.hash);
  const refusal = isUnknown(player) && caller.add('players');
  if (refusal) return refusal;
  const args = { owner: player.owner };
  await transaction.run(
    'INSERT INTO players (id, removed) VALUES (:owner, 1) ON CONFLICT (id) DO UPDATE SET removed = 1',
    args,
  );
  await unseat(transaction, 'owner = :owner', args);
  return (await deleteEntries(transaction, 'owner = :owner', args)).length;
}
