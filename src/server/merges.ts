// Makes two secrets one player.
import type { PlayerView } from '../daily/api.ts';
import type { Day } from '../daily/dates.ts';
import type { Caller } from './caller.ts';
import { keyed, numbersIn, type Transaction } from './database/sql.ts';
import { deleteEntries } from './entries.ts';
import { isUnknown, type Player, type PlayerEntry, playerOf, setName, viewOf } from './players.ts';
import { playerRemoved, Refused } from './refused.ts';
import { allowedName, standingOf } from './standings.ts';

export interface Merge {
  readonly caller: Caller;
  readonly otherHash: string;
  /** Undefined if the one sent fails the name rule. */
  readonly name: string | undefined;
  readonly keep: Readonly<Record<Day, number>>;
  /** Whether a score may go only where `keep` names the other. */
  readonly isStrict: boolean;
}

/** The two entries of each date on which both have one. */
function rivalsOf(one: Player, other: Player): [PlayerEntry, PlayerEntry][] {
  const others = new Map(other.entries.map((entry) => [entry.date, entry]));
  return one.entries.flatMap((entry): [PlayerEntry, PlayerEntry][] => {
    const rival = others.get(entry.date);
    return rival ? [[entry, rival]] : [];
  });
}

/** For each date on which both have an entry, the id of the one that goes. */
function displaced(one: Player, other: Player, keep: Merge['keep']): number[] {
  const isWanted = ({ date, score }: PlayerEntry): boolean => keep[date] === score;
  return rivalsOf(one, other).map(([entry, rival]) => {
    if (isWanted(entry) === isWanted(rival)) return Math.max(entry.id, rival.id);
    return isWanted(entry) ? rival.id : entry.id;
  });
}

/** A date on which a score would go that nobody has given up. */
const unagreedDate = (one: Player, other: Player, keep: Merge['keep']): Day | undefined =>
  rivalsOf(one, other).find(
    ([entry, rival]) => entry.score !== rival.score && ![entry.score, rival.score].includes(keep[entry.date]),
  )?.[0].date;

const dropShared = (table: string, column: string): string =>
  `DELETE FROM ${table} WHERE owner = :moves AND ${column} IN (SELECT ${column} FROM ${table} WHERE owner = :stays)`;

const UNITE = [
  // Where both players were in one circle, the earlier membership stays.
  `DELETE FROM members WHERE owner IN (:stays, :moves) AND EXISTS (SELECT 1 FROM members AS earlier
    WHERE earlier.owner IN (:stays, :moves) AND earlier.circle = members.circle AND earlier.id < members.id)`,
  dropShared('removals', 'date'),
  dropShared('barred_names', 'digest'),
  ...['entries', 'members', 'aliases', 'removals', 'barred_names'].map(
    (table) => `UPDATE ${table} SET owner = :stays WHERE owner = :moves`,
  ),
  'INSERT INTO aliases (owner, hash) VALUES (:stays, :moves)',
  'DELETE FROM players WHERE id IN (:stays, :moves)',
  'INSERT INTO players (id, secrets) VALUES (:stays, :secrets)',
];

const secretsOf = (player: Player): number => player.secrets ?? 1;

async function unite(transaction: Transaction, pair: [Player, Player], keep: Merge['keep']): Promise<void> {
  // The one with fewer secrets moves, so that a long chain of merges never makes the next one costly.
  const [stays, moves] = pair.sort((a, b) => secretsOf(b) - secretsOf(a));
  await deleteEntries(transaction, `id IN ${numbersIn(':ids')}`, {
    ids: keyed(displaced(stays, moves, keep)),
  });
  const args = { stays: stays.owner, moves: moves.owner, secrets: secretsOf(stays) + secretsOf(moves) };
  for (const sql of UNITE) await transaction.run(sql, args);
}

/** Gives the player the first of the names that they may have. */
async function takeName(transaction: Transaction, hash: string, names: readonly string[]): Promise<void> {
  for (const name of names) {
    const standing = await standingOf(transaction, hash, name);
    if (allowedName(standing, name) === name) return void (await setName(transaction, standing.owner, name));
  }
}

export async function mergePlayers(transaction: Transaction, merge: Merge): Promise<PlayerView | Refused> {
  const { hash } = merge.caller;
  const own = await playerOf(transaction, hash);
  const other = await playerOf(transaction, merge.otherHash);
  if (own.removed || other.removed) return playerRemoved();
  const date = merge.isStrict && unagreedDate(own, other, merge.keep);
  if (date)
    return new Refused(409, 'two-entries', `Both have a score for ${date}. Name the one to keep in “agreed”`);
  if (own.owner !== other.owner) {
    const refusal = [own, other].some(isUnknown) && merge.caller.add('players');
    if (refusal) return refusal;
    await unite(transaction, [own, other], merge.keep);
  }
  const names = [merge.name, own.name, other.name].filter((name) => typeof name === 'string');
  await takeName(transaction, hash, names);
  return viewOf(transaction, hash);
}
