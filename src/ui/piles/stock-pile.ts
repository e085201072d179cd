import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { passesLabel, stockLabel } from '../../words/piles.ts';
import { emit } from '../events.ts';
import { PileElement } from './pile-element.ts';

/** @fires stock-turn */
@customElement('stock-pile')
export class StockPile extends PileElement {
  /** Passes still to come after this one. */
  @property({ type: Number }) passesLeft = Infinity;
  @property({ type: Boolean }) canTurn = true;

  static styles = [
    PileElement.styles,
    css`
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
      .passes {
        position: absolute;
        inset: auto 3% 7%;
        padding: 2px 0;
        border-radius: 5px;
        background: #14110f;
        color: #fff;
        font: 600 min(1em, var(--card) / 5) / 1.15 var(--face);
        text-align: center;
      }
    `,
  ];

  /** The card that turns over as the stock is turned. Another lies under it. */
  get topCard(): HTMLElement | null {
    return this.renderRoot.querySelector('.top');
  }

  protected get label(): string {
    return stockLabel(this.count, this.canTurn, this.passesLeft);
  }

  protected get placeArt(): string {
    const path = this.canTurn ? 'M67 62a19 19 0 1 0 1 14M69 47v16H53' : 'M38 58l24 24M62 58 38 82';
    return `<path d="${path}" fill="none" stroke="currentColor" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`;
  }

  protected renderSurround(): unknown {
    const passes = passesLabel(this.passesLeft, this.canTurn);
    return html`${this.count > 0 ? html`<playing-card></playing-card><playing-card class="top"></playing-card>` : nothing}
    ${this.renderCaption(t`Stock`)}
    ${passes ? html`<span class="passes" dir="auto" aria-hidden="true" .textContent=${passes}></span>` : nothing}`;
  }

  tap({ timeStamp }: PointerEvent): void {
    this.onActivate(timeStamp);
  }

  protected onActivate(at: number): void {
    emit(this, 'stock-turn', { at });
  }
}
