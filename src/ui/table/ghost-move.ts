import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { type CardMove, destination, goesHome } from '../../engine/actions.ts';
import { PlayingCard } from '../card/playing-card.ts';
import { TIMING } from '../theme/timing.ts';
import { cardBox, type Layout } from './layout.ts';
import { ASPECT, type Box, STRIP } from './plans.ts';

/** Then it rests, so that an idle table draws nothing. */
const FLIGHTS = 3;

/** A likeness of a card that lies elsewhere on the table. */
@customElement('ghost-card')
export class GhostCard extends PlayingCard {}

/** Likenesses of the cards of a move, which fly to where it would put them, and fade. */
@customElement('ghost-move')
export class GhostMove extends LitElement {
  @property() move!: CardMove;
  @property({ attribute: false }) cards: readonly PlayingCard[] = [];
  @property({ attribute: false }) layout!: Layout;
  @property({ attribute: false }) from!: Box;
  #flight?: Animation;
  /** Where the last flight went, so that it is not made again when other cards move. */
  #course?: string;
  readonly #stop = (): void => this.#flight?.cancel();

  static styles = css`
    :host,
    ghost-card {
      position: absolute;
      top: 0;
      left: 0;
    }
    :host {
      z-index: 5;
      opacity: 0;
      pointer-events: none;
    }
    ghost-card:not(:last-of-type) {
      --body: none;
      --side: none;
      --corner: inline;
    }
  `;

  connectedCallback(): void {
    super.connectedCallback();
    // A player who has begun to act has seen it.
    addEventListener('pointerdown', this.#stop, true);
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('pointerdown', this.#stop, true);
  }

  render(): TemplateResult[] {
    const { cards, from, layout } = this;
    const strip = (from.height - ASPECT * layout.card) / Math.max(1, cards.length - 1);
    return cards.map(
      ({ card, deck, letters, style }, index) =>
        html`<ghost-card
          card=${card ?? ''}
          .deck=${deck}
          .letters=${letters}
          .style=${`top:${index * strip}px;--fit:${style.getPropertyValue('--fit')}`}
        ></ghost-card>`,
    );
  }

  protected updated(): void {
    const { move, from, layout } = this;
    const to = cardBox(layout, destination(move));
    const isOnCard = !goesHome(move) && layout.piles[destination(move)].cards.length > 0;
    const start = `${from.x}px ${from.y}px`;
    const end = `${to.x}px ${to.y + (isOnCard ? STRIP.large * layout.card : 0)}px`;
    const course = `${move} ${start} ${end}`;
    if (course === this.#course) return;
    this.#course = course;
    this.#stop();
    this.#flight = this.animate(
      [
        { translate: start, opacity: 0 },
        { translate: start, opacity: 0.85, offset: 0.1, easing: 'ease-in-out' },
        { translate: end, opacity: 0.75, offset: 0.55 },
        { translate: end, opacity: 0, offset: 0.75 },
        { translate: end, opacity: 0 },
      ],
      { duration: TIMING.ghost, iterations: FLIGHTS },
    );
  }
}
