import { signal } from '@preact/signals-core';
import { Connection, DATABASE, probe, type Transactions } from '../../storage/connection.ts';
import { finishErasure } from '../../storage/erasure.ts';
import type { MetaKey, Reading, Writing } from '../../storage/schema.ts';
import { isFull, freeSpareRoom } from '../../storage/spare-room.ts';
import { withTimeout } from '../../storage/timeout.ts';
import { UnsavedCopies } from '../../storage/unsaved-copies.ts';
import { WriteQueue } from '../../storage/write-queue.ts';
import { t } from '../../words/language.ts';
import { Emitter } from '../emitter.ts';

/** Why saving has stopped. `outdated`: the database is from a newer version. */
export type Trouble = 'outdated' | 'full' | 'unavailable';

/** What has changed in storage behind its owner's back. `all` follows an import, an outage or a spell out of sight. */
export interface Change {
  readonly topic: MetaKey | 'game' | 'attempts' | 'all' | 'erased';
  /** Which game. */
  readonly id?: string;
}

const READ_WAIT_MS = 3000;
const TROUBLES: Partial<Record<string, Trouble>> = { VersionError: 'outdated', QuotaExceededError: 'full' };

export class StorageError extends Error {}

export const cannotSave = (cause?: unknown): StorageError =>
  new StorageError(t`That cannot be saved while storage is full or not available`, { cause });

/** The app's way to the database: it queues writes, knows when they fail, and carries news between tabs. */
export class Store implements Transactions {
  readonly unsavedCopies: UnsavedCopies;
  /** What is yet to be added to each value in `meta`. */
  readonly unsaved = new Map<MetaKey, unknown>();
  /** Whether there is no room left but the spare room. */
  readonly isNearlyFull = signal(false);
  readonly #connection: Connection;
  readonly #state = signal<Trouble>();
  readonly #changes = new Emitter<Change>();
  readonly #tabs: BroadcastChannel;
  readonly #queue = new WriteQueue((fault) => this.#report(fault));
  #isErased = false;

  constructor(name = DATABASE) {
    this.unsavedCopies = new UnsavedCopies(name);
    this.#connection = new Connection(name, (database) => finishErasure(database, this.unsavedCopies));
    this.#tabs = new BroadcastChannel(name);
    this.#tabs.onmessage = ({ data }: MessageEvent<Change>): void => this.#changes.emit(data);
    // A page on its way out must not bring back what was erased.
    this.watch('erased', () => {
      this.#isErased = true;
      this.#queue.close();
      this.unsavedCopies.clear();
    });
  }

  get trouble(): Trouble | undefined {
    return this.#state.value;
  }

  /**
   * Throws a StorageError if it fails, which is never to be taken for an empty store. Only storage's first answer is
   * timed, so a long read may take its time, and one value that cannot be read does not pass for an outage.
   */
  async read<T>(work: (transaction: Reading) => Promise<T>): Promise<T> {
    let onAnswer = (): void => undefined;
    const answer = new Promise<void>((resolve) => (onAnswer = resolve));
    const reading = this.#connection.read(async (transaction) => {
      const [answered, result] = [probe(transaction).then(onAnswer), Promise.resolve(transaction).then(work)];
      await Promise.allSettled([answered, result]);
      return result;
    });
    try {
      await withTimeout(READ_WAIT_MS, Promise.race([answer, reading])).catch((fault: unknown) => {
        this.#report(fault);
        // The queue tries until storage answers, and then everyone reads again.
        this.enqueue('probe', (database) => database.read(probe));
        throw fault;
      });
      return await reading;
    } catch (cause) {
      throw new StorageError(t`What is saved cannot be read just now, as storage is not available`, {
        cause,
      });
    }
  }

  /** Writes now, and throws a StorageError if it cannot. Play uses `enqueue`, which holds on to what fails. */
  write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
    return this.#connection.write(work).catch((cause: unknown) => {
      throw cannotSave(cause);
    });
  }

  /** Queues a job, in place of any that is waiting under the same key. */
  enqueue(key: string | object, job: (database: Transactions) => Promise<unknown>): void {
    const connection = this.#connection;
    this.#queue.add(key, () =>
      job(connection).catch(async (fault: unknown) => {
        if (!isFull(fault) || !(await connection.write(freeSpareRoom))) throw fault;
        this.isNearlyFull.value = true;
        return job(connection);
      }),
    );
  }

  /** Holds a copy of what is `unsaved`. */
  holdUnsaved(): void {
    if (!this.#isErased) for (const [key, part] of this.unsaved) this.unsavedCopies.holdPart(key, part);
  }

  /** Resolves when all is written, or a write has failed. */
  flush(): Promise<void> {
    return this.#queue.flush();
  }

  /** Hears of a topic, and of `all` too unless the topic is `erased`. */
  watch(topic: Change['topic'], listener: (change: Change) => unknown): void {
    this.#changes.listen((change) => {
      if (change.topic !== topic && (change.topic !== 'all' || topic === 'erased')) return;
      // A read that fails is followed by `all` once storage is back.
      Promise.resolve(listener(change)).catch(unlessStorage);
    });
  }

  tellOtherTabs(change: Change): void {
    this.#tabs.postMessage(change);
  }

  tellThisTab(change: Change): void {
    this.#changes.emit(change);
  }

  tellAllTabs(change: Change): void {
    this.tellOtherTabs(change);
    this.tellThisTab(change);
  }

  #report(fault?: unknown): void {
    const before = this.#state.peek();
    this.#state.value = fault ? (TROUBLES[(fault as Error).name] ?? 'unavailable') : undefined;
    if (before && !fault) this.tellThisTab({ topic: 'all' });
  }
}

/** For work that may wait until storage is back: its failure has been reported already. */
export function unlessStorage(error: unknown): undefined {
  if (!(error instanceof StorageError)) throw error;
}
