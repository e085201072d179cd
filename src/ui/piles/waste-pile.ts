import { css, svg } from 'lit';
import { customElement } from 'lit/decorators.js';
import { heapLabel } from '../../words/piles.ts';
import { PileElement } from './pile-element.ts';

@customElement('waste-pile')
export class WastePile extends PileElement {
  static styles = [
    PileElement.styles,
    css`
      /* Three taps in four fly these cards, so they keep their layers. */
      playing-card {
        will-change: transform;
      }
    `,
  ];

  protected get label(): string {
    const { offsets } = this.spread;
    const showing = this.cards.filter((_, index) => offsets[index] !== offsets[index + 1]);
    return heapLabel(this.pile, this.count, showing);
  }

  protected renderPlace(): unknown {
    return svg`<text x="50" y="77" text-anchor="middle" font-size="21" fill="currentColor">Waste</text>`;
  }
}
