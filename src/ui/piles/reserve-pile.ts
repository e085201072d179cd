import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cardName } from '../../engine/cards.ts';
import { counted } from '../../engine/text.ts';
import { PileElement } from './pile-element.ts';

@customElement('reserve-pile')
export class ReservePile extends PileElement {
  protected get label(): string {
    return this.count === 0
      ? 'Reserve empty'
      : `Reserve ${counted(this.count, 'card')}: ${this.cards.map(cardName).reverse().join(', over ')}`;
  }

  protected renderExtras(): unknown {
    return html`${this.count > this.cards.length ? html`<playing-card .style=${'top:-3px'}></playing-card>` : nothing}
      <span class="caption" aria-hidden="true">Reserve <b>${this.count}</b></span>`;
  }
}
