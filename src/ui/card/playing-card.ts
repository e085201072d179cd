import { css, type PropertyValues, ReactiveElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import { BACK, type Deck, face } from './faces.ts';

/**
 * One card, `--card` wide. Without a `card` it lies face down, and nothing says which it is.
 *
 * @cssprop --fit - the share of its size that the index may have
 * @cssprop --body - `none` on a covered card, which then shows only its index
 * @cssprop --corner - `inline` on a card covered from below, which then shows its suit at the top right in any deck
 * @cssprop --side - the display of the suit under the rank, which is `inline` on a card covered from the side,
 *   and `none` on one covered from below
 */
@customElement('playing-card')
export class PlayingCard extends ReactiveElement {
  @property() card?: Card;
  @property() deck: Deck = 'bold';
  /** Covered from the side. */
  @property({ type: Boolean, reflect: true }) narrow = false;
  /** As `courtLetters` gives them. */
  @property() letters?: string;

  static styles = css`
    :host {
      display: block;
      contain: strict;
      width: var(--card);
      height: calc(var(--card) * 1.4);
      border-radius: calc(var(--card) * 0.085);
      fill: var(--paper);
      color: var(--back);
      /* Drawn in from the sides, where the shadows of a whole pile would add up. */
      box-shadow:
        0 -1px 3px -1px #2a1a0a40,
        0 2px 4px -2px #0009;
      forced-color-adjust: none;
    }
    :host([card$='C']) {
      color: var(--clubs);
    }
    :host([card$='D']) {
      color: var(--diamonds);
    }
    :host([card$='H']) {
      color: var(--hearts);
    }
    :host([card$='S']) {
      color: var(--spades);
    }
    :host([card$='D']),
    :host([card$='H']) {
      fill: var(--red-paper);
    }
    :host([card][ghost]) {
      fill: #dff1ff;
      outline: 2px dashed #2a7fc4;
      outline-offset: -2px;
    }
    :host([narrow]) {
      --body: none;
      --side: inline;
    }
    .rank,
    .suit,
    .side {
      scale: var(--fit, 1);
    }
    .suit {
      transform-origin: 100px 0;
    }
    /* Beside true pips it would be taken for one of them. */
    .suit .spare {
      display: var(--corner, none);
    }
    .side {
      display: var(--side, none);
    }
    .side.classic {
      display: var(--side, inline);
    }
    .body {
      display: var(--body, inline);
    }
    /* Half of the stroke is clipped, which leaves a hairline at any size. */
    .paper {
      stroke: #8a755080;
      stroke-width: 1.5px;
      vector-effect: non-scaling-stroke;
    }
    .ground {
      fill: #e9b43e22;
    }
    .frame {
      fill: none;
      stroke: currentColor;
      stroke-width: 0.7;
    }
    /* Little of the robe shows at half length, so the ground and the frame tell the colour. */
    .bold .ground {
      fill: currentColor;
      fill-opacity: 0.17;
    }
    .bold .frame {
      stroke-width: 1.8;
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
      pointer-events: none;
    }
  `;

  /** A picture that fails to come is taken away, or the browser would draw its sign for one across the card. */
  protected firstUpdated(): void {
    this.renderRoot.addEventListener('error', ({ target }) => (target as Element).remove(), true);
  }

  /** The paper is drawn, as a browser that forces pages dark would blacken a background, and hide the black suits. */
  protected update(changed: PropertyValues): void {
    super.update(changed);
    if (this.hasUpdated && changed.size === 1 && changed.has('narrow')) return;
    const art = this.card ? face(this.card, this.deck, this.letters) : BACK;
    (this.renderRoot as ShadowRoot).innerHTML =
      `<svg viewBox="0 0 100 140" aria-hidden="true"><rect class="paper" width="100" height="140" rx="8.5"/>${art}</svg>`;
  }
}
