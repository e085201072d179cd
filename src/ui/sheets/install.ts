import { html } from 'lit';
import { icon } from '../icons.ts';
import { SHEET_ICONS } from './icons.ts';
import type { Sheet } from './sheet.ts';

export const install: Sheet = () => ({
  title: 'Install',
  render: () => html`
    <ol>
      <li>Tap Share ${icon(SHEET_ICONS.share)} in the browser’s bar or menu.</li>
      <li>Choose <b>Add to Home Screen</b>.</li>
      <li>Tap <b>Add</b>.</li>
    </ol>
    <p>Safari may clear a site’s games after a week without a visit. The installed app keeps them.</p>
    <p class="soft">
      It starts empty. To bring your games along, export a backup under Your data here, and import it there.
    </p>
  `,
});
