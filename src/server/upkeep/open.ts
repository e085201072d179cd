// How the operator's commands reach a database. None migrates, so a backup taken before an upgrade is the way back.
import { setTimeout as pause } from 'node:timers/promises';
import { Database } from '../database/database.ts';
import type { Location } from '../database/location.ts';
import type { Source } from '../database/sql.ts';
import { LONGEST_PAUSE_MS } from '../database/sqlite-file.ts';
import { VERSION, versionOf } from '../schema/migrations.ts';

/** Gives its version. */
export async function checkIsBoard(source: Source, kind: Location['kind']): Promise<number> {
  const version = await versionOf(source, kind);
  if (version === 0) throw new Error('It is not a Canfield leaderboard');
  return version;
}

export async function withBoard<T>(
  location: Location,
  use: (database: Database) => Promise<T>,
  leastVersion = VERSION,
): Promise<T> {
  const database = await Database.open(location, async (opened) => {
    if ((await checkIsBoard(opened, location.kind)) < leastVersion)
      throw new Error(
        'It is from an earlier Canfield. Take a backup, and start canfield serve to migrate it',
      );
  });
  return database.unhurried(use).finally(() => database.close());
}

/** So many rows are changed in one transaction, so that a server's writes wait only a moment. */
export const ROWS_AT_ONCE = 1000;

/** Between transactions. A server that waits for a file's lock is in no queue, and has to find it free. */
export const giveWay = (): Promise<void> => pause(2 * LONGEST_PAUSE_MS);

export async function inParts<T>(
  items: readonly T[],
  change: (part: T[]) => Promise<unknown>,
  size = ROWS_AT_ONCE,
): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    if (start > 0) await giveWay();
    await change(items.slice(start, start + size));
  }
}
