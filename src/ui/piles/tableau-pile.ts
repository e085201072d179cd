import { css } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { tableauLabel } from '../../words/piles.ts';
import { PileElement } from './pile-element.ts';

@customElement('tableau-pile')
export class TableauPile extends PileElement {
  /** The most cards that it may hold. */
  @property({ type: Number }) limit = Infinity;

  static styles = [
    PileElement.styles,
    css`
      /* The hollow is a feather as long as the pile may grow, so a full pile is one that fills it. */
      :host([wing]) .place {
        height: var(--bed);
      }
      :host([wing='left']) .place {
        border-bottom-right-radius: 88% calc(var(--card) * 0.8);
      }
      :host([wing='right']) .place {
        border-bottom-left-radius: 88% calc(var(--card) * 0.8);
      }
    `,
  ];

  protected get label(): string {
    return tableauLabel(this.pile, this.cards, this.count >= this.limit);
  }

  protected willUpdate(): void {
    super.willUpdate();
    const { placed, isOnRight } = this.view;
    if (!placed.bed) return this.removeAttribute('wing');
    this.setAttribute('wing', isOnRight ? 'right' : 'left');
    this.style.setProperty('--bed', `${placed.bed}px`);
  }
}
