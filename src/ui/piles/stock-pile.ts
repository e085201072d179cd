import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { passesLabel, stockLabel } from '../../words/piles.ts';
import { emit } from '../events.ts';
import { plaque } from '../theme/surfaces.ts';
import { PileElement } from './pile-element.ts';

/** @fires stock-turn */
@customElement('stock-pile')
export class StockPile extends PileElement {
  /** Passes still to come after this one. */
  @property({ type: Number }) passesLeft = Infinity;
  /** How many cards it turns, where that changes from pass to pass. */
  @property({ attribute: false }) turn?: number;
  @property({ type: Boolean }) canTurn = true;

  static styles = [
    PileElement.styles,
    css`
      .heap {
        --edge: var(--back);
      }
      .top {
        box-shadow: none;
        will-change: transform;
      }
      /* A card that already has an animation needs no painting when it sets off. */
      @media (prefers-reduced-motion: no-preference) {
        .top {
          animation: poised 1s paused;
        }
      }
      @keyframes poised {
        to {
          transform: scaleX(0.5);
        }
      }
      .passes,
      .turn {
        position: absolute;
        inset: auto 6% 6%;
        /* Over the card that a hint lifts. */
        z-index: 2;
        padding: 2px 0;
        ${plaque}
        border-radius: 4px;
        box-shadow: none;
        font: 600 min(1em, var(--card) / 5.6) / 1.15 var(--face);
        text-align: center;
      }
      .turn {
        inset: 6% 6% auto;
      }
    `,
  ];

  protected get label(): string {
    return stockLabel(this.count, this.canTurn, this.passesLeft, this.turn);
  }

  protected get placeArt(): string {
    // With endless passes, only a stock and a waste that have been played out cannot turn.
    if (!this.canTurn && this.passesLeft === Infinity) return '';
    const path = this.canTurn ? 'M67 62a19 19 0 1 0 1 14M69 47v16H53' : 'M38 58l24 24M62 58 38 82';
    // It makes way for the count of passes.
    const shift = this.passesLeft < Infinity ? 'translate(10 -21) scale(.8)' : '';
    return `<path d="${path}" transform="${shift}" fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;
  }

  protected renderSurround(): unknown {
    const passes = passesLabel(this.passesLeft, this.canTurn);
    return html`${this.count > 0 ? html`<playing-card></playing-card><playing-card class="top"></playing-card>` : nothing}
    ${this.renderCaption(t`Stock`)}
    ${this.turn && this.count > 0 ? html`<span class="turn" dir="auto" aria-hidden="true" .textContent=${t`turn ${this.turn}`}></span>` : nothing}
    ${passes ? html`<span class="passes" dir="auto" aria-hidden="true" .textContent=${passes}></span>` : nothing}`;
  }

  tap({ timeStamp }: PointerEvent): void {
    this.onActivate(timeStamp);
  }

  protected onActivate(at: number): void {
    emit(this, 'stock-turn', { at });
  }
}
