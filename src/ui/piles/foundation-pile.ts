import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type Rank, RANKS, type Suit } from '../../engine/cards.ts';
import { letterOf } from '../../words/cards.ts';
import { foundationLabel } from '../../words/piles.ts';
import { rankGlyph, rankWidth, suitGlyph } from '../card/glyphs.ts';
import { prefersStillness } from '../table/flights.ts';
import { TIMING } from '../theme/timing.ts';
import { PileElement } from './pile-element.ts';

@customElement('foundation-pile')
export class FoundationPile extends PileElement {
  @property({ reflect: true }) base: Rank = 'A';
  @property() suit: Suit = 'C';

  static styles = [
    PileElement.styles,
    css`
      /* Under two cards at rest, a card would only darken their shadow. */
      playing-card:has(+ :not([raised], [held]) + playing-card:not([raised], [held])) {
        visibility: hidden;
      }
      .gleam {
        position: absolute;
        inset: 0;
        z-index: 1;
        border: 2px solid var(--glow);
        border-radius: inherit;
        box-shadow: 0 0 calc(var(--card) / 8) var(--glow);
        opacity: 0;
        pointer-events: none;
      }
    `,
  ];

  /** A ring of gold spreads from a card as it lands, and further from the one that completes its suit. */
  welcome(): void {
    if (prefersStillness()) return;
    const reach = this.count === RANKS.length ? 1.4 : 1.16;
    const duration = TIMING.flight + TIMING.answer;
    const lands = (0.7 * TIMING.flight) / duration;
    this.renderRoot
      .querySelector('.gleam')
      ?.animate({ opacity: [0, 0, 1, 0], scale: [1, 1, 1, reach], offset: [0, lands, lands] }, duration);
  }

  protected renderSurround(): TemplateResult {
    return html`<span class="gleam"></span>`;
  }

  protected get label(): string {
    return foundationLabel(this.pile, this.base, this.count, this.cards.at(-1));
  }

  protected get placeArt(): string {
    const letter = letterOf(this.base, this.view.letters);
    return `${rankGlyph(letter, 50 - 0.75 * rankWidth(letter), 34, 1.5, 3.4)}${suitGlyph(this.suit, 50, 94, 26)}`;
  }
}
