import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Choice, Notice } from '../../play/navigation/notices.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { TableMessage } from '../../ui/table/table-message.ts';
import { plaque } from '../../ui/theme/surfaces.ts';
import { TIMING } from '../../ui/theme/timing.ts';
import { t } from '../../words/language.ts';

const renderChoice = ({ label, run, isAside }: Choice): TemplateResult =>
  html`<button class=${isAside ? 'aside' : ''} @click=${run} .textContent=${label}></button>`;

/**
 * A line from the game, with any choices.
 *
 * @fires dismiss
 * @fires unfold
 */
@customElement('notice-bar')
export class NoticeBar extends TableMessage {
  @property({ attribute: false }) notice?: Notice;

  static styles = [
    baseStyles,
    TableMessage.styles,
    css`
      section {
        ${plaque}
        position: relative;
        flex: 1;
        min-width: 0;
        font: min(7vmin, clamp(var(--text-small), 3.7vmin, 1rem)) / 1.3 var(--face);
        overflow: hidden auto;
        scrollbar-width: thin;
        overflow-wrap: anywhere;
        touch-action: pan-y;
      }
      p {
        display: flow-root;
        align-content: center;
        min-height: 42px;
        margin: 0;
        padding: var(--space-2) var(--space-3);
      }
      /* The text runs on under the cross, which a finger needs more room for than the eye does. */
      .exit {
        float: right;
        margin: -12px -12px calc(1.3em - 34px);
        margin-inline-start: -6px;
        color: var(--on-felt-soft);
      }
      :host([dir='rtl']) .exit {
        float: left;
      }
      /* It takes a line's height in the text, and a finger's under it. */
      .more {
        margin: -15px 0;
        color: var(--glow);
        font-weight: 600;
        text-align: start;
      }
      /* Their edges lie over the text. */
      p button {
        border: 0;
        white-space: nowrap;
      }
      u {
        margin-inline: var(--space-4) var(--space-3);
      }
      .icon {
        width: 16px;
        vertical-align: middle;
      }
      /* The choices stay in view while long text scrolls. */
      div {
        position: sticky;
        bottom: 0;
        background: var(--plaque);
        display: flex;
        flex-wrap: wrap;
        gap: var(--space-1);
        padding: 2px 6px 6px;
      }
      div button {
        flex: 1 1 min-content;
        padding: 0 var(--space-2);
        border: 1px solid #d9b96c55;
        border-radius: 5px;
        font-weight: 600;
        line-height: 1.15;
        overflow-wrap: normal;
      }
      div button:first-child:not(.aside) {
        background-color: var(--glow);
        color: var(--on-glow);
      }
      @media (prefers-reduced-motion: no-preference) {
        section {
          animation: appear ${TIMING.appear}ms;
        }
      }
      @keyframes appear {
        from {
          transform: translateY(4px);
        }
      }
    `,
  ];

  protected get about(): Notice['about'] {
    return this.notice && (this.notice.about ?? []);
  }

  render(): TemplateResult | typeof nothing {
    if (!this.notice) return nothing;
    const { text, more, choices, exit } = this.notice;
    const tell = (name: string) => (): boolean => this.dispatchEvent(new Event(name));
    return html`<section aria-label=${t`Message`}>
        <p>
          <button class="exit" aria-label=${exit?.label ?? t`Dismiss`} @click=${exit?.run ?? tell('dismiss')}>
            ${exit ? html`<u>${exit.label}</u>` : icon(ICONS.close)}
          </button>
          <span .textContent=${text}></span>
          ${more && html`<button class="more" @click=${tell('unfold')}>${t`More`}</button>`}
        </p>
        ${choices?.length ? html`<div>${choices.map(renderChoice)}</div>` : nothing}
      </section>
      <i></i>`;
  }
}
