import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { destination } from '../../engine/actions.ts';
import { type Card, SUITS } from '../../engine/cards.ts';
import { movesOf, refuseMove } from '../../engine/moves.ts';
import {
  cardsIn,
  FOUNDATIONS,
  pileHolding,
  type PileId,
  type Position,
  tableauOf,
} from '../../engine/position.ts';
import { type Rules, turnIn } from '../../engine/rules.ts';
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
import { Deal } from './deal.ts';
import { dim, prefersStillness, shake } from './flights.ts';
import { cardBox, isCramped, type Layout, layOut } from './layout.ts';
import { type Mark, overlayStyles, ring } from './marks.ts';
import { animateFrom, type Before, setOff, setOffTurn, spotsOf } from './motion.ts';
import { LARGE_CARD, type Space } from './plans.ts';
import { type PointerHost, Pointers } from './pointers.ts';

/** The properties on which the layout depends. */
const LAID_OUT_BY = ['space', 'docked', 'opened', 'rules', 'position', 'dealKey', 'leftHanded'];

/**
 * Lays a position out as piles, and animates each change. Its piles' events pass up through it.
 *
 * @slot - what finds its own place on the table, such as a message
 * @slot dock - what the layout gives a place beside the piles
 * @slot reserve - what tells of the reserve, and follows it in the order of focus
 * @fires card-drop
 * @fires table-dealt
 * @fires waste-held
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
  /** A game that is taken up in the middle is simply there, and is not dealt. */
  @property({ type: Boolean }) resumed = false;
  /** The piles can be read, and not played. */
  @property({ type: Boolean }) readOnly = false;
  @property({ type: Boolean }) leftHanded = false;
  /** Whether the piles make room for the dock. */
  @property({ type: Boolean }) docked = false;
  /** With none, the deck suits the size of the cards. */
  @property({ reflect: true }) deck?: Deck;
  @property() letters?: string;
  /** The language's tag. */
  @property() language?: string;
  @state() private space?: Omit<Space, 'mirrored'>;
  /** The pile that has been opened out to be read. */
  @state() private opened?: PileId;
  readonly #sizes = new ResizeObserver(() => this.#measure());
  @state() private lit: readonly PileId[] = [];
  @query('.base') private baseCaption!: HTMLElement;
  @query('.backs') private backs!: HTMLElement;
  layout?: Layout;
  readonly #pointers = new Pointers(this);
  readonly #cards = new Map<Card, PlayingCard>();
  #shown?: Position;
  /** A flight of the move that the table is about to be given. */
  #lead?: Animation;
  #pendingMotion?: Before | 'deal' | 'lay';
  #deal?: Deal;
  /** Whether a game has replaced the one that the page opened with. */
  #hasRedealt = false;

  static styles = [
    overlayStyles,
    css`
      :host {
        display: block;
        position: relative;
        touch-action: var(--touch, none);
        isolation: isolate;
        contain: size layout;
        font: 500 clamp(min(0.75rem, 5vmin), 1.7vmin, 1rem) / 1.4 var(--face);
      }
      :host([deck='print']) {
        font-size: clamp(min(1rem, 5.5vmin), 2.2vmin, 1.25rem);
      }
      .base,
      .dock,
      .veil,
      playing-card {
        position: absolute;
      }
      .base {
        z-index: 2;
        translate: -50%;
        pointer-events: none;
        color: var(--on-felt-soft);
        white-space: nowrap;
      }
      b {
        color: var(--on-felt);
      }
      .backs {
        pointer-events: none;
      }
      playing-card {
        z-index: 5;
      }
      .veil {
        inset: -100vmax;
        z-index: 6;
        background: #000a;
      }
    `,
  ];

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
    this.completeDeal();
    if (!layout || position !== this.#shown || drawingHeld()) return;
    const to = next.stock.length < position.stock.length ? undefined : this.#layOut(next);
    this.#lead = to
      ? setOff(this.#pileElements, { layout, position }, { layout: to, position: next })
      : setOffTurn(this.#pileElements, layout);
    if (this.#lead) holdDrawingFor(this.#lead);
  }

  hasCrampedPile(position: Position): boolean {
    const layout = this.#layOut(position);
    return !!layout && tableauOf(position).some((id) => isCramped(layout, id));
  }

  openOut(pile?: PileId): boolean {
    this.opened =
      pile && this.layout && (pile === this.opened || isCramped(this.layout, pile)) ? pile : undefined;
    return !!this.opened;
  }

  hold(pile?: PileId): boolean {
    const card = this.docked && pile === 'waste' ? this.position.waste.at(-1) : undefined;
    emit(this, 'waste-held', { card });
    return !!card;
  }

  completeDeal(): boolean {
    const isSkipped = this.#hasRedealt && !!this.#deal;
    this.#deal?.complete();
    return isSkipped;
  }

  /** Shows that a card, with those on it, cannot move, or that a pile of face-down cards does nothing. */
  showRefusal(what: Card | 'stock' | 'reserve'): void {
    const isPile = what === 'stock' || what === 'reserve';
    const pile = this.pileElement(isPile ? what : pileHolding(this.position, what));
    if (pile) shake(isPile ? [pile] : pile.elementsFrom(what));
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

  #layOut(position: Position, opened?: PileId): Layout | undefined {
    const { space, leftHanded: mirrored, docked } = this;
    return space && layOut({ ...space, mirrored, docked }, this.rules, position, opened);
  }

  #dealt(): void {
    this.#deal = undefined;
    this.requestUpdate();
  }

  #measure(): void {
    const { width, height } = this.getBoundingClientRect();
    const space = { width, height, caption: this.baseCaption.offsetHeight + 5 };
    if (JSON.stringify(space) !== JSON.stringify(this.space)) this.space = space;
  }

  protected firstUpdated(): void {
    // The bars have been drawn by the next microtask, and the observer would not speak until the next frame.
    queueMicrotask(() => this.#measure());
    for (const part of [this, this.baseCaption]) this.#sizes.observe(part);
  }

  protected willUpdate(changed: PropertyValues): void {
    const { layout } = this;
    const [shown, isNewDeal] = [this.#shown, changed.has('dealKey')];
    if (changed.has('ghosts'))
      for (const [card, element] of this.#cards)
        element.toggleAttribute('ghost', !!this.ghosts?.includes(card));
    if (changed.has('position')) this.opened = undefined;
    const next = LAID_OUT_BY.some((name) => changed.has(name)) && this.#layOut(this.position, this.opened);
    if (!next) return;
    this.completeDeal();
    if (layout && isNewDeal) this.#hasRedealt = true;
    if (!layout || isNewDeal) this.#pendingMotion = this.resumed || prefersStillness() ? 'lay' : 'deal';
    else if (shown && !changed.has('space'))
      this.#pendingMotion = {
        layout,
        position: shown,
        spots: spotsOf(this.#pileElements, layout),
        since: this.#lead?.startTime,
      };
    this.#lead = undefined;
    this.#shown = this.position;
    this.layout = next;
    this.#pointers.followTable(isNewDeal);
    this.style.setProperty('--card', `${next.card}px`);
    this.style.setProperty('--caption-room', `${next.captionRoom}px`);
  }

  protected updated(): void {
    const { layout, position } = this;
    const [motion, piles] = [this.#pendingMotion, this.#pileElements];
    this.#pendingMotion = undefined;
    if (!motion || !layout) return;
    for (const pile of piles) pile.renderNow();
    if (typeof motion === 'object') return animateFrom(motion, piles, { layout, position });
    if (motion === 'deal') this.#deal = new Deal(this.backs, piles, layout, () => this.#dealt());
    emit(this, 'table-dealt', undefined);
  }

  render(): TemplateResult {
    const { layout, position } = this;
    const dock = layout?.dock;
    const under = ({ card, piles: { foundation0: first, foundation3: last } }: Layout): string =>
      `left:clamp(3.6em,${(first.x + last.x + last.width) / 2}px,100% - 3.6em);top:${last.y + last.height + card / 40}px`;
    return html`<div
        class="base"
        dir="auto"
        aria-hidden="true"
        .style=${layout ? under(layout) : 'visibility:hidden'}
      >
        ${t`Base rank`} <b .textContent=${letterOf(position.base, this.letters).replace('T', '10')}></b>
      </div>
      <div class="backs"></div>
      ${layout && this.#renderPiles(layout)} ${this.opened && html`<div class="veil"></div>`}
      <slot></slot>
      ${dock && html`<div class="dock" .style=${`left:${dock.x}px;top:${dock.y}px;width:${dock.width}px;height:${dock.height}px`}><slot name="dock"></slot></div>`}`;
  }

  #renderPiles(layout: Layout): TemplateResult {
    const { position, rules } = this;
    const elementOf = this.#elementOf;
    const isDealing = this.#deal || this.#pendingMotion === 'deal';
    const deck = this.deck ?? (layout.card >= LARGE_CARD ? 'classic' : 'bold');
    const view = (id: PileId): PileElement['view'] => ({
      placed: layout.piles[id],
      count: cardsIn(position, id).length,
      deck,
      letters: this.letters,
      language: this.language,
      isReadOnly: this.readOnly,
      isOpenedOut: id === this.opened,
      isOnRight: layout.piles[id].x > layout.width / 2,
    });
    return html`
      <stock-pile
        pile="stock"
        .view=${view('stock')}
        .elementOf=${elementOf}
        .passesLeft=${rules.passes - position.pass}
        .turn=${rules.turnShrinks ? turnIn(rules, position.pass) : undefined}
        .canTurn=${!refuseMove(rules, position, 'd')}
      ></stock-pile>
      <waste-pile
        pile="waste"
        .view=${view('waste')}
        .elementOf=${elementOf}
        @focus=${({ target }: Event) => (target as Element).matches(':focus-visible') && this.hold('waste')}
        @blur=${() => this.hold()}
      ></waste-pile>
      <reserve-pile
        pile="reserve"
        .view=${view('reserve')}
        .elementOf=${elementOf}
        .isOpen=${rules.reserve === 'open'}
      ></reserve-pile>
      <slot name="reserve"></slot>
      ${tableauOf(position).map((id) => html`<tableau-pile pile=${id} .view=${view(id)} .elementOf=${elementOf} .limit=${rules.pileLimit}></tableau-pile>`)}
      ${FOUNDATIONS.map((id, slot) => html`<foundation-pile pile=${id} .view=${view(id)} .elementOf=${elementOf} .base=${position.base} .suit=${SUITS[slot]}></foundation-pile>`)}
      <svg aria-hidden="true">
        <g class="lit">${[...new Set(this.lit)].map((id) => ring(cardBox(layout, id)))}</g>
      </svg>
      ${this.marks.length > 0 && !isDealing ? html`<move-marks .marks=${this.marks} .layout=${layout} .position=${position} .table=${this}></move-marks>` : nothing}
    `;
  }
}
