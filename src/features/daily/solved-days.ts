import { computed, signal } from '@preact/signals-core';
import type { Day } from '../../daily/dates.ts';
import type { Needs } from '../../play/play.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { readSolvedDays } from './repository.ts';

/** The dates whose deal has been won in practice. Finding them reads all history, so it waits until they are wanted. */
export class SolvedDays {
  readonly #days = signal<readonly Day[] | undefined>(undefined);

  constructor({ store }: Needs<'store'>, areWanted: () => boolean) {
    const read = async (): Promise<void> => {
      await store.flush();
      this.#days.value = await readSolvedDays(store);
    };
    computed(areWanted).subscribe((wanted) => wanted && void read().catch(unlessStorage));
  }

  /** Undefined until they have been read. */
  get all(): readonly Day[] | undefined {
    return this.#days.value;
  }
}
