import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { capitalised } from '../../engine/text.ts';
import { baseStyles } from '../base-styles.ts';
import { type Command, emit } from '../events.ts';
import { icon, ICONS } from '../icons.ts';

/** Menu lies under the stock, where a slip of the thumb costs nothing. */
const TOOLS = ['undo', 'redo', 'hint', 'new', 'menu'] as const;

/** @fires app-command */
@customElement('tool-bar')
export class ToolBar extends LitElement {
  /** These stay focusable, so that a keyboard does not lose its place. */
  @property({ attribute: false }) unavailable: readonly Command[] = [];

  static styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        justify-content: center;
      }
      button {
        display: flex;
        flex: 0 1 88px;
        flex-direction: column;
        align-items: center;
        justify-content: center;
        gap: 1px;
        padding: 4px 0;
        font-size: min(0.75rem, 7.5vmin);
        font-weight: 600;
      }
      button:active {
        background: #fff2;
      }
    `,
  ];

  render(): TemplateResult[] {
    return TOOLS.map(
      (tool) =>
        html`<button
          aria-disabled=${this.unavailable.includes(tool)}
          @click=${() => emit(this, 'app-command', tool)}
        >
          ${icon(ICONS[tool])}${capitalised(tool)}
        </button>`,
    );
  }
}
