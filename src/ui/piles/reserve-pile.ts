import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import { t } from '../../words/language.ts';
import { heapLabel } from '../../words/piles.ts';
import { PileElement } from './pile-element.ts';

@customElement('reserve-pile')
export class ReservePile extends PileElement {
  static styles = [
    PileElement.styles,
    css`
      button::before,
      .edges {
        content: '';
        position: absolute;
        border-radius: inherit;
      }
      /* Its own ground. */
      button::before {
        inset: -8px -4px -3px;
        border-radius: calc(var(--card) * 0.085 + 4px);
        background: #0004;
        box-shadow: inset 0 0 0 1px #ffd77299;
      }
      .edges {
        width: var(--card);
        height: 30px;
        background: repeating-linear-gradient(var(--paper) 0 1px, var(--back) 0 2px);
      }
    `,
  ];

  /** A buried card cannot be taken up or tapped, which leaves a finger free to slide along an open reserve. */
  cardAt(left: number, top: number): Card | undefined {
    const card = super.cardAt(left, top);
    return card === this.cards.at(-1) ? card : undefined;
  }

  protected get label(): string {
    return heapLabel(this.pile, this.count, this.cards);
  }

  protected renderSurround(): unknown {
    const hidden = this.count - this.cards.length;
    const heap = html`<span class="edges" .style=${`top:${-2 * Math.ceil(hidden / 4)}px`}></span
      ><playing-card></playing-card>`;
    return html`${hidden > 0 ? heap : nothing} ${this.renderCaption(t`Reserve`)}`;
  }
}
