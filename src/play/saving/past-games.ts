import { computed, signal } from '@preact/signals-core';
import { isCounted } from '../../storage/stored-game.ts';
import { readHistory, type Summary } from '../../storage/summaries.ts';
import type { Needs } from '../play.ts';
import { unlessStorage } from './store.ts';

/**
 * The player's other counted games, to hold the one on the table against. They are read once its reserve is all but clear,
 * so that they are ready for a win, and when it is over.
 */
export class PastGames {
  readonly #read = signal<{ id: string; others: readonly Summary[]; hasWonGuided: boolean }>();

  constructor(private readonly needs: Needs<'store' | 'table'>) {
    const { table } = needs;
    const moment = computed(() => {
      const { game, details } = table.live;
      const isNearEnd = game.status !== 'playing' || game.position.reserve.length <= 1;
      return isNearEnd && `${details.id} ${game.status}`;
    });
    moment.subscribe((isDue) => isDue && void this.#load().catch(unlessStorage));
  }

  /** Undefined until they have been read. */
  get others(): readonly Summary[] | undefined {
    const { value } = this.#read;
    return value?.id === this.needs.table.live.details.id ? value.others : undefined;
  }

  /** The guided game is not among the others, as it is not counted. */
  get hasWonGuided(): boolean {
    return !!this.#read.value?.hasWonGuided;
  }

  async #load(): Promise<void> {
    const { store, table } = this.needs;
    const { id } = table.live.details;
    const all = (await readHistory(store)).filter((summary) => summary.id !== id);
    const hasWonGuided = all.some(({ origin, home }) => origin === 'lesson' && home === 52);
    this.#read.value = { id, others: all.filter(isCounted), hasWonGuided };
  }
}
