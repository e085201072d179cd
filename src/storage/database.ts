import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Day } from '../daily/dates.ts';
import type { Status } from '../engine/game.ts';
import type { StoredGame, Summary } from './stored-game.ts';

/** The attempt that counts for a date. */
export interface Attempt {
  date: Day;
  id: string;
  /** Whether it began on its own date. */
  onTheDay: boolean;
  status: Status;
  score: number;
  /** Set once the leaderboard has taken it. */
  sent?: boolean;
  /** Why the leaderboard refused it for good. */
  refused?: string;
}

export type MetaKey = 'settings' | 'current' | 'winnable' | 'identity' | 'boards';

export interface Schema extends DBSchema {
  playing: { key: string; value: StoredGame };
  finished: { key: string; value: StoredGame };
  /** In pages, so that tens of thousands read in a moment. */
  summaries: { key: number; value: Summary[] };
  attempts: { key: Day; value: Attempt };
  /** What could not be read, kept as it was found. */
  damaged: { key: number; value: unknown };
  meta: { key: MetaKey; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, StoreNames<Schema>[], 'readwrite'>;

export const STORES: StoreNames<Schema>[] = [
  'playing',
  'finished',
  'summaries',
  'attempts',
  'damaged',
  'meta',
];
const VERSION = 1;
const OPEN_WAIT_MS = 2000;

function createStores(database: Database): void {
  database.createObjectStore('playing', { keyPath: 'id' });
  database.createObjectStore('finished', { keyPath: 'id' });
  database.createObjectStore('summaries');
  database.createObjectStore('attempts', { keyPath: 'date' });
  database.createObjectStore('damaged', { autoIncrement: true });
  database.createObjectStore('meta');
}

export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException('Storage did not answer', 'TimeoutError')), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The database, opened when it is first needed and again whenever the connection has died. */
export class Connection {
  private readonly name: string;
  private opening?: Promise<Database>;

  constructor(name = 'canfield') {
    this.name = name;
  }

  async read<T>(work: (database: Database) => Promise<T>): Promise<T> {
    const database = await this.open();
    try {
      return await work(database);
    } catch (error) {
      // Phones drop the connection of a page in the background, and say so only when it is next used.
      if (!(error instanceof DOMException) || !['InvalidStateError', 'UnknownError'].includes(error.name))
        throw error;
      this.close();
      return work(await this.open());
    }
  }

  /** Runs `work` as one transaction: all of it reaches the disk before this resolves, or none of it does. */
  write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    return this.read(async (database) => {
      const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
      const working = work(transaction).catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw error;
      });
      const [result, done] = await Promise.allSettled([working, transaction.done]);
      if (result.status === 'fulfilled' && done.status === 'fulfilled') return result.value;
      throw (
        transaction.error ?? ((result.status === 'rejected' ? result : done) as PromiseRejectedResult).reason
      );
    });
  }

  close(): void {
    void this.opening?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.opening = undefined;
  }

  private async open(): Promise<Database> {
    const close = (): void => this.close();
    try {
      return await within(
        OPEN_WAIT_MS,
        (this.opening ??= openDB<Schema>(this.name, VERSION, {
          upgrade: createStores,
          blocking: close,
          terminated: close,
        })),
      );
    } catch (error) {
      close();
      throw error;
    }
  }
}
