// Takes entries and circles down for good.
import type { Database } from '../database/database.ts';
import { keyed, keysIn, listed, numbersIn, type Transaction } from '../database/sql.ts';
import { nameDigest } from '../digests.ts';
import { deleteEntries } from '../entries.ts';
import { causeOf } from '../log.ts';
import { unseat } from '../seats.ts';
import { EVERYONE } from '../standings.ts';
import { inParts } from './open.ts';

/** Who may no longer take a removed entry's name: its player, or also everyone who does not have it already. */
export type Bar = 'player' | 'everyone';

/** Each may have 200 members. */
const CIRCLES_AT_ONCE = 100;

// Without a WHERE, SQLite would take the ON for a join's.
const note = (transaction: Transaction, table: string, pairs: [string, string][]): Promise<number> =>
  transaction.run(
    `INSERT INTO ${table} SELECT value ->> 0, value ->> 1 FROM json_each(:pairs) WHERE 1 = 1 ON CONFLICT DO NOTHING`,
    { pairs: listed(pairs) },
  );

/** SQLite overwrites a row that it deletes, but not the copies that it left as it moved the row from page to page. */
async function leaveNoTrace(database: Database): Promise<void> {
  if (database.location.kind !== 'file') return;
  await database.compact().catch((cause: unknown) => {
    throw new Error(`The removal is done, but the file was not rewritten without it: ${causeOf(cause)}`, {
      cause,
    });
  });
}

/** Gives how many there were. Their players can post neither those dates again, nor those names. */
export async function removeEntries(database: Database, ids: readonly number[], bar: Bar): Promise<number> {
  let count = 0;
  await inParts(ids, (part) =>
    database.write(async (transaction) => {
      const gone = await deleteEntries(transaction, `id IN ${numbersIn(':ids')}`, { ids: keyed(part) });
      const barred = gone.flatMap(({ owner, name }) =>
        (bar === 'everyone' ? [owner, EVERYONE] : [owner]).map((one): [string, string] => [
          one,
          nameDigest(name),
        ]),
      );
      await note(
        transaction,
        'removals (owner, date)',
        gone.map(({ owner, date }) => [owner, date]),
      );
      await note(transaction, 'barred_names (owner, digest)', barred);
      count += gone.length;
    }),
  );
  if (count > 0) await leaveNoTrace(database);
  return count;
}

/** Says whether the name was barred to anyone. */
export async function allowName(database: Database, name: string): Promise<boolean> {
  const lifted = await database.write((transaction) =>
    transaction.run('DELETE FROM barred_names WHERE digest = :digest', { digest: nameDigest(name) }),
  );
  return lifted > 0;
}

/** Gives how many there were. Their members' scores stay. */
export async function removeCircles(database: Database, ids: readonly string[]): Promise<number> {
  let count = 0;
  await inParts(
    ids,
    (part) =>
      database.write(async (transaction) => {
        count += await unseat(transaction, `circle IN ${keysIn(':ids')}`, { ids: keyed(part) });
      }),
    CIRCLES_AT_ONCE,
  );
  if (count > 0) await leaveNoTrace(database);
  return count;
}
