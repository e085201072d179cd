// A database of any kind, which answers in time or fails.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { cannotOpen, type Location } from './location.ts';
import type { Args, Driver, Source, Work } from './sql.ts';

/** From being asked, queue and all. It leaves a second in which to check a request and to answer it. */
export const LIMIT_MS = 4000;
const UNHURRIED_MS = 86_400_000;
const MOST_WAITING = 500;

/** Each kind's libraries load only when it is used. */
async function driverFor(location: Location, limitMs: number): Promise<Driver> {
  switch (location.kind) {
    case 'file':
      return new (await import('./sqlite-file.ts')).SqliteFile(location.address, limitMs === UNHURRIED_MS);
    case 'libsql':
      return new (await import('./libsql-server.ts')).LibsqlServer(location, limitMs);
    case 'postgres':
      return new (await import('./postgres.ts')).Postgres(location.address, limitMs);
  }
}

export class Database implements Source {
  readonly location: Location;
  private readonly driver: Driver;
  private readonly limitMs: number;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  private constructor(location: Location, driver: Driver, limitMs: number) {
    this.location = location;
    this.driver = driver;
    this.limitMs = limitMs;
  }

  /** A failure of `prepare` is a failure to open. */
  static async open(location: Location, prepare: (database: Database) => Promise<void>): Promise<Database> {
    let database: Database | undefined;
    try {
      database = new Database(location, await driverFor(location, LIMIT_MS), LIMIT_MS);
      await prepare(database);
      return database;
    } catch (cause) {
      await database?.close();
      throw cannotOpen(location, cause);
    }
  }

  /** For work that no request waits for, such as a migration: the same database, with all the time that it needs. */
  async unhurried<T>(use: (database: Database) => Promise<T>): Promise<T> {
    const database = new Database(this.location, await driverFor(this.location, UNHURRIED_MS), UNHURRIED_MS);
    return use(database).finally(() => database.close());
  }

  /** Reads. All that changes the database goes through `write`. */
  select<Row>(sql: string, args: Args = {}): Promise<Row[]> {
    return this.inTime((signal) => this.driver.select<Row>(sql, args, signal));
  }

  /** Runs `work` in a transaction, after the writes asked for before it, and resolves once that is committed. */
  write<T>(work: Work<T>): Promise<T> {
    return this.inTurn((signal) => this.driver.transact(work, signal));
  }

  settle(): Promise<void> {
    return this.inTurn(async (signal) => this.driver.settle?.(signal));
  }

  /** Leaves no copy of what has been deleted in a file's log. Writes go on while it waits for others' readers. */
  scrub(): Promise<void> {
    return this.inTime(async (signal) => this.driver.scrub?.(signal));
  }

  /** Gives free space back to the system. Says whether this kind of database can. */
  async compact(): Promise<boolean> {
    await this.inTurn(async (signal) => this.driver.compact?.(signal));
    return this.driver.compact !== undefined;
  }

  async close(): Promise<void> {
    await this.lastWrite;
    await this.driver.close();
  }

  private inTurn<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.waiting >= MOST_WAITING)
      return Promise.reject(new Error(`${MOST_WAITING} writes are waiting for the database already`));
    this.waiting++;
    const before = this.lastWrite;
    const done = this.inTime(async (signal) => {
      await before;
      // Without this, a queue of writes would hold up every other request until it was empty.
      await nextTurn();
      signal.throwIfAborted();
      return job(signal);
    }).finally(() => this.waiting--);
    this.lastWrite = done.catch(() => undefined);
    return done;
  }

  private inTime<T>(job: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const deadline = new AbortController();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const error = new Error(`The database was locked or silent for ${this.limitMs / 1000} seconds`);
        reject(error);
        deadline.abort(error);
      }, this.limitMs);
      job(deadline.signal)
        .finally(() => clearTimeout(timer))
        .then(resolve, reject);
    });
  }
}
