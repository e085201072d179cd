import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isIos } from '../../play/device.ts';
import { icon } from '../../ui/icons.ts';
import { KIT_ICONS } from '../../ui/kit/icons.ts';
import { Sheet } from '../../ui/kit/sheet.ts';

/** The steps, for iOS, which has no prompt, and for a browser whose prompt has been declined. */
@customElement('install-sheet')
export class InstallSheet extends Sheet {
  readonly heading = 'Install';

  static styles = [
    Sheet.styles,
    css`
      ol,
      li {
        margin: 6px 0;
      }
    `,
  ];

  protected renderBody(): TemplateResult {
    if (!isIos())
      return html`<p>
        Open the browser’s own menu, and choose <b>Install</b> or <b>Add to Home screen</b>. Your games come
        along.
      </p>`;
    return html`
      <ol>
        <li>Tap Share ${icon(KIT_ICONS.share)} in the browser’s bar or menu.</li>
        <li>Choose <b>Add to Home Screen</b>.</li>
        <li>Tap <b>Add</b>.</li>
      </ol>
      <p>Safari may clear a site’s games after a week without a visit. The installed app keeps them.</p>
      <p class="soft">
        It starts empty. To bring your games along, export a backup under Your data here, and import it there.
      </p>
    `;
  }
}
