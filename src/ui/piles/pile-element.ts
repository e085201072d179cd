import { css, type CSSResultGroup, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import type { Pile, PileId } from '../../engine/position.ts';
import type { Deck } from '../card/faces.ts';
import '../card/playing-card.ts';
import type { PlayingCard } from '../card/playing-card.ts';
import { emit } from '../events.ts';
import type { Placed, Spread } from '../table/layout.ts';

/** A click this soon after a pointer's release is that pointer's own. */
const CLICK_FOLLOWS_MS = 500;

/**
 * What all piles share: one lasting button, named with the pile's contents, and the cards on it.
 * It forms no stacking context, so that a card in flight passes over the other piles.
 *
 * @fires card-grab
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
  };
  private press?: { id: number; card?: Card };
  private releasedAt = -Infinity;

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
      touch-action: none;
      color: var(--on-felt);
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
    playing-card[flying],
    playing-card[held] {
      pointer-events: none;
    }
    playing-card[raised] {
      z-index: 2;
    }
    playing-card[held] {
      z-index: 3;
      will-change: transform;
      box-shadow:
        0 0 0 0.5px #0005,
        0 6px 14px #0005;
    }
    .caption {
      position: absolute;
      top: calc(100% + 2px);
      left: calc(var(--card) / 2);
      translate: -50%;
      font: 500 clamp(10px, var(--card) / 5.6, 13px) / 16px var(--sans);
      white-space: nowrap;
      color: var(--on-felt-soft);
    }
    .caption b {
      color: var(--on-felt);
      font-variant-numeric: tabular-nums;
    }
  `;

  get cardElements(): PlayingCard[] {
    return [...this.renderRoot.querySelectorAll<PlayingCard>('playing-card[card]')];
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

  /** What shows on the empty place. */
  protected renderPlace(): unknown {
    return nothing;
  }

  /** What lies under and beside the face-up cards. */
  protected renderExtras(): unknown {
    return nothing;
  }

  protected onTap(_at: number, card?: Card): void {
    if (card) emit(this, 'card-tap', { pile: this.pile, card });
  }

  protected onActivate(_at: number): void {
    emit(this, 'pile-activate', { pile: this.pile });
  }

  protected willUpdate(): void {
    const { x, y, width, height } = this.view.placed;
    this.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  }

  /** Card elements are reused by place: that is cheaper than keying them, and `repeat` leaves markers behind. */
  render(): TemplateResult {
    const { offsets, across } = this.spread;
    const isCovered = (index: number): boolean =>
      across && index < this.cards.length - 1 && offsets[index + 1] > offsets[index];
    return html`<button
      aria-label=${this.label}
      @pointerdown=${this.pressed}
      @pointerup=${this.released}
      @click=${this.clicked}
      @contextmenu=${this.askedForMenu}
    >
      <svg class="place" viewBox="0 0 100 140" aria-hidden="true">${this.renderPlace()}</svg>
      ${this.renderExtras()}
      ${this.cards.map(
        (card, index) =>
          html`<playing-card
            card=${card}
            .deck=${this.view.deck}
            .narrow=${isCovered(index)}
            .style=${`${across ? 'left' : 'top'}:${offsets[index]}px`}
          ></playing-card>`,
      )}
    </button>`;
  }

  /** Goes by where the cards belong, not where they are drawn, so that a card in flight is no harder to hit. */
  private cardAt({ clientX, clientY }: PointerEvent): Card | undefined {
    const { left, top } = this.getBoundingClientRect();
    const distance = Math.max(0, this.spread.across ? clientX - left : clientY - top);
    return this.cards.findLast((_, index) => this.spread.offsets[index] <= distance);
  }

  private pressed(pointer: PointerEvent): void {
    // VoiceOver presses with a pointer of no size, and its click is the one to answer.
    if (pointer.button !== 0 || pointer.width + pointer.height === 0) return;
    const card = this.cardAt(pointer);
    this.removeAttribute('dragged');
    this.press = { id: pointer.pointerId, card };
    if (card) emit(this, 'card-grab', { pile: this.pile, card, pointer });
  }

  /** Once a drag starts, the table captures the pointer and its release does not come here. */
  private released({ pointerId, timeStamp }: PointerEvent): void {
    const { press } = this;
    this.press = undefined;
    if (press?.id !== pointerId) return;
    this.releasedAt = timeStamp;
    if (!this.hasAttribute('dragged')) this.onTap(timeStamp, press.card);
  }

  private clicked({ detail, timeStamp }: MouseEvent): void {
    if (detail === 0 || (timeStamp - this.releasedAt > CLICK_FOLLOWS_MS && !this.hasAttribute('dragged')))
      this.onActivate(timeStamp);
  }

  /** A finger that rests on a card is about to drag it. */
  private askedForMenu(event: Event): void {
    event.preventDefault();
  }
}
