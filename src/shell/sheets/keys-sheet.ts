import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Shortcut } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { toggle } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { t } from '../../words/language.ts';
import { tAs } from '../../words/prose.ts';

const standingKeys = (): Pick<Shortcut, 'keys' | 'does'>[] => [
  { keys: [t`Tab`, t`Arrows`], does: t`Go from pile to pile` },
  { keys: [t`Enter`, tAs('a key')`Space`], does: t`Play from it, or choose where` },
  { keys: [t`Esc`], does: t`Close or dismiss` },
];

const KEYS_TO_A_LINE = 4;

const renderKey = (key: string, index: number): TemplateResult =>
  html`${index > 0 && index % KEYS_TO_A_LINE === 0 ? html`<br />` : nothing}<kbd
      >${key.length > 1 ? key : key.toUpperCase()}</kbd
    >`;

@customElement('keys-sheet')
export class KeysSheet extends Sheet {
  static styles = [
    Sheet.styles,
    tableStyles,
    css`
      kbd {
        display: inline-block;
        min-width: 1.7em;
        margin-block: 1px;
        margin-inline-start: 3px;
        padding: 1px 5px;
        border: 1px solid var(--line);
        border-radius: 6px;
        background: var(--raised);
        font: inherit;
        text-align: center;
      }
      td:has(:nth-child(3)) {
        white-space: nowrap;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'preferences' | 'slots'>) {
    super();
  }

  get heading(): string {
    return t`Keyboard`;
  }

  protected renderBody(): TemplateResult {
    const { preferences } = this.needs;
    const isOn = preferences.settings.shortcuts;
    return html`${toggle(t`Single-key shortcuts`, isOn, (shortcuts) => preferences.change({ shortcuts }))}
      <table>
        ${[...standingKeys(), ...this.needs.slots.shortcuts.entries].map(
          ({ keys, does }) =>
            html`<tr>
              <th scope="row">${does}</th>
              <td>${keys.map(renderKey)}</td>
            </tr>`,
        )}
      </table>`;
  }
}
