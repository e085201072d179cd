import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cardName } from '../../engine/cards.ts';
import { counted } from '../../engine/text.ts';
import { PileElement } from './pile-element.ts';

@customElement('waste-pile')
export class WastePile extends PileElement {
  protected get label(): string {
    const { offsets } = this.spread;
    const showing = this.cards.filter((_, index) => offsets[index] !== offsets[index + 1]).reverse();
    return this.count === 0
      ? 'Waste empty'
      : `Waste ${counted(this.count, 'card')}: ${showing.map(cardName).join(', over ')}`;
  }

  protected renderExtras(): unknown {
    return this.count > 0 ? undefined : html`<span class="caption" aria-hidden="true">Waste</span>`;
  }
}
