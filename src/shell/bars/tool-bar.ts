import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Tool } from '../../play/navigation/slots.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon } from '../../ui/icons.ts';
import { TIMING } from '../../ui/theme/timing.ts';

/** The icon blinks with the click. A style for the press itself would be drawn first, and cost the tap a frame. */
function press(tool: Tool, { currentTarget }: Event): void {
  (currentTarget as Element).firstElementChild?.animate({ opacity: [0.3, 1] }, TIMING.flight);
  tool.run();
}

/** The buttons under the table. One that is unavailable keeps the focus, and says why when it is pressed. */
@customElement('tool-bar')
export class ToolBar extends LitElement {
  @property({ attribute: false }) tools: readonly Tool[] = [];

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
        min-width: auto;
        padding: 4px 2px;
        font-size: min(0.75rem, 4.1vmin);
        white-space: nowrap;
        font-weight: 600;
      }
      .icon {
        color: var(--brass);
      }
    `,
  ];

  render(): TemplateResult[] {
    return this.tools.map(
      (tool) =>
        html`<button aria-disabled=${!!tool.unavailable} @click=${(event: Event) => press(tool, event)}>
          ${icon(tool.icon)}${tool.label}
        </button>`,
    );
  }
}
