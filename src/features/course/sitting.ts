import { type Signal, signal } from '@preact/signals-core';
import type { LiveGame } from '../../play/game/live-game.ts';
import type { Choice } from '../../play/navigation/notices.ts';
import type { Stage } from '../../play/navigation/routes.ts';
import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import type { Page, PageMaker } from './page.ts';
import { SittingBar, SittingHeading } from './sitting-bars.ts';

export type SittingNeeds = Needs<'navigation' | 'notices' | 'store' | 'table'>;

/** Borrows the table for some positions in turn, and then gives the player's own game back. */
export class Sitting implements Stage {
  readonly heading: Element;
  readonly controls: Element;
  readonly #own: LiveGame;
  readonly #page: Signal<Page>;

  /** `last` is where the last page leads. */
  constructor(
    private readonly needs: SittingNeeds,
    private readonly pages: readonly PageMaker[],
    private readonly last: Choice,
  ) {
    const { navigation, table } = needs;
    this.#own = table.live;
    this.#page = signal(this.#make(0));
    this.heading = new SittingHeading(this, navigation);
    this.controls = new SittingBar(this);
  }

  get page(): Page {
    return this.#page.value;
  }

  get isPlayable(): boolean {
    return this.page.isPlayable;
  }

  get marks(): Stage['marks'] {
    return this.needs.table.isCatchingUp ? [] : this.page.marks;
  }

  close(): void {
    const { notices, store, table } = this.needs;
    this.page.attempt.stop();
    // A link that was followed has put a game of its own on the table.
    if (!table.live.isTrial) return;
    notices.clear();
    table.open(this.#own);
    // Another tab may have played on in it meanwhile.
    store.tellThisTab({ topic: 'game' });
  }

  #make(index: number): Page {
    const next = (): void => {
      this.page.attempt.stop();
      this.#page.value = this.#make(index + 1);
    };
    this.needs.notices.clear();
    return this.pages[index](index + 1 < this.pages.length ? { label: t`Next`, run: next } : this.last);
  }
}
