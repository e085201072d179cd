import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Card } from '../../engine/cards.ts';
import type { Deck } from '../card/faces.ts';
import '../card/playing-card.ts';
import { baize } from '../theme/surfaces.ts';

/** A few cards on felt, as an illustration. A missing card is drawn face down. */
@customElement('card-figure')
export class CardFigure extends LitElement {
  @property({ attribute: false }) cards: readonly (Card | undefined)[] = [];
  @property() deck: Deck = 'bold';
  @property() letters?: string;
  @property({ type: Boolean }) overlapped = false;

  static styles = css`
    :host {
      --card: 44px;
      direction: ltr;
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 5px;
      margin: 8px 0;
      padding: 12px 8px;
      ${baize};
    }
    :host([overlapped]) playing-card + playing-card {
      margin-left: -27px;
    }
  `;

  render(): TemplateResult[] {
    const { cards, deck, overlapped } = this;
    return cards.map(
      (card, index) =>
        html`<playing-card
          card=${card ?? nothing}
          .deck=${deck}
          .letters=${this.letters}
          .narrow=${overlapped && index < cards.length - 1}
        ></playing-card>`,
    );
  }
}
