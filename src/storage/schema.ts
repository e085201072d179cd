import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb';
import type { Day } from '../daily/dates.ts';
import { attemptFromVersion1, identityFromVersion1 } from './version-1.ts';
import { boardsFromVersion2, identityFromVersion2 } from './version-2.ts';

export type MetaKey =
  | 'settings'
  | 'current'
  | 'deals'
  | 'identity'
  | 'boards'
  | 'circles'
  | 'mistakes'
  | 'helped'
  | 'dismissed'
  | 'challenges'
  | 'adviser'
  | 'awaited'
  | 'invitation'
  | 'try'
  | 'own-mistakes'
  | 'course';

/** Values are unknown here: each repository checks its own as it reads them. */
export interface Schema extends DBSchema {
  playing: { key: string; value: unknown };
  finished: { key: string; value: unknown };
  /** In pages, so that tens of thousands read in a moment. */
  summaries: { key: number; value: unknown };
  attempts: { key: Day; value: unknown };
  /** What could not be read, kept as it was found. */
  damaged: { key: number; value: unknown };
  meta: { key: MetaKey; value: unknown };
  /** What is about this device's storage and host, and not the player's. It is the only store that no backup holds. */
  device: { key: 'spare' | 'watched' | 'whole' | 'erased' | 'host' | 'left'; value: unknown };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;
export type Database = IDBPDatabase<Schema>;
export type Writing = Transaction<'readwrite'>;
export type Reading = Transaction<'readonly'> | Writing;

export const STORES: StoreNames<Schema>[] = [
  'playing',
  'finished',
  'summaries',
  'attempts',
  'damaged',
  'meta',
  'device',
];

/**
 * Each step takes the database up one version, so their count is the version. A released step never changes.
 * They run in one transaction, and so may wait for nothing but its requests.
 */
export const UPGRADES: readonly ((transaction: Transaction<'versionchange'>) => unknown)[] = [
  ({ db }): void => {
    db.createObjectStore('playing', { keyPath: 'id' });
    db.createObjectStore('finished', { keyPath: 'id' });
    db.createObjectStore('summaries');
    db.createObjectStore('attempts', { keyPath: 'date' });
    db.createObjectStore('damaged', { autoIncrement: true });
    db.createObjectStore('meta');
  },
  async (transaction): Promise<void> => {
    const [meta, attempts] = [transaction.objectStore('meta'), transaction.objectStore('attempts')];
    const [identity, rows] = await Promise.all([meta.get('identity'), attempts.getAll()]);
    await Promise.all(rows.map((row) => attempts.put(attemptFromVersion1(row, identity))));
    if (identity) await meta.put(identityFromVersion1(identity), 'identity');
  },
  async (transaction): Promise<void> => {
    transaction.db.createObjectStore('device');
    const meta = transaction.objectStore('meta');
    const [identity, boards, attempts] = await Promise.all([
      meta.get('identity'),
      meta.get('boards'),
      transaction.objectStore('attempts').getAll(),
    ]);
    if (identity) await meta.put(identityFromVersion2(identity, attempts), 'identity');
    if (boards) await meta.put(boardsFromVersion2(boards), 'boards');
    // Version 2 could be left with fewer summaries than games. A page that cannot be read has them all made again.
    const summaries = transaction.objectStore('summaries');
    const [pages, count] = await Promise.all([
      summaries.getAll(),
      transaction.objectStore('finished').count(),
    ]);
    if (pages.flat().length < count) await summaries.put('incomplete', 0);
  },
  // Version 4 only shuts out tabs of version 3, which would drop the summaries and challenges of the other layouts.
  (): void => undefined,
];
