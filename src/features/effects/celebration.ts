import { computed, signal } from '@preact/signals-core';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Game } from '../../engine/game.ts';
import { FOUNDATIONS } from '../../engine/position.ts';
import type { Needs } from '../../play/play.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { prefersStillness } from '../../ui/table/flights.ts';
import { t } from '../../words/language.ts';

const LANDING_MS = 250;
const SHOW_MS = 3600;

/** The pack leaves the foundations, opens into a turning wheel round the score, and is flung away. */
@customElement('win-celebration')
class WinCelebration extends LitElement {
  static styles = css`
    :host {
      position: fixed;
      inset: 0;
      display: grid;
      place-items: center;
      overflow: hidden;
      animation: appear 0.5s;
      --card: 15vmin;
    }
    :host > * {
      grid-area: 1 / 1;
    }
    p {
      margin: 0;
      font: 600 7vmin/1.2 var(--face);
      text-align: center;
      animation: appear 1.2s;
    }
    b {
      display: block;
      color: var(--glow);
      font-size: 2em;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
  `;

  constructor(
    private readonly game: Game,
    private readonly cardTable: CardTable,
    private readonly done: () => void,
  ) {
    super();
  }

  render(): TemplateResult {
    const { position, score } = this.game;
    const deck = this.cardTable.pileElement('stock')?.view.deck ?? 'bold';
    return html`${position.foundations.flat().map((card, index) => html`<playing-card card=${card} deck=${deck} ?narrow=${index < 51}></playing-card>`)}
      <p aria-hidden="true">${t`You won`}<b>${score.total}</b></p>`;
  }

  protected firstUpdated(): void {
    const starts = FOUNDATIONS.map(
      (id) => this.cardTable.pileElement(id)?.getBoundingClientRect() ?? new DOMRect(),
    );
    this.renderRoot.querySelectorAll('playing-card').forEach((card, index) => {
      const { x, y, width, height } = starts[Math.floor(index / 13)];
      const [left, top] = [x + (width - innerWidth) / 2, y + (height - innerHeight) / 2];
      const at = (turn: number, radius: string): string =>
        `translate(0,0) rotate(${(index / 52) * 360 + turn}deg) translateY(-${radius})`;
      const start = `translate(${left}px,${top}px) rotate(0deg) translateY(0)`;
      const lag = index / 260;
      const flight = card.animate(
        [
          { transform: start },
          { transform: start, offset: lag, easing: 'cubic-bezier(.3,0,.2,1)' },
          { transform: at(-90, '35vmin'), offset: lag + 0.2 },
          { transform: at(0, '35vmin'), offset: 0.84, easing: 'cubic-bezier(.6,-.3,.8,.5)' },
          { transform: at(70, '85vmax') },
        ],
        { duration: SHOW_MS, fill: 'both' },
      );
      if (index === 0) flight.onfinish = this.done;
    });
  }
}

/** Celebrates a win once the table has shown it, and then opens the result. A tap or a key cuts it short. */
export function celebrateWins(
  { table, navigation }: Needs<'table' | 'navigation'>,
  cardTable: CardTable,
): void {
  const isOwed = signal(false);
  let showing: AbortController | undefined;
  const showResult = (): void => {
    showing?.abort();
    if (table.game.status === 'won' && navigation.isClear) navigation.open({ name: 'result' });
  };
  table.listen(({ kind }) => {
    if (kind === 'opened') showing?.abort();
    if (kind !== 'refused') isOwed.value = kind === 'played' && table.game.status === 'won';
  });
  computed(() => isOwed.value && !table.isCatchingUp).subscribe((isDue) => {
    if (!isDue) return;
    if (prefersStillness() || !navigation.isClear) return showResult();
    const element = new WinCelebration(table.game, cardTable, showResult);
    showing = new AbortController();
    showing.signal.onabort = (): void => element.remove();
    element.addEventListener('pointerup', showResult);
    const skip = (event: KeyboardEvent): void => {
      event.preventDefault();
      showResult();
    };
    addEventListener('keydown', skip, { signal: showing.signal, capture: true });
    // The last card lands first.
    const timer = setTimeout(() => document.body.append(element), LANDING_MS);
    showing.signal.addEventListener('abort', () => clearTimeout(timer));
  });
}
