import { signal } from '@preact/signals-core';
import { addDays, type Day } from '../../daily/dates.ts';
import { type Attempt, attemptOf, isOver, readAttempts } from '../../storage/attempts.ts';
import { type GameWithDetails, isAttempt, snapshotOf } from '../../storage/stored-game.ts';
import { loadedDailyDeal } from '../dealing/daily-deals.ts';
import type { Today } from '../device/today.ts';
import type { SavedGames } from './saved-games.ts';
import type { Store } from './store.ts';

/** Each date's attempt at its daily deal, and so which deals no feature may give away. */
export class Attempts {
  readonly #store: Store;
  readonly #games: SavedGames;
  readonly #today: Pick<Today, 'date'>;
  readonly #byDate = signal<ReadonlyMap<Day, Attempt>>(new Map());
  readonly #hasRead = signal(false);

  constructor(store: Store, games: SavedGames, today: Pick<Today, 'date'>) {
    this.#store = store;
    this.#games = games;
    this.#today = today;
    store.watch('attempts', () => this.load());
    games.listen((event) => {
      if (event.kind === 'queued') this.#note(event.live);
      if (event.kind !== 'saved' || !event.saved.attempt) return;
      this.#put(event.saved.attempt);
      if (games.isWaiting(event.live)) this.#note(event.live);
      store.tellOtherTabs({ topic: 'attempts' });
    });
  }

  get all(): Attempt[] {
    return [...this.#byDate.value.values()];
  }

  /** Until storage has answered, only this visit's attempts are known. */
  get isWhole(): boolean {
    return this.#hasRead.value;
  }

  on(date: Day): Attempt | undefined {
    return this.#byDate.value.get(date);
  }

  isOver(date: Day): boolean {
    return isOver(this.on(date));
  }

  /** The player's deal for a date: that of their attempt, if they have one. */
  dealOn(date: Day): number | undefined {
    return this.on(date)?.deal ?? loadedDailyDeal(date);
  }

  /** The date whose daily deal this is, while the player's attempt at it is not over. */
  guardedDay(deal: number): Day | undefined {
    const { date } = this.#today;
    const begun = this.all.filter((attempt) => !isOver(attempt)).map((attempt) => attempt.date);
    // Tomorrow's deal is already out in the east.
    return [date, addDays(date, 1), ...begun].find((day) => !this.isOver(day) && this.dealOn(day) === deal);
  }

  /** Whether the coach is off for a game, and its deal number kept back. */
  guards({ game, details }: GameWithDetails): boolean {
    return (isAttempt(details) && game.status === 'playing') || this.guardedDay(game.deal) !== undefined;
  }

  async load(): Promise<void> {
    const stored = await this.#store.read(readAttempts);
    this.#byDate.value = new Map(stored.map((attempt) => [attempt.date, attempt]));
    for (const live of this.#games.unsaved) this.#note(live);
    this.#hasRead.value = true;
  }

  /** Shows an attempt as it stands before the write has gone through. */
  #note(live: GameWithDetails): void {
    const attempt = isAttempt(live.details) && attemptOf(snapshotOf(live));
    if (!attempt) return;
    const known = this.on(attempt.date);
    if (!known || (known.id === attempt.id && !isOver(known))) this.#put(attempt);
  }

  #put(attempt: Attempt): void {
    this.#byDate.value = new Map(this.#byDate.peek()).set(attempt.date, attempt);
  }
}
