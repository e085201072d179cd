import { signal } from '@preact/signals-core';
import {
  dropGame,
  findCurrent,
  findStored,
  findUnfinished,
  revive,
  setAsideIfDamaged,
  setCurrent,
} from '../../storage/games.ts';
import { type Saved, saveGame } from '../../storage/save-game.ts';
import { goesOnFrom, snapshotOf, type StoredGame } from '../../storage/stored-game.ts';
import { OpeningError } from '../../words/opening-error.ts';
import { Emitter } from '../emitter.ts';
import { LiveGame } from '../game/live-game.ts';
import type { Store } from './store.ts';

export type GamesEvent = { kind: 'queued'; live: LiveGame } | { kind: 'saved'; live: LiveGame; saved: Saved };

/** What has become of a save, that the player should hear of. */
export type News = 'damaged' | 'newer' | 'unread' | 'demoted' | 'branched' | 'branched-daily';

export const lastPlayedFirst = (a: LiveGame, b: LiveGame): number => b.details.playedAt - a.details.playedAt;

/** Saves and finds games. Those not yet on disk are answered from memory. Its reads throw a StorageError. */
export class SavedGames extends Emitter<GamesEvent> {
  /** Some comes before the table is drawn, or the language is known, and so it is kept. */
  readonly news = signal<readonly News[]>([]);
  readonly #store: Store;
  /** Each game that is waiting to be written, with a token of its latest save. */
  readonly #waiting = new Map<LiveGame, object>();
  /** For a game that has been rewound, the longer record that it has yet to replace. */
  readonly #replaces = new WeakMap<LiveGame, StoredGame>();
  readonly #survivesReload = signal(true);
  #isErased = false;

  constructor(store: Store) {
    super();
    this.#store = store;
    store.watch('erased', () => {
      this.#isErased = true;
      this.#waiting.clear();
    });
  }

  /** Games with actions that have not reached the disk, the last played first. */
  get unsaved(): LiveGame[] {
    return [...this.#waiting.keys()].filter((live) => !live.isBlank).sort(lastPlayedFirst);
  }

  /** False once a copy could not be held, after which a reload would lose what is unsaved. */
  get survivesReload(): boolean {
    return this.#survivesReload.value;
  }

  tell(news: News): void {
    this.news.value = [...this.news.peek(), news];
  }

  isWaiting(live: LiveGame): boolean {
    return this.#waiting.has(live);
  }

  /** Writes a game as it stands. Unless told otherwise, it becomes the one that opens at the next start. */
  save(live: LiveGame, isCurrent = true): void {
    if (this.#isErased || live.isTrial) return;
    const token = {};
    this.#waiting.set(live, token);
    if (this.#store.trouble) this.#hold(live);
    this.emit({ kind: 'queued', live });
    this.#store.enqueue(live, async (database) => {
      const snapshot = snapshotOf(live);
      const saved = await database.write(async (transaction) => {
        const longer = this.#replaces.get(live);
        if (longer) await dropGame(transaction, longer);
        const result = await saveGame(transaction, snapshot);
        if (isCurrent) await setCurrent(transaction, result.details?.id ?? snapshot.stored.id);
        return result;
      });
      this.#replaces.delete(live);
      const isLatest = this.#waiting.get(live) === token;
      if (isLatest) this.#waiting.delete(live);
      if (isLatest || saved.outcome === 'branched') this.#store.unsavedCopies.release(snapshot.stored.id);
      if (saved.details) live.adopt(saved.details);
      this.emit({ kind: 'saved', live, saved });
      if (saved.outcome === 'demoted') this.tell('demoted');
      if (saved.outcome === 'branched') this.tell(live.details.date ? 'branched-daily' : 'branched');
      this.#store.tellOtherTabs({ topic: 'game', id: live.details.id });
    });
  }

  /** Writes a game that has been rewound. Any other save would leave the longer record standing. */
  saveInPlaceOf(longer: LiveGame, rewound: LiveGame): void {
    this.#replaces.set(rewound, snapshotOf(longer).stored);
    this.save(rewound);
  }

  /** Forgets a game that is not worth keeping, such as a blank one. */
  drop(live: LiveGame): void {
    const { stored } = snapshotOf(live);
    this.#waiting.delete(live);
    this.#store.enqueue(live, (database) => database.write((transaction) => dropGame(transaction, stored)));
  }

  /** Holds a copy of all that is unsaved. */
  holdAll(): void {
    for (const live of this.unsaved) this.#hold(live);
    this.#store.holdUnsaved();
  }

  /** The games that the last visit left unsaved, the last played first. Their copies stay until they have been saved. */
  rescued(): LiveGame[] {
    return this.#store.unsavedCopies
      .games()
      .map((one) => new LiveGame(one))
      .sort(lastPlayedFirst);
  }

  /** The game that was on the table last. */
  async current(): Promise<LiveGame | undefined> {
    return this.#readable([await this.#store.read(findCurrent)]).at(0);
  }

  async load(id: string): Promise<LiveGame | undefined> {
    const held = this.unsaved.find((live) => live.details.id === id);
    return (
      held ?? this.#readable([await this.#store.read((transaction) => findStored(transaction, id))]).at(0)
    );
  }

  async loadOrFail(id: string): Promise<LiveGame> {
    const live = await this.load(id);
    if (!live) throw new OpeningError('unreadable');
    return live;
  }

  /** The games in progress, the last played first. Given a rule set, or that and a deal, as `start`, it replays only those. */
  async unfinished(start?: string): Promise<LiveGame[]> {
    const held = this.unsaved;
    const isWanted = ({ record }: StoredGame): boolean => !start || goesOnFrom(String(record), start);
    const stored = ((await this.#store.read(findUnfinished)) as StoredGame[]).filter(isWanted);
    const all = [...this.#readable(stored), ...held.filter((live) => isWanted(snapshotOf(live).stored))];
    return [...new Map(all.map((live) => [live.details.id, live])).values()]
      .filter((live) => live.isUnderWay)
      .sort(lastPlayedFirst);
  }

  #hold(live: LiveGame): void {
    if (!live.isBlank && !this.#store.unsavedCopies.hold(snapshotOf(live).stored))
      this.#survivesReload.value = false;
  }

  #readable(found: unknown[]): LiveGame[] {
    return found
      .filter(Boolean)
      .map(revive)
      .flatMap((loaded) => {
        if ('game' in loaded) return new LiveGame(loaded);
        const { fault, id } = loaded;
        this.#store.enqueue(`damaged ${id}`, (database) =>
          database.write((transaction) => setAsideIfDamaged(transaction, id)),
        );
        this.tell(fault);
        return [];
      });
  }
}
