import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Navigation } from '../../play/navigation/navigation.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { t } from '../../words/language.ts';
import { commentary } from './commentary.ts';
import type { Review } from './review.ts';

/** A card with what the review has to say about the table. Its height is fixed, so the cards keep still. */
@customElement('review-heading')
export class ReviewHeading extends WatchingElement {
  static styles = [
    baseStyles,
    css`
      :host {
        --focus: var(--accent);
        position: relative;
        display: flex;
        flex-direction: column;
        max-width: 44rem;
        margin: 4px max(6px, 50% - 22rem);
        border: 1px solid transparent;
        border-radius: 14px;
        background: var(--sheet);
        color: var(--ink);
        font-size: clamp(0.8125rem, 3.7vw, 1rem);
        line-height: 1.3;
        height: min(12em, 24vh);
      }
      section {
        flex: 1;
        padding: 0.6em 12px;
        border-radius: inherit;
        overflow-y: auto;
        /* A shade at the foot, which the end of the text covers, says that there is more. */
        background:
          linear-gradient(transparent, var(--sheet) 40%) bottom / 100% 28px no-repeat local,
          linear-gradient(transparent, #0004) bottom / 100% 12px no-repeat;
      }
      h2 {
        margin: 0 0 0.2em;
        margin-inline-end: 32px;
        font: 600 1.15em/1.3 var(--face);
      }
      small {
        margin-inline-start: 0.3em;
        color: var(--ink-soft);
        font: 0.82em var(--face);
        white-space: nowrap;
      }
      p {
        margin: 0;
      }
      .about {
        padding-block: 0.5em 0.3em;
        padding-inline: 12px 40px;
        border-bottom: 1px solid var(--line);
        overflow-wrap: anywhere;
        font-size: 0.92em;
      }
      a {
        /* One target, with room for a thumb that takes none from the text. */
        display: inline-block;
        margin-block: -0.5em;
        padding-block: 0.5em;
        color: var(--accent);
        font-weight: 600;
      }
      .mistake h2 {
        color: var(--danger);
      }
      .better h2 {
        color: var(--accent);
      }
      button {
        position: absolute;
        top: -4px;
        inset-inline-end: -2px;
      }
      .icon {
        width: 20px;
        vertical-align: middle;
      }
      @media (min-width: 720px) {
        :host {
          font-size: clamp(0.8125rem, 2.2vh, 1rem);
          height: min(7.7em, 30vh);
        }
      }
    `,
  ];

  constructor(
    private readonly review: Review,
    private readonly navigation: Navigation,
    /** What the game is, if it is someone else's. */
    private readonly about?: () => string,
  ) {
    super();
  }

  protected firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }

  render(): TemplateResult {
    const { review } = this;
    const { title, figure, text, principle, tone = '' } = commentary(review);
    return html`${this.about ? html`<p class="about">${this.about()}</p>` : nothing}
      <section
        role="status"
        tabindex="0"
        class=${tone}
        aria-live=${review.playing && !principle ? 'off' : 'polite'}
      >
        <h2>${title} ${figure ? html`<small>${figure}</small>` : nothing}</h2>
        <p>
          ${text}
          ${principle ? html`<a href="#strategy" @click=${this.#openPrinciple}>${t`Principle: ${principle}.`}</a>` : nothing}
        </p>
      </section>
      <button aria-label=${t`Close review`} @click=${() => this.navigation.back()}>
        ${icon(ICONS.close)}
      </button>`;
  }

  #openPrinciple(event: Event): void {
    event.preventDefault();
    const { played, subject } = this.review;
    this.navigation.open({ name: 'strategy', rules: played.game.rules, principle: subject?.principle });
  }
}
