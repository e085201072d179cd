// Reads and copies a SQLite file of any version, without changing it.
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@libsql/client/sqlite3';
import { LIMIT_MS } from '../database/database.ts';
import { statementsOn } from '../database/libsql-statements.ts';
import { cannotOpen, type Location } from '../database/location.ts';
import type { Transaction } from '../database/sql.ts';
import { OWNER_ONLY } from '../database/sqlite-file.ts';
import { checkIsBoard } from './open.ts';

/** Opens a file as the schema `board`, with no need to write to it or to its folder. */
export async function readFile<T>(location: Location, read: (source: Transaction) => Promise<T>): Promise<T> {
  const file = realpathSync(location.address);
  // SQLite makes two files beside a WAL database even to read it, unless it is told that nothing will change it.
  const isAtRest = !['-wal', '-journal'].some((ending) => existsSync(file + ending));
  const { mtimeMs } = statSync(file);
  // The client takes no such options in a URL of its own.
  const client = createClient({ url: ':memory:', timeout: LIMIT_MS });
  const source = statementsOn(client);
  try {
    await client
      .execute('ATTACH ? AS board', [`${pathToFileURL(file).href}?mode=ro&immutable=${Number(isAtRest)}`])
      .then(() => checkIsBoard(source, 'file'))
      .catch((cause: unknown) => Promise.reject(cannotOpen(location, cause)));
    const result = await read(source);
    if (isAtRest && statSync(file).mtimeMs !== mtimeMs)
      throw new Error('A server began to write while the database was being read. Run this again');
    return result;
  } finally {
    client.close();
  }
}

/** Writes a consistent copy of a file, even while it is served. The copy takes its name only once it is whole. */
export async function backUp(location: Location, target: string): Promise<void> {
  const folder = mkdtempSync(`${resolve(target)}.partial-`);
  try {
    const copy = join(folder, 'copy');
    await readFile(location, (source) => source.run('VACUUM board INTO :copy', { copy }));
    chmodSync(copy, OWNER_ONLY);
    const descriptor = openSync(copy, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(copy, target);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
