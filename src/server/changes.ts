// The server's writes, and whether they are going through.
import type { Database } from './database/database.ts';
import type { Work } from './database/sql.ts';
import { logFailure } from './log.ts';
import { accepted, type Refused } from './refused.ts';

/** How long a failed write counts against the server's health, unless another goes through. */
const FAILURE_MS = 10_000;
/** A scrub costs several writes to the disk, so one serves all that was erased in this time. */
const SCRUB_MS = 1000;

export class Changes {
  private readonly database: Database;
  private failure?: { cause: unknown; at: number };
  private checking?: Promise<unknown>;
  private scrubTimer?: NodeJS.Timeout;
  private scrubbing?: Promise<void>;

  constructor(database: Database) {
    this.database = database;
  }

  /** Resolves once the work is committed, or throws the Refused that it gave. */
  async add<T>(work: Work<T | Refused>): Promise<T> {
    const result = await this.database.write(work).catch((cause: unknown) => {
      this.failure = { cause, at: performance.now() };
      throw cause;
    });
    const value = accepted(result);
    this.failure = undefined;
    return value;
  }

  /** The same, for work that may delete or replace a name, which must then not be left in the database's log. */
  async erase<T>(work: Work<T | Refused>): Promise<T> {
    const value = await this.add(work);
    this.scrubTimer ??= setTimeout(() => this.scrub(), SCRUB_MS);
    return value;
  }

  /** Throws unless a write goes through now. A small one may fit where a score does not, so those count too. */
  async check(): Promise<void> {
    await (this.checking ??= this.database
      .write((transaction) => transaction.run('UPDATE upkeep SET checks = checks + 1'))
      .finally(() => (this.checking = undefined)));
    if (this.failure && performance.now() - this.failure.at < FAILURE_MS)
      throw new Error('The last change was not stored', { cause: this.failure.cause });
  }

  async finish(): Promise<void> {
    if (this.scrubTimer) this.scrub();
    await this.scrubbing;
  }

  private scrub(): void {
    clearTimeout(this.scrubTimer);
    this.scrubTimer = undefined;
    this.scrubbing = this.database.scrub().catch((error) => logFailure('Clearing the database’s log', error));
  }
}
