import { customElement } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { heapLabel } from '../../words/piles.ts';
import { PileElement } from './pile-element.ts';

@customElement('waste-pile')
export class WastePile extends PileElement {
  protected get label(): string {
    const { offsets } = this.spread;
    const showing = this.cards.filter((_, index) => offsets[index] !== offsets[index + 1]);
    return heapLabel(this.pile, this.count, showing);
  }

  protected get placeArt(): string {
    // The place shows for a moment as the fan closes up, and a word there would flicker.
    if (this.count > 0) return '';
    return `<text x="50" y="76" text-anchor="middle" font-size="19" fill="currentColor">${t`Waste`}</text>`;
  }
}
