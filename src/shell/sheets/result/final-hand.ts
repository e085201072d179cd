import { css, html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Card } from '../../../engine/cards.ts';
import '../../../ui/card/playing-card.ts';
import { SLIDE, TIMING } from '../../../ui/theme/timing.ts';

/** Cards held in a fan, which opens as it appears. `--spread` is the angle from one to the next. */
@customElement('final-hand')
export class FinalHand extends LitElement {
  @property({ attribute: false }) cards: readonly Card[] = [];
  @property() letters?: string;

  static styles = css`
    :host {
      display: grid;
      justify-content: center;
      direction: ltr;
    }
    playing-card {
      grid-area: 1 / 1;
      transform-origin: 50% 240%;
      rotate: calc(var(--place) * var(--spread));
    }
    @media (prefers-reduced-motion: no-preference) {
      playing-card {
        animation: open ${2 * TIMING.answer}ms ${unsafeCSS(SLIDE)};
      }
    }
    @keyframes open {
      from {
        rotate: 0deg;
      }
    }
  `;

  render(): TemplateResult[] {
    // In a close fan only the classic deck's index is narrow enough to be whole.
    const last = this.cards.length - 1;
    return this.cards.map(
      (card, index) =>
        html`<playing-card
          card=${card}
          deck=${last > 4 ? 'classic' : 'bold'}
          .narrow=${index < last}
          .letters=${this.letters}
          .style=${`--place:${index - last / 2}`}
        ></playing-card>`,
    );
  }
}
