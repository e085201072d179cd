import { type Day, isDay } from '../daily/dates.ts';
import { type Attempt, Connection, type MetaKey, within, type Writing } from '../storage/database.ts';
import {
  attemptOf,
  dropBlank,
  isLive,
  type Loaded,
  loadGame,
  loadUnfinished,
  saveGame,
  snapshotOf,
} from '../storage/games.ts';
import { DEFAULT_SETTINGS, readSettings, type Settings } from '../storage/settings.ts';
import { type LiveGame, toStored } from '../storage/stored-game.ts';
import { WriteQueue } from '../storage/write-queue.ts';
import type { Notices } from './notices.ts';
import { Observable } from './observable.ts';

/** `stale`: another tab, or an import, has changed what is stored. `erased`: all of it is gone. */
export type ArchiveEvent = 'stale' | 'refreshed' | 'erased';

const READ_WAIT_MS = 3000;
const UNREADABLE = {
  damaged: 'A saved game could not be read, and has been set aside. Everything else is as it was.',
  newer: 'A game saved by a newer version of Canfield has been left untouched. Update the app to open it.',
};
const OUTDATED =
  'Your games were saved by a newer version of Canfield, and are left untouched. Until the app updates, play is not saved.';

function explain(fault: unknown): string {
  const name = fault instanceof DOMException ? fault.name : '';
  if (name === 'VersionError') return OUTDATED;
  return `Saving has stopped: ${name === 'QuotaExceededError' ? 'storage is full' : 'storage is not available'}. Play on, and keep the app open; it will catch up when it can.`;
}

/** The app's view of what is stored. It answers from memory while storage fails, and keeps tabs in step. */
export class Archive extends Observable<ArchiveEvent> {
  readonly connection: Connection;
  settings: Settings = DEFAULT_SETTINGS;
  attempts = new Map<Day, Attempt>();
  /** Why saving has stopped, if it has. */
  trouble?: string;
  /** Games with actions that have not reached the disk. */
  readonly unsaved = new Set<LiveGame>();
  private unsavedSettings: Partial<Settings> = {};
  private readonly notices: Notices;
  private readonly tabs: BroadcastChannel;
  private readonly queue = new WriteQueue((fault) => this.report(fault));

  constructor(notices: Notices, name = 'canfield') {
    super();
    this.notices = notices;
    this.connection = new Connection(name);
    this.tabs = new BroadcastChannel(name);
    this.tabs.onmessage = ({ data }: MessageEvent<ArchiveEvent>): void => this.emit(data);
  }

  /** Whether only an update will let saving go on. */
  get isOutdated(): boolean {
    return this.trouble === OUTDATED;
  }

  /** Reads the settings, the attempts and one game: the last played unless another is named. */
  async refresh(id?: string): Promise<LiveGame | undefined> {
    const loaded = await this.attempt(async (transaction) => {
      const meta = transaction.objectStore('meta');
      const [settings, current, attempts] = await Promise.all([
        meta.get('settings'),
        meta.get('current'),
        transaction.objectStore('attempts').getAll(),
      ]);
      this.settings = { ...DEFAULT_SETTINGS, ...readSettings(settings), ...this.unsavedSettings };
      this.attempts = new Map(
        attempts.filter((attempt) => isDay(attempt.date)).map((attempt) => [attempt.date, attempt]),
      );
      for (const live of this.unsaved) this.noteAttempt(live);
      return loadGame(transaction, id ?? String(current));
    });
    this.emit('refreshed');
    return this.readable([loaded]).at(0);
  }

  async load(id: string): Promise<LiveGame | undefined> {
    const held = [...this.unsaved].find((live) => live.details.id === id);
    return held ?? this.readable([await this.attempt((transaction) => loadGame(transaction, id))]).at(0);
  }

  /** Every game in progress, the last played first. */
  async unfinished(): Promise<LiveGame[]> {
    const held = [...this.unsaved];
    const stored = this.readable((await this.attempt(loadUnfinished)) ?? []);
    return [...new Map([...stored, ...held].map((live) => [live.details.id, live])).values()]
      .filter(({ game }) => game.status === 'playing' && game.actions.length > 0)
      .sort((a, b) => b.details.playedAt - a.details.playedAt);
  }

  /** Writes a game as it stands, and makes it the one that opens at the next start. */
  save(live: LiveGame): void {
    const { details } = live;
    this.unsaved.add(live);
    this.noteAttempt(live);
    this.queue.add(details.id, async () => {
      const snapshot = snapshotOf(live);
      const count = live.game.actions.length;
      const saved = await this.connection.write(async (transaction) => {
        const result = await saveGame(transaction, snapshot);
        await transaction
          .objectStore('meta')
          .put('written' in result ? result.written.id : details.id, 'current');
        return result;
      });
      if (live.game.actions.length === count) this.unsaved.delete(live);
      if ('written' in saved)
        Object.assign(details, saved.written, { assisted: details.assisted || saved.written.assisted });
      if ('written' in saved && saved.branched) {
        this.notices.show({
          text: `This game was also played in another window. Both are kept${details.date ? '; this one is now practice' : ''}.`,
        });
      }
      if ('ahead' in saved || saved.branched) this.emit('stale');
      this.tabs.postMessage('stale');
    });
  }

  drop(blank: LiveGame): void {
    this.unsaved.delete(blank);
    this.write(blank.details.id, (transaction) => dropBlank(transaction, toStored(blank)));
  }

  change(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    const unsaved = (this.unsavedSettings = { ...this.unsavedSettings, ...changes });
    this.queue.add('settings', async () => {
      await this.connection.write(async (transaction) => {
        const meta = transaction.objectStore('meta');
        await meta.put({ ...Object(await meta.get('settings')), ...unsaved }, 'settings');
      });
      if (this.unsavedSettings === unsaved) this.unsavedSettings = {};
      this.tabs.postMessage('stale');
    });
    this.emit('refreshed');
  }

  /** A stored value, or undefined if there is none or storage fails. */
  recall(key: MetaKey): Promise<unknown> {
    return within(
      READ_WAIT_MS,
      this.connection.read((database) => database.get('meta', key)),
    ).catch(() => undefined);
  }

  keep(key: MetaKey, value: unknown): void {
    this.write(key, (transaction) => transaction.objectStore('meta').put(value, key));
  }

  /** Queues a write, in place of any that is waiting under the same key. */
  write(key: string, work: (transaction: Writing) => Promise<unknown>): void {
    this.queue.add(key, () => this.connection.write(work));
  }

  /** Resolves when all is written, or a write has failed. */
  flush(): Promise<void> {
    return this.queue.flush();
  }

  /** Tells this tab and all others. */
  announce(event: ArchiveEvent): void {
    this.tabs.postMessage(event);
    this.emit(event);
  }

  /** Writes nothing more, so that a page on its way out cannot bring back what was erased. */
  abandon(): void {
    this.queue.close();
    this.unsaved.clear();
  }

  private noteAttempt(live: LiveGame): void {
    const attempt = attemptOf(live);
    const known = attempt && this.attempts.get(attempt.date);
    if (attempt && (known?.id ?? attempt.id) === attempt.id)
      this.attempts.set(attempt.date, { ...known, ...attempt });
  }

  private async attempt<T>(work: (transaction: Writing) => Promise<T>): Promise<T | undefined> {
    try {
      return await within(READ_WAIT_MS, this.connection.write(work));
    } catch (fault) {
      this.report(fault);
      return undefined;
    }
  }

  private readable(loaded: (Loaded | undefined)[]): LiveGame[] {
    const fault = loaded.find((one) => typeof one === 'string');
    if (fault) this.notices.offer('unreadable', { text: UNREADABLE[fault] });
    return loaded.filter(isLive);
  }

  private report(fault?: unknown): void {
    const trouble = fault ? explain(fault) : undefined;
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.notices.offer('storage', trouble ? { text: trouble } : undefined);
    if (trouble) return;
    this.notices.flash('Saving has caught up.');
    this.emit('stale');
  }
}
