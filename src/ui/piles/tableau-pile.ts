import { customElement } from 'lit/decorators.js';
import { cardName } from '../../engine/cards.ts';
import { slotOf } from '../../engine/position.ts';
import { counted } from '../../engine/text.ts';
import { PileElement } from './pile-element.ts';

@customElement('tableau-pile')
export class TableauPile extends PileElement {
  protected get label(): string {
    const state =
      this.count === 0
        ? 'empty'
        : `${counted(this.count, 'card')}: ${this.cards.map(cardName).reverse().join(', on ')}`;
    return `Pile ${slotOf(this.pile) + 1}, ${state}`;
  }
}
