import { computed } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import type { Pile } from '../../engine/position.ts';
import { seenIn } from '../../engine/seen.ts';
import type { Needs } from '../../play/play.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import type { Layout } from '../../ui/table/layout.ts';
import { overlayStyles, ring } from '../../ui/table/marks.ts';
import type { Box } from '../../ui/table/plans.ts';
import { plaque } from '../../ui/theme/surfaces.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { cardName } from '../../words/cards.ts';
import { language, t } from '../../words/language.ts';
import { shownLines, spokenText } from './seat-words.ts';
import { type Seat, type Seats, seatsOf } from './seats.ts';
import { stripOf } from './strips.ts';

/** Rings the cards that would seat a buried reserve card. A slider that is not drawn lets keys and screen readers point. */
@customElement('seat-marks')
export class SeatMarks extends WatchingElement {
  @state() pointedAt?: Card;
  @state() private hasFocus = false;
  readonly #seen = computed(() => {
    const { stock, waste } = seenIn(this.needs.table.game).position;
    return new Set([...stock, ...waste]);
  });

  static styles = [
    baseStyles,
    overlayStyles,
    css`
      .piles {
        --mark: var(--glow);
      }
      .home {
        --mark: var(--played);
        stroke-dasharray: 7 6;
      }
      g {
        stroke: var(--mark);
        stroke-width: clamp(2px, var(--card) / 30, 3.5px);
        filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 1px #000);
      }
      .own {
        --mark: var(--plaque);
        filter: none;
      }
      /* Over the bar above the table, where it covers no card and takes no room from them. */
      .over {
        position: absolute;
        inset: -46px 2px auto;
        z-index: 4;
        display: flex;
      }
      .words {
        display: grid;
        flex: 1;
        place-content: center;
        min-height: 46px;
        max-width: 1400px;
        margin: 0 auto;
        padding: 1px 8px;
        ${plaque}
        font: clamp(0.8125rem, 3.8vmin, 1rem) / 1.17 var(--face);
      }
      p {
        margin: 0;
      }
      p::before {
        content: '';
        display: inline-block;
        width: 0.45em;
        height: 0.6em;
        margin-inline-end: 0.4em;
        border: 2px solid var(--mark);
        border-radius: 3px;
        vertical-align: -0.1em;
      }
      p.home::before {
        border-style: dotted;
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'navigation' | 'table'>,
    private readonly cardTable: CardTable,
  ) {
    super();
    this.slot = 'reserve';
    cardTable.addController({ hostUpdated: () => this.#card && this.requestUpdate() });
  }

  focus(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  /** The shallowest first. */
  get #buried(): Pile {
    const { navigation, table } = this.needs;
    return table.game.rules.reserve === 'open' && !navigation.stage?.scene
      ? table.game.position.reserve.slice(0, -1).reverse()
      : [];
  }

  get #card(): Card | undefined {
    const buried = this.#buried;
    return buried.find((card) => card === this.pointedAt) ?? (this.hasFocus ? buried.at(0) : undefined);
  }

  render(): TemplateResult | typeof nothing {
    const [buried, card, { layout }] = [this.#buried, this.#card, this.cardTable];
    const { game } = this.needs.table;
    if (!layout || buried.length === 0) return nothing;
    const seats = card && seatsOf(card, game.rules, game.position, this.#seen.value);
    const spoken = seats && spokenText(seats, (seat) => !!stripOf(layout, seat.pile, seat.card));
    return html`<input
        class="unseen"
        type="range"
        min="0"
        max=${buried.length - 1}
        .valueAsNumber=${card ? buried.indexOf(card) : 0}
        aria-label=${t`Seats for a buried reserve card`}
        aria-valuetext=${spoken ?? String(cardName(buried[0]))}
        @input=${({ target }: Event) => (this.pointedAt = buried[(target as HTMLInputElement).valueAsNumber])}
        @focus=${() => (this.hasFocus = true)}
        @blur=${this.#blurred}
        @keydown=${this.#keyPressed}
      />${seats ? renderSeats(seats, layout, this.cardTable.letters) : nothing}`;
  }

  #blurred(): void {
    this.hasFocus = false;
    this.pointedAt = undefined;
  }

  /** Up and down go along the reserve here, and not from pile to pile. */
  #keyPressed(event: KeyboardEvent): void {
    if (/^(ArrowUp|ArrowDown|Escape)$/.test(event.key)) event.stopPropagation();
    if (event.key === 'Escape') this.cardTable.pileElement('reserve')?.focus();
  }
}

function renderSeats(found: Seats, layout: Layout, letters?: string): TemplateResult {
  const { card, seats, home, follows } = found;
  const boxOf = (seat: Seat): Box | undefined => stripOf(layout, seat.pile, seat.card);
  const rings = (...boxes: (Box | undefined)[]): unknown => boxes.map((box) => box && ring(box));
  const lines = shownLines(found, (seat) => !!boxOf(seat), letters);
  return html`<svg aria-hidden="true">
      <g class="own">${rings(stripOf(layout, 'reserve', card))}</g>
      <g class="home">${rings(home ? layout.piles[home] : follows && boxOf(follows))}</g>
      <g class="piles">${rings(...seats.map(boxOf))}</g>
    </svg>
    <div class="over" aria-hidden="true" dir=${language.value.dir}>
      <div class="words">
        <p class="piles" .textContent=${lines.piles}></p>
        ${lines.home ? html`<p class="home" .textContent=${lines.home}></p>` : nothing}
      </div>
    </div>`;
}
