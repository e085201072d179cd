import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { baseStyles } from '../base-styles.ts';
import { icon, ICONS } from '../icons.ts';
import { plaque } from '../theme/surfaces.ts';
import { WatchingElement } from '../watching-element.ts';
import { t } from '../../words/language.ts';

const DOWN_ICON = 'm6 7 6 6 6-6M6 13l6 6 6-6';
/** In pixels. */
const ROUNDING = 2;

export interface Comment {
  readonly title: string;
  /** What stands beside the title. */
  readonly figure?: string;
  readonly text: string;
  readonly tone?: 'mistake' | 'luck' | 'better';
}

export interface PlaqueContent extends Comment {
  /** A line over it all. */
  readonly about?: string;
  /** What follows the text. */
  readonly link?: TemplateResult;
  /** Whether it changes too fast to be spoken. */
  readonly isQuiet?: boolean;
  readonly exit: { readonly label: string; readonly run: () => void };
}

/**
 * A plaque with what a stage has to say about the table. Its height is fixed, so the cards keep still. That height is
 * a whole number of lines, and a longer comment is turned through a page at a time.
 */
export abstract class StagePlaque extends WatchingElement {
  @state() private isLong = false;
  @query('section') private comment!: HTMLElement;
  #shown = '';
  readonly #resizes = new ResizeObserver(() => (this.isLong = this.#excess > ROUNDING));

  static styles: CSSResultGroup = [
    baseStyles,
    css`
      :host {
        ${plaque};
        --tallest: 21.5vh;
        /* With the title. */
        --lines: 5;
        position: relative;
        display: block;
        max-width: 44rem;
        margin: var(--space-1) max(6px, 50% - 22rem);
        box-sizing: border-box;
        min-height: 86px;
        padding-block: 7px;
        padding-inline: var(--space-3) 34px;
        font-size: clamp(0.8125rem, 3.6vw, 1rem);
        line-height: 1.32em;
      }
      section {
        --room: min(var(--lines) * 1.325em, var(--tallest));
        height: var(--room);
        height: round(down, var(--room), 1lh);
        overflow-y: auto;
        scrollbar-width: none;
      }
      .about + section {
        --room: min(var(--lines) * 1.325em, var(--tallest) - 21px);
      }
      h2 {
        margin: 0;
        font-size: 1.1em;
      }
      h2 span {
        margin-inline-end: 0.2em;
      }
      small {
        display: inline-block;
        color: var(--ink-soft);
        font-size: 0.8em;
        font-weight: 400;
        vertical-align: top;
      }
      p {
        margin: 0;
      }
      .about {
        margin-bottom: var(--space-1);
        padding-bottom: var(--space-1);
        border-bottom: 1px solid var(--rule);
        color: var(--ink-soft);
        overflow-wrap: anywhere;
        font-size: min(0.88em, 4.4vmin);
        line-height: 1.2;
      }
      a {
        color: var(--glow);
        font-weight: 600;
      }
      .mistake h2 {
        color: var(--warning);
      }
      .better h2 {
        color: var(--kept);
      }
      button {
        position: absolute;
        top: -2px;
        inset-inline-end: -4px;
        color: var(--brass);
      }
      .more {
        top: auto;
        bottom: -2px;
        color: var(--glow);
      }
      .icon {
        width: 20px;
        vertical-align: middle;
      }
      @media (min-height: 740px) {
        :host {
          --lines: 6;
        }
      }
      @media (min-width: 720px) {
        :host {
          --lines: 4;
          --tallest: 23.5vh;
          font-size: clamp(0.8125rem, 2.2vh, 1rem);
        }
      }
      @media (forced-colors: active) {
        :host section h2 {
          color: CanvasText;
        }
      }
    `,
  ];

  protected abstract get content(): PlaqueContent;

  protected firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
    // The words may wrap anew without changing, as when the screen turns or the typeface comes.
    for (const part of [this.comment, ...this.comment.children]) this.#resizes.observe(part);
  }

  protected updated(): void {
    const { textContent } = this.comment;
    if (textContent !== this.#shown) this.comment.scrollTop = 0;
    this.#shown = textContent;
  }

  render(): TemplateResult {
    const { about, title, figure, text, link, tone = '', isQuiet, exit } = this.content;
    return html`${about ? html`<p class="about">${about}</p>` : nothing}
      <section role="status" tabindex="0" class=${tone} aria-live=${isQuiet ? 'off' : 'polite'}>
        <h2><span>${title}</span> ${figure ? html`<small>${figure}</small>` : nothing}</h2>
        <p>${text} ${link}</p>
      </section>
      <button aria-label=${exit.label} @click=${exit.run}>${icon(ICONS.close)}</button>
      ${this.isLong ? html`<button class="more" aria-label=${t`Read on`} @click=${this.#turnPage}>${icon(DOWN_ICON)}</button>` : nothing}`;
  }

  /** How far the last line lies below the plaque. `scrollHeight` would add the tails of its letters. */
  get #excess(): number {
    const heightOf = (part: Element): number => part.getBoundingClientRect().height;
    return [...this.comment.children].reduce((sum, part) => sum + heightOf(part), -heightOf(this.comment));
  }

  /** From the last page it goes back to the first. */
  #turnPage(): void {
    const { scrollTop, clientHeight } = this.comment;
    const isAtEnd = scrollTop + ROUNDING >= this.#excess;
    this.comment.scrollTop = isAtEnd ? 0 : Math.min(scrollTop + clientHeight, this.#excess);
  }
}
