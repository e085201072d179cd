import { computed, signal } from '@preact/signals-core';
import { DAILY_RULES } from '../../daily/candidates.ts';
import type { Day } from '../../daily/dates.ts';
import { dailyDeal } from '../../daily/deals.ts';
import { buildInfo } from '../../play/device/build-info.ts';
import type { Needs } from '../../play/play.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { addKept, readKept } from '../../storage/kept.ts';
import { ADVISER_SCORES } from './repository.ts';

export type AdviserScore = number | 'working' | 'failed';

/** What the adviser scores on each date's deal. It plays one only while its result is on show. */
export class AdviserScores {
  readonly #found = signal<Partial<Record<Day, AdviserScore>>>({});
  #onShow?: AbortController;

  constructor(
    private readonly needs: Needs<'attempts' | 'store'> & Pick<Solvers, 'idleSolver'>,
    dateOnShow: () => Day | undefined,
  ) {
    computed(() => {
      const date = dateOnShow();
      return date && needs.attempts.isOver(date) && date;
    }).subscribe((date) => {
      this.#onShow?.abort();
      this.#onShow = new AbortController();
      if (date && typeof this.#found.peek()[date] !== 'number')
        this.#find(date, this.#onShow.signal).catch(() => this.#note(date, 'failed'));
    });
  }

  /** Undefined until the player's own attempt is over. */
  on(date: Day): AdviserScore | undefined {
    return this.needs.attempts.isOver(date) ? (this.#found.value[date] ?? 'working') : undefined;
  }

  async #find(date: Day, stop: AbortSignal): Promise<void> {
    const { attempts, idleSolver, store } = this.needs;
    const deal = attempts.on(date)?.deal ?? dailyDeal(date);
    // Another release's adviser may play differently.
    const key = `${buildInfo('version')} ${date} ${deal}`;
    this.#note(date, 'working');
    const stored = await store
      .read((transaction) => readKept(transaction, ADVISER_SCORES))
      .catch(unlessStorage);
    const kept = new Map(stored).get(key);
    const score = kept ?? (await idleSolver.ask({ kind: 'autoplay', rules: DAILY_RULES, deal }, stop));
    if (score === undefined) return;
    this.#note(date, score);
    if (kept === undefined)
      store.enqueue(key, (database) =>
        database.write((transaction) => addKept(transaction, ADVISER_SCORES, [[key, score]])),
      );
  }

  #note(date: Day, score: AdviserScore): void {
    this.#found.value = { ...this.#found.peek(), [date]: score };
  }
}
