import { css, type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import type { Pile, PileId } from '../../engine/position.ts';
import { type Deck, INDEX_DEPTH } from '../card/faces.ts';
import '../card/playing-card.ts';
import type { PlayingCard } from '../card/playing-card.ts';
import { emit } from '../events.ts';
import type { Placed, Spread } from '../table/layout.ts';

/** Stands for the cards that a pile holds and does not draw, which show for a moment when those over them fly. */
const BLANK = '<rect x="1" y="1" width="98" height="138" rx="8" fill="var(--paper)"/>';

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
  };
  /** Gives each card its one lasting element, which passes from pile to pile. */
  @property({ attribute: false }) elementOf!: (card: Card) => PlayingCard;
  /** Whether the last press was by a real pointer, whose click has then been answered already. */
  isPointedAt = false;

  static styles: CSSResultGroup = css`
    :host {
      position: absolute;
    }
    button {
      all: unset;
      position: absolute;
      inset: 0;
      border-radius: calc(var(--card) * 0.085);
      cursor: pointer;
      font: inherit;
      color: var(--on-felt);
    }
    button[aria-disabled] {
      cursor: default;
    }
    button:focus-visible {
      outline: 3px solid var(--glow);
      outline-offset: 3px;
    }
    playing-card,
    .place {
      position: absolute;
      top: 0;
      left: 0;
    }
    .place {
      width: var(--card);
      height: calc(var(--card) * 1.4);
      border-radius: inherit;
      background: #0000001c;
      box-shadow: inset 0 0 0 1.5px #ffffff38;
      outline: 1px solid transparent;
      color: var(--on-felt-soft);
    }
    playing-card[card] {
      will-change: transform;
    }
    playing-card[raised],
    playing-card[held] {
      pointer-events: none;
    }
    playing-card[raised] {
      z-index: 2;
    }
    playing-card[held] {
      z-index: 3;
      box-shadow:
        0 0 0 0.5px #0005,
        0 6px 14px #0005;
    }
    /* The name drops on to a hidden second line if there is room only for the count. */
    .caption {
      position: absolute;
      top: calc(100% + 2px);
      display: flex;
      flex-flow: row-reverse wrap;
      align-items: baseline;
      justify-content: center;
      gap: 1em 0.3em;
      width: max-content;
      min-width: var(--card);
      max-width: var(--caption-room);
      height: 1.4em;
      overflow: hidden;
    }
    .right {
      right: 0;
    }
    small {
      color: var(--on-felt-soft);
      font-size: min(1em, var(--caption-room) / 6.2);
    }
  `;

  get cardElements(): PlayingCard[] {
    return this.cards.map(this.elementOf);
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
  }

  render(): TemplateResult {
    return html`<button
      aria-label=${this.label}
      aria-disabled=${this.view.isReadOnly || nothing}
      @click=${this.#clicked}
    >
      <svg
        class="place"
        viewBox="0 0 100 140"
        aria-hidden="true"
        .innerHTML=${this.count > this.cards.length ? BLANK : this.placeArt}
      ></svg>
      ${this.renderSurround()} ${this.cards.map((card, index) => this.#placeCard(card, index))}
    </button>`;
  }

  /** A strip too thin for the whole index gets a smaller one. */
  #placeCard(card: Card, index: number): PlayingCard {
    const { placed, deck, letters } = this.view;
    const { offsets, across } = placed.spread;
    const strip = offsets[index + 1] - offsets[index];
    const fit = strip > 0 && !across ? Math.min(1, strip / placed.width / INDEX_DEPTH[deck]) : 1;
    const element = Object.assign(this.elementOf(card), { deck, letters, narrow: across && strip > 0 });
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
