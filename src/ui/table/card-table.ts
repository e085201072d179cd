import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { destination } from '../../engine/actions.ts';
import { type Card, SUITS } from '../../engine/cards.ts';
import { movesOf, refuseMove } from '../../engine/moves.ts';
import {
  cardsIn,
  FOUNDATIONS,
  pileHolding,
  type PileId,
  pilesOf,
  type Position,
  tableauOf,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { letterOf } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import type { Deck } from '../card/faces.ts';
import { PlayingCard } from '../card/playing-card.ts';
import { drawingHeld, holdDrawingFor } from '../drawing.ts';
import { emit } from '../events.ts';
import '../piles/foundation-pile.ts';
import type { PileElement } from '../piles/pile-element.ts';
import '../piles/reserve-pile.ts';
import '../piles/stock-pile.ts';
import '../piles/tableau-pile.ts';
import '../piles/waste-pile.ts';
import { dim, shake } from './flights.ts';
import { LARGE_CARD, type Layout, layOut } from './layout.ts';
import { type Mark, overlayStyles, ring } from './marks.ts';
import { animateFrom, type Before, setOff, spotsOf } from './motion.ts';
import './move-marks.ts';
import type { Space } from './plans.ts';
import { type PointerHost, Pointers } from './pointers.ts';

/**
 * Lays a position out as piles, and animates each change. Its piles' events pass up through it.
 *
 * @slot - a notice, which is given a place clear of the cards
 * @slot reserve - what tells of the reserve, and follows it in the order of focus
 * @fires card-drop
 * @fires table-dealt
 */
@customElement('card-table')
export class CardTable extends LitElement implements PointerHost {
  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) position!: Position;
  /** When this changes, the cards are dealt afresh and do not fly from where they were. */
  @property({ attribute: false }) dealKey?: unknown;
  @property({ attribute: false }) marks: readonly Mark[] = [];
  /** Cards that only seem to lie where they do, while a plan is shown. */
  @property({ attribute: false }) ghosts?: readonly Card[];
  /** A game that the app opens in the middle of is simply there, and is not dealt. */
  @property({ type: Boolean }) resumed = false;
  /** The piles can be read, and not played. */
  @property({ type: Boolean }) readOnly = false;
  @property({ type: Boolean }) leftHanded = false;
  @property({ type: Boolean, reflect: true }) largePrint = false;
  @property() letters?: string;
  /** The language's tag. */
  @property() language?: string;
  @state() private space?: Omit<Space, 'mirrored' | 'notice'>;
  /** Room that a notice has taken is kept until a move without one, so that no card slides from under a finger. */
  @state() private noticeRoom = 0;
  #noticeHeight = 0;
  readonly #sizes = new ResizeObserver(() => this.#measure());
  @state() private lit: readonly PileId[] = [];
  layout?: Layout;
  readonly #pointers = new Pointers(this);
  readonly #cards = new Map<Card, PlayingCard>();
  #shown?: Position;
  /** A flight of the move that the table is about to be given. */
  #lead?: Animation;
  #pendingMotion?: { before?: Before; still?: boolean };

  static styles = [
    overlayStyles,
    css`
      :host {
        display: block;
        position: relative;
        touch-action: var(--touch, none);
        isolation: isolate;
        contain: size layout;
        font: 500 min(0.75rem, 5vmin) / 1.4 var(--face);
      }
      :host([largePrint]) {
        font-size: min(1rem, 5.5vmin);
      }
      .base,
      .notice {
        position: absolute;
      }
      .base {
        translate: -50%;
        color: var(--on-felt-soft);
        white-space: nowrap;
      }
      b {
        color: var(--on-felt);
      }
      .notice {
        z-index: 4;
        display: flex;
        max-height: 50%;
        pointer-events: none;
      }
      .lit {
        fill: #ffe08a30;
      }
    `,
  ];

  /** The caption of the foundations, and the place of a notice. */
  get #parts(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll('div')];
  }

  get #pileElements(): PileElement[] {
    return [...this.renderRoot.querySelectorAll<PileElement>('[pile]')];
  }

  pileElement(id: PileId): PileElement | undefined {
    return this.#pileElements.find(({ pile }) => pile === id);
  }

  targetsOf(card: Card): PileId[] {
    return movesOf(this.rules, this.position, card).map(destination);
  }

  light(piles: readonly PileId[]): void {
    this.lit = piles;
  }

  /** Sets off the cards that a move takes to other piles, if it is a move from the position on show. */
  setOff(position: Position, next: Position): void {
    const { layout } = this;
    const to = position === this.#shown && !drawingHeld() && this.#layOut(next);
    if (!layout || !to) return;
    this.#lead = setOff(this.#pileElements, { layout, position }, { layout: to, position: next });
    if (this.#lead) holdDrawingFor(this.#lead);
  }

  /** Gives the cards back the room of a notice that the player has closed. */
  reclaimRoom(): void {
    this.noticeRoom = 0;
  }

  /** Shows that a card, with those on it, cannot move, or that the stock cannot turn. */
  showRefusal(what: Card | 'stock'): void {
    const pile = this.pileElement(what === 'stock' ? what : pileHolding(this.position, what));
    if (pile) shake(what === 'stock' ? [pile] : pile.elementsFrom(what));
  }

  /** Shows that a tap on a card was felt, and taken for a repeat of the last. */
  showRepeat(pile: PileId, card: Card): void {
    dim(this.pileElement(pile)?.elementsFrom(card) ?? []);
  }

  readonly #elementOf = (card: Card): PlayingCard => {
    const element = this.#cards.get(card) ?? new PlayingCard();
    if (!element.card) element.setAttribute('card', card);
    this.#cards.set(card, element);
    return element;
  };

  #layOut(position: Position): Layout | undefined {
    const { space, leftHanded: mirrored, noticeRoom: notice } = this;
    return space && layOut({ ...space, mirrored, notice }, this.rules, position);
  }

  #measure(): void {
    const { width, height } = this.getBoundingClientRect();
    const [caption, notice] = this.#parts.map(({ offsetHeight }) => offsetHeight);
    const space = { width, height, caption: caption + 3 };
    this.#noticeHeight = this.layout && notice ? notice + 4 : 0;
    const isResized = JSON.stringify(space) !== JSON.stringify(this.space);
    if (isResized) this.space = space;
    this.noticeRoom = Math.max(this.#noticeHeight, isResized ? 0 : this.noticeRoom);
  }

  protected firstUpdated(): void {
    // The bars have been drawn by the next microtask, and the observer would not speak until the next frame.
    queueMicrotask(() => this.#measure());
    for (const part of [this, ...this.#parts]) this.#sizes.observe(part);
  }

  protected willUpdate(changed: PropertyValues): void {
    const { space, layout } = this;
    const shown = this.#shown;
    if (changed.has('ghosts'))
      for (const [card, element] of this.#cards)
        element.toggleAttribute('ghost', !!this.ghosts?.includes(card));
    if (changed.has('position')) this.noticeRoom = this.#noticeHeight;
    if (
      !space ||
      !['space', 'noticeRoom', 'rules', 'position', 'dealKey', 'leftHanded'].some((name) => changed.has(name))
    )
      return;
    if (!layout || changed.has('dealKey')) this.#pendingMotion = { still: !layout && this.resumed };
    else if (shown && !changed.has('space'))
      this.#pendingMotion = {
        before: {
          layout,
          position: shown,
          spots: spotsOf(this.#pileElements, layout),
          since: this.#lead?.startTime,
        },
      };
    this.#lead = undefined;
    this.#shown = this.position;
    this.layout = layOut(
      { ...space, mirrored: this.leftHanded, notice: this.noticeRoom },
      this.rules,
      this.position,
    );
    this.#pointers.followTable(changed.has('dealKey'));
    this.style.setProperty('--card', `${this.layout.card}px`);
    this.style.setProperty('--caption-room', `${this.layout.captionRoom}px`);
  }

  protected updated(): void {
    const { layout } = this;
    const pendingMotion = this.#pendingMotion;
    const pileElements = this.#pileElements;
    this.#pendingMotion = undefined;
    if (!pendingMotion || !layout) return;
    for (const pile of pileElements) pile.renderNow();
    if (!pendingMotion.still)
      animateFrom(pendingMotion.before, pileElements, { layout, position: this.position });
    if (!pendingMotion.before) emit(this, 'table-dealt', undefined);
  }

  render(): TemplateResult {
    const { layout, space, position } = this;
    const place = (style: (placed: Layout, height: number) => string): string =>
      layout && space ? style(layout, space.height) : 'visibility:hidden';
    const under = ({ piles: { foundation0: first, foundation3: last } }: Layout): string =>
      `left:clamp(3.6em,${(first.x + last.x + last.width) / 2}px,100% - 3.6em);top:${last.y + last.height + 1}px`;
    const onFoot = ({ span: [left, right], foot }: Layout, height: number): string =>
      `left:${left}px;width:${right - left}px;bottom:${height - foot}px`;
    return html`<div class="base" dir="auto" aria-hidden="true" .style=${place(under)}>
        ${t`Base rank`} <b .textContent=${letterOf(position.base, this.letters).replace('T', '10')}></b>
      </div>
      ${layout && this.#renderPiles(layout)}
      <div class="notice" .style=${place(onFoot)}><slot></slot></div>`;
  }

  #renderPiles(layout: Layout): TemplateResult {
    const { position, rules } = this;
    const elementOf = this.#elementOf;
    const deck: Deck = this.largePrint ? 'print' : layout.card >= LARGE_CARD ? 'classic' : 'bold';
    const middle = layout.piles[`tableau${Math.floor((rules.layout.piles - 1) / 2)}`];
    const view = (id: PileId): PileElement['view'] => ({
      placed: layout.piles[id],
      count: cardsIn(position, id).length,
      deck,
      letters: this.letters,
      language: this.language,
      isReadOnly: this.readOnly,
      isOnRight: layout.piles[id].x > middle.x,
    });
    return html`
      <stock-pile
        pile="stock"
        .view=${view('stock')}
        .elementOf=${elementOf}
        .passesLeft=${rules.passes - position.pass}
        .canTurn=${!refuseMove(rules, position, 'd')}
      ></stock-pile>
      <waste-pile pile="waste" .view=${view('waste')} .elementOf=${elementOf}></waste-pile>
      <reserve-pile pile="reserve" .view=${view('reserve')} .elementOf=${elementOf}></reserve-pile>
      <slot name="reserve"></slot>
      ${tableauOf(position).map((id) => html`<tableau-pile pile=${id} .view=${view(id)} .elementOf=${elementOf}></tableau-pile>`)}
      ${FOUNDATIONS.map((id, slot) => html`<foundation-pile pile=${id} .view=${view(id)} .elementOf=${elementOf} .base=${position.base} .suit=${SUITS[slot]}></foundation-pile>`)}
      <svg aria-hidden="true">
        <g class="lit">
          ${pilesOf(position)
            .filter((id) => this.lit.includes(id))
            .map((id) => ring(layout.piles[id]))}
        </g>
      </svg>
      ${this.marks.length > 0 ? html`<move-marks .marks=${this.marks} .layout=${layout} .position=${position}></move-marks>` : nothing}
    `;
  }
}
