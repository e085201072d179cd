import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { actions, button } from './controls.ts';
import { Panel } from './panel.ts';
import type { Sharer } from './sharer.ts';

/** Says that the installed app is another player, and copies a `link` for it. Show it where `isApartFromApp()`. */
@customElement('carry-to-app')
export class CarryToApp extends Panel {
  /** The whole address. */
  @property() link = '';
  @property({ attribute: false }) sharer!: Sharer;

  static styles = [
    Panel.styles,
    css`
      :host {
        margin: 12px 0;
        padding: 2px 12px 12px;
        border: 1px solid var(--line);
        border-radius: var(--round-control);
      }
      .actions {
        margin-top: 8px;
      }
    `,
  ];

  render(): TemplateResult {
    return html`<p>
        <b>${t`Is Canfield on your Home Screen?`}</b>
        <small>
          ${t`In this browser you are a different player. Copy the link, open the app, and choose Menu → Friends → Paste a link.`}
        </small>
      </p>
      ${actions(button(t`Copy link`, () => this.sharer.copy(this.link)))}`;
  }
}
