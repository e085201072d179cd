import { type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import type { Pile, PileId } from '../../engine/position.ts';
import { type Deck, INDEX_DEPTH } from '../card/faces.ts';
import '../card/playing-card.ts';
import type { PlayingCard } from '../card/playing-card.ts';
import { emit } from '../events.ts';
import type { Placed, Spread } from '../table/layout.ts';
import { pileStyles } from './pile-styles.ts';

/** A pile looks one step thicker for so many cards that it holds and does not draw, up to a limit. */
const DEPTH = { cardsPerStep: 3, steps: 4 };

/**
 * What all piles share: one lasting button, named with the pile's contents, and the cards on it.
 * It forms no stacking context, so that a card in flight passes over the other piles.
 *
 * @fires card-tap
 * @fires pile-activate
 */
export abstract class PileElement extends LitElement {
  @property() pile: PileId = 'stock';
  /** Where the pile lies and the face-up cards that it draws; how many it holds, drawn or not; and their look. */
  @property({ attribute: false, hasChanged: (a, b) => JSON.stringify(a) !== JSON.stringify(b) }) view!: {
    placed: Placed;
    count: number;
    deck: Deck;
    letters?: string;
    /** So that a change of language names the pile again. */
    language?: string;
    isOnRight: boolean;
    isReadOnly?: boolean;
    /** Whether it lies over the whole table, to be read. */
    isOpenedOut?: boolean;
  };
  /** Gives each card its one lasting element, which passes from pile to pile. */
  @property({ attribute: false }) elementOf!: (card: Card) => PlayingCard;
  /** Whether the last press was by a real pointer, whose click has then been answered already. */
  isPointedAt = false;

  static styles: CSSResultGroup = pileStyles;

  get cardElements(): PlayingCard[] {
    return this.cards.map(this.elementOf);
  }

  /** The back that is seen to turn over, in a pile whose cards lie face down. */
  get topBack(): HTMLElement | null {
    return this.renderRoot.querySelector('.top');
  }

  /** What stands for the cards that it holds and does not draw. */
  get heap(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('.heap')];
  }

  /** A card's element, and those of the cards on it. */
  elementsFrom(card: Card): PlayingCard[] {
    return this.cardElements.slice(this.cards.indexOf(card));
  }

  /** Motion is measured within one frame, so it cannot wait for the usual update. */
  renderNow(): void {
    this.performUpdate();
  }

  focus(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  /** Goes by where the cards belong on the table, not where they are drawn, so that one in flight is no harder to hit. */
  cardAt(left: number, top: number): Card | undefined {
    const { x, y, spread } = this.view.placed;
    const distance = Math.max(0, spread.across ? left - x : top - y);
    return this.cards.findLast((_, index) => spread.offsets[index] <= distance);
  }

  tap(press: PointerEvent, card?: Card): void {
    if (card) emit(this, 'card-tap', { pile: this.pile, card, press });
  }

  protected get cards(): Pile {
    return this.view.placed.cards;
  }

  protected get count(): number {
    return this.view.count;
  }

  protected get spread(): Spread {
    return this.view.placed.spread;
  }

  /** The pile and its contents, for a screen reader. */
  protected abstract get label(): string;

  /** What shows on the empty place, as SVG text. */
  protected get placeArt(): string {
    return '';
  }

  /** What lies under and beside the face-up cards. */
  protected renderSurround(): unknown {
    return nothing;
  }

  /** A count is set as a property, as a page translator replaces the text nodes that a template would keep. */
  protected renderCaption(name: string): TemplateResult {
    return html`<span class="caption ${this.view.isOnRight ? 'right' : ''}" aria-hidden="true"
      ><b .textContent=${String(this.count)}></b><small>${name}</small></span
    >`;
  }

  protected onActivate(_at: number): void {
    emit(this, 'pile-activate', { pile: this.pile });
  }

  protected willUpdate(): void {
    const { x, y, width, height } = this.view.placed;
    this.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    this.toggleAttribute('opened', !!this.view.isOpenedOut);
  }

  render(): TemplateResult {
    return html`<button
      aria-label=${this.label}
      aria-disabled=${this.view.isReadOnly || nothing}
      @click=${this.#clicked}
    >
      <svg class="place" viewBox="0 0 100 140" aria-hidden="true" .innerHTML=${this.placeArt}></svg>
      ${this.#renderDepth()} ${this.renderSurround()}
      ${this.cards.map((card, index) => this.#placeCard(card, index))}
    </button>`;
  }

  /** The edges of the cards that lie squared up under the top one. */
  #renderDepth(): TemplateResult | typeof nothing {
    const { offsets } = this.spread;
    const squared = this.count - offsets.filter((offset) => offset > 0).length - 1;
    const steps = Math.min(DEPTH.steps, Math.ceil(squared / DEPTH.cardsPerStep));
    // It would show as a blank card where all the pile's cards are drawn, and are in the air.
    if (this.count === this.cards.length || steps <= 0) return nothing;
    return html`<span class="heap depth" .style=${`--steps:${steps}`}></span>`;
  }

  /** A strip too thin for the whole index gets a smaller one. */
  #placeCard(card: Card, index: number): PlayingCard {
    const { placed, deck, letters } = this.view;
    const { offsets, across } = placed.spread;
    const strip = offsets[index + 1] - offsets[index];
    const fit = strip > 0 && !across ? Math.min(1, strip / placed.width / INDEX_DEPTH[deck]) : 1;
    const element = Object.assign(this.elementOf(card), { deck, letters });
    element.dataset.covered = strip > 0 ? (across ? 'side' : 'below') : '';
    element.style.translate = `${across ? '' : '0 '}${offsets[index]}px`;
    element.style.setProperty('--fit', String(fit));
    return element;
  }

  #clicked({ detail, timeStamp }: MouseEvent): void {
    if (this.view.isReadOnly) return;
    if (detail === 0 || !this.isPointedAt) this.onActivate(timeStamp);
    this.isPointedAt = false;
  }
}
