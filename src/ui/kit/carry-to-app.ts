import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { actions, button } from './controls.ts';
import { Panel } from './panel.ts';
import { Sharer } from './sharer.ts';
import type { TaskRunner } from './sheet.ts';

/** Says that the installed app is another player, and copies a `link` for it. Show it where `isApartFromApp()`. */
@customElement('carry-to-app')
export class CarryToApp extends Panel {
  /** The whole address. */
  @property() link = '';
  @state() private outcome?: Awaited<ReturnType<Parameters<TaskRunner>[0]>>;
  readonly #sharer = new Sharer((work) => void Promise.resolve(work()).then((said) => (this.outcome = said)));

  static styles = [
    Panel.styles,
    css`
      :host {
        margin: 12px 0;
        padding: 2px 12px 12px;
        border: 1px solid var(--line);
        border-radius: 14px;
      }
      .actions {
        margin-top: 8px;
      }
      [role='status'] {
        margin-bottom: 0;
        font-weight: 600;
      }
      [role='status']:empty {
        margin: 0;
      }
    `,
  ];

  render(): TemplateResult {
    return html`<p>
        <b>${t`Is Canfield on your Home Screen?`}</b>
        <small>
          ${t`In this browser you are a different player. Copy the link, open the app, and choose Menu → Paste a link.`}
        </small>
      </p>
      ${actions(button(t`Copy link`, () => this.#sharer.copy(this.link)))}
      <p role="status">${this.outcome ?? nothing}</p>
      ${this.#sharer.render()}`;
  }
}
