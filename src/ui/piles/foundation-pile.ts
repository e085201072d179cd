import { svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cardName, type Rank, rankName, type Suit, SUIT_NAMES } from '../../engine/cards.ts';
import { capitalised, counted } from '../../engine/text.ts';
import { rankGlyph, rankWidth, suitGlyph } from '../card/glyphs.ts';
import { PileElement } from './pile-element.ts';

@customElement('foundation-pile')
export class FoundationPile extends PileElement {
  @property({ reflect: true }) base: Rank = 'A';
  @property() suit: Suit = 'C';

  protected get label(): string {
    const top = this.cards.at(-1);
    const state = top
      ? `${counted(this.count, 'card')}: ${cardName(top)}`
      : `empty, starts from the ${rankName(this.base)}`;
    return `${capitalised(SUIT_NAMES[this.suit])} foundation, ${state}`;
  }

  protected renderPlace(): unknown {
    return svg`${rankGlyph(this.base, 50 - 0.75 * rankWidth(this.base), 34, 1.5, 3.4)}${suitGlyph(this.suit, 50, 94, 26)}`;
  }
}
