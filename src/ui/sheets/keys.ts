import { html } from 'lit';
import { SHORTCUTS } from '../keyboard.ts';
import type { Sheet } from './sheet.ts';

const ALWAYS = [
  { keys: ['Tab', 'Arrows'], does: 'Go from pile to pile' },
  { keys: ['Enter', 'Space'], does: 'Play from it, or choose where' },
  { keys: ['Esc'], does: 'Close or dismiss' },
];

export const keys: Sheet = () => ({
  title: 'Keyboard',
  render: () =>
    html`<table>
      ${[...ALWAYS, ...SHORTCUTS].map(
        (shortcut) =>
          html`<tr>
            <th scope="row">${shortcut.does}</th>
            <td>
              ${shortcut.keys.map((key) => html`<kbd>${key.length > 1 ? key : key.toUpperCase()}</kbd>`)}
            </td>
          </tr>`,
      )}
    </table>`,
});
