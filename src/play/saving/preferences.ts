import { computed } from '@preact/signals-core';
import { DEFAULT_SETTINGS, knownSettings, SETTINGS, type Settings } from '../../storage/settings.ts';
import { KeptValue } from './kept-value.ts';
import type { Store } from './store.ts';

/** The player's settings. */
export class Preferences {
  readonly #changed: KeptValue<Partial<Settings>>;
  readonly #settings = computed(() => ({ ...DEFAULT_SETTINGS, ...knownSettings(this.#changed.value) }));

  constructor(store: Store) {
    this.#changed = new KeptValue(store, SETTINGS);
  }

  get settings(): Readonly<Settings> {
    return this.#settings.value;
  }

  /** None where the table is to choose. */
  get deck(): 'print' | 'classic' | 'bold' | undefined {
    const { largePrint, deck } = this.settings;
    return largePrint ? 'print' : deck === 'fitting' ? undefined : deck;
  }

  load(): Promise<void> {
    return this.#changed.load();
  }

  change(changes: Partial<Settings>): void {
    this.#changed.add(changes);
  }
}
