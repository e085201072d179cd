import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import { t } from '../../words/language.ts';
import { heapLabel } from '../../words/piles.ts';
import { PileElement } from './pile-element.ts';

@customElement('reserve-pile')
export class ReservePile extends PileElement {
  @property({ type: Boolean }) isOpen = false;

  static styles = [
    PileElement.styles,
    css`
      /* Its own ground, framed in brass. */
      button::before {
        content: '';
        position: absolute;
        inset: -3px -3px calc(-2px - 4 * var(--step));
        border-radius: calc(var(--card) * 0.085 + 3px);
        background: #0005;
        box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--brass) 45%, transparent);
      }
      .heap {
        --edge: var(--back);
        box-shadow: none;
      }
      /* It shows only while it turns over. */
      .top {
        transform: scaleX(0);
      }
    `,
  ];

  /** A buried card cannot be taken up or tapped, which leaves a finger free to slide along an open reserve. */
  cardAt(left: number, top: number): Card | undefined {
    const card = super.cardAt(left, top);
    return card === this.cards.at(-1) ? card : undefined;
  }

  /** A blind reserve has no card to tap, and should still say why it does not play. */
  tap(press: PointerEvent, card?: Card): void {
    if (this.count > 0 && this.cards.length === 0) this.onActivate(press.timeStamp);
    else super.tap(press, card);
  }

  protected get label(): string {
    return heapLabel(this.pile, this.count, this.cards);
  }

  protected renderSurround(): unknown {
    const hidden = this.count - this.cards.length;
    return html`${hidden > 0 ? html`<playing-card class="heap"></playing-card>` : nothing}
    ${this.isOpen ? nothing : html`<playing-card class="top"></playing-card>`}
    ${this.renderCaption(t`Reserve`)}`;
  }
}
