import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Notice } from '../../play/notices.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';

/**
 * A line from the game, with any choices. Taps pass through all but its buttons to the cards.
 *
 * @fires dismiss
 */
@customElement('notice-bar')
export class NoticeBar extends LitElement {
  @property({ attribute: false }) notice?: Notice;

  static styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        justify-content: center;
        pointer-events: none;
      }
      section {
        display: grid;
        grid-template-columns: 1fr auto;
        align-items: center;
        max-width: var(--widest, 30rem);
        border: 1px solid #fff2;
        border-radius: 14px;
        background: #15120ff0;
        color: #fff;
        box-shadow: 0 4px 16px #0004;
        font-size: min(0.875rem, 8vmin);
        line-height: 1.3;
      }
      p {
        margin: 5px 0 5px 14px;
      }
      button {
        pointer-events: auto;
      }
      u {
        margin: 0 12px;
      }
      .icon {
        width: 18px;
        vertical-align: middle;
      }
      div {
        display: flex;
        flex-wrap: wrap;
        grid-column: 1 / -1;
        gap: 6px;
        padding: 0 8px 8px;
      }
      div button {
        flex: auto;
        padding: 0 10px;
        border-radius: 9px;
        background-color: #fff2;
        font-weight: 600;
      }
      div button:first-child {
        background-color: var(--glow);
        color: #241a05;
      }
      @media (prefers-reduced-motion: no-preference) {
        section {
          animation: appear 0.15s;
        }
      }
      @keyframes appear {
        from {
          translate: 0 6px;
        }
      }
    `,
  ];

  render(): TemplateResult | typeof nothing {
    if (!this.notice) return nothing;
    const { text, choices, exit } = this.notice;
    return html`<section aria-label="Message">
      <p>${text}</p>
      <button
        aria-label=${exit?.label ?? 'Dismiss'}
        @click=${exit?.run ?? (() => this.dispatchEvent(new Event('dismiss')))}
      >
        ${exit ? html`<u>${exit.label}</u>` : icon(ICONS.close)}
      </button>
      ${choices ? html`<div>${choices.map(({ label, run }) => html`<button @click=${run}>${label}</button>`)}</div>` : nothing}
    </section>`;
  }
}
