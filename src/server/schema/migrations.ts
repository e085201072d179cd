import type { Database } from '../database/database.ts';
import type { Location } from '../database/location.ts';
import type { Source } from '../database/sql.ts';
import { POSTGRES_STEPS } from './postgres.ts';
import { SQLITE_STEPS } from './sqlite.ts';

/** A version means the same tables in every kind of database. */
export const VERSION = SQLITE_STEPS.length;

const SQLITE = { steps: SQLITE_STEPS, findTable: 'PRAGMA table_info(migrations)' };
const SCHEMAS = {
  file: SQLITE,
  libsql: SQLITE,
  postgres: { steps: POSTGRES_STEPS, findTable: "SELECT 1 WHERE to_regclass('migrations') IS NOT NULL" },
};

/** 0 for a database that is not yet a leaderboard. Throws for one from a newer Canfield. */
export async function versionOf(source: Source, kind: Location['kind']): Promise<number> {
  if ((await source.select(SCHEMAS[kind].findTable)).length === 0) return 0;
  const [{ version }] = await source.select<{ version: number }>(
    'SELECT count(version) AS version FROM migrations',
  );
  if (version > VERSION)
    throw new Error(`It is at version ${version}, from a newer Canfield, and was left untouched`);
  return version;
}

/** In one transaction, so that servers starting together do it once. Gives the version that it found. */
function takeSteps(database: Database): Promise<number> {
  const { kind } = database.location;
  return database.write(async (transaction) => {
    await transaction.run('CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)');
    const found = await versionOf(transaction, kind);
    for (let version = found + 1; version <= VERSION; version++) {
      for (const part of SCHEMAS[kind].steps[version - 1])
        await (typeof part === 'string' ? transaction.run(part) : part(transaction));
      await transaction.run('INSERT INTO migrations VALUES (:version)', { version });
    }
    return found;
  });
}

/** Makes the database, or brings it up to date. */
export async function migrate(database: Database): Promise<void> {
  // With nothing to do, it has no need to wait for the write lock.
  if ((await versionOf(database, database.location.kind)) === VERSION) return;
  await database.unhurried(async (unhurried) => {
    const found = await takeSteps(unhurried);
    // Before version 4, what was deleted stayed in the file's free space.
    if (found > 0 && found < 4) await unhurried.compact();
  });
}
