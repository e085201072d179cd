import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Notice } from '../../play/navigation/notices.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { t } from '../../words/language.ts';

/**
 * A line from the game, with any choices.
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
        flex: 1;
        justify-content: center;
        min-width: 0;
      }
      section {
        display: grid;
        grid-template-columns: 1fr auto;
        align-items: center;
        border: 1px solid #fff2;
        border-radius: 14px;
        background: #15120f;
        color: #fff;
        font: clamp(0.8125rem, 3.6vmin, 0.9375rem) / 1.28 var(--face);
        overflow-y: auto;
        pointer-events: auto;
        touch-action: pan-y;
      }
      p {
        margin: 6px;
        margin-inline: 12px -6px;
      }
      p + button {
        align-self: start;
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
        gap: 4px;
        padding: 0 5px 5px;
      }
      div button {
        flex: 1 1 min-content;
        padding: 0 6px;
        border-radius: 9px;
        background-color: #fff2;
        font-weight: 600;
      }
      div button:first-child:not(.aside) {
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
    return html`<section aria-label=${t`Message`}>
      <p .textContent=${text}></p>
      <button
        aria-label=${exit?.label ?? t`Dismiss`}
        @click=${exit?.run ?? (() => this.dispatchEvent(new Event('dismiss')))}
      >
        ${exit ? html`<u>${exit.label}</u>` : icon(ICONS.close)}
      </button>
      ${choices ? html`<div>${choices.map(({ label, run, isAside }) => html`<button class=${isAside ? 'aside' : ''} @click=${run} .textContent=${label}></button>`)}</div>` : nothing}
    </section>`;
  }
}
