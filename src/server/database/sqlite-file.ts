// A SQLite file. @libsql/client has two traps, and this is where both are avoided: it waits for a lock by blocking
// the process, and it leaves a statement that met a lock active, after which that connection's writes seem to
// succeed and are never committed.
import { chmodSync, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { type Client, createClient, LibsqlError, type Transaction } from '@libsql/client/sqlite3';
import { statementsOn } from './libsql-statements.ts';
import type { Args, Driver, Work } from './sql.ts';

export const OWNER_ONLY = 0o600;
/** Between tries at a lock. */
export const LONGEST_PAUSE_MS = 25;

/** Tries again while another process holds a lock, and lets this one work meanwhile. */
async function whenUnlocked<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let wait = 1; ; wait = Math.min(2 * wait, LONGEST_PAUSE_MS)) {
    signal.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof LibsqlError && error.code === 'SQLITE_BUSY')) throw error;
    }
    await pause(wait);
  }
}

/** A connection on which a statement has failed is not trusted again. */
function discard(client: Client, error: unknown): never {
  if (!client.closed) client.reconnect();
  throw error;
}

/** A file that is shared with a group alone is left so, as someone has chosen that. */
function keepPrivate(file: string): void {
  const status = statSync(file, { throwIfNoEntry: false });
  const mayChange = [0, status?.uid].includes(process.getuid?.());
  if (status && status.mode & 0o007 && mayChange) chmodSync(file, OWNER_ONLY);
}

export class SqliteFile implements Driver {
  private readonly file: string;
  /** Made before each write, as the client may have opened a new connection. */
  private readonly settings: string;
  /** Apart from the writer, so that it sees only what is committed. */
  private readonly reader: Client;
  private readonly writer: Client;

  /** For work `inBulk`, what SQLite sorts or copies goes to the disk. This build of it would keep all in memory. */
  constructor(file: string, inBulk: boolean) {
    this.file = file;
    this.settings = `PRAGMA secure_delete = ON; PRAGMA temp_store = ${inBulk ? 'FILE' : 'MEMORY'}`;
    mkdirSync(dirname(file), { recursive: true });
    // SQLite gives the files that it makes beside this one the same mode.
    if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: OWNER_ONLY });
    const connect = (): Client => createClient({ url: pathToFileURL(file).href, timeout: 0 });
    this.reader = connect();
    this.writer = connect();
  }

  select<Row>(sql: string, args: Args, signal: AbortSignal): Promise<Row[]> {
    const attempt = (): Promise<Row[]> =>
      statementsOn(this.reader)
        .select<Row>(sql, args)
        .catch((error) => discard(this.reader, error));
    return whenUnlocked(attempt, signal);
  }

  async transact<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
    const transaction = await whenUnlocked(() => this.begin(), signal);
    try {
      const result = await work(statementsOn(transaction));
      signal.throwIfAborted();
      await transaction.commit();
      return result;
    } catch (error) {
      transaction.close();
      return discard(this.writer, error);
    }
  }

  /** In WAL mode, readers and the writer never wait for each other. */
  async settle(signal: AbortSignal): Promise<void> {
    for (const ending of ['', '-wal', '-shm']) keepPrivate(this.file + ending);
    await whenUnlocked(() => this.writer.executeMultiple('PRAGMA journal_mode = WAL'), signal);
  }

  scrub(signal: AbortSignal): Promise<void> {
    return whenUnlocked(async () => {
      const { rows } = await this.writer
        .execute('PRAGMA wal_checkpoint(TRUNCATE)')
        .catch((error) => discard(this.writer, error));
      if (rows[0].busy) throw new LibsqlError('The log is in use', 'SQLITE_BUSY');
    }, signal);
  }

  async compact(signal: AbortSignal): Promise<void> {
    await whenUnlocked(() => this.writer.executeMultiple(`${this.settings}; VACUUM`), signal);
    await this.scrub(signal);
  }

  close(): void {
    this.reader.close();
    this.writer.close();
  }

  private async begin(): Promise<Transaction> {
    // Only executeMultiple cleans up after meeting a lock, so every lock is taken through it, at the start.
    const transaction = await this.writer.transaction('deferred');
    try {
      await transaction.executeMultiple(`ROLLBACK; ${this.settings}; BEGIN EXCLUSIVE`);
      return transaction;
    } catch (error) {
      transaction.close();
      throw error;
    }
  }
}
