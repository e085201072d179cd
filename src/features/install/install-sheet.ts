import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isIos } from '../../play/device/platform.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';

/** The steps, for iOS, which has no prompt, and for a browser whose prompt has been declined. */
@customElement('install-sheet')
export class InstallSheet extends Sheet {
  static styles = [
    Sheet.styles,
    css`
      ol,
      li {
        margin: 6px 0;
      }
    `,
  ];

  get heading(): string {
    return t`Install`;
  }

  protected renderBody(): TemplateResult {
    if (!isIos())
      return html`<p>
        ${t`Open the browser’s own menu, and choose “Install” or “Add to Home screen”. Your games come along.`}
      </p>`;
    return html`
      <ol>
        <li>${t`Tap Share in the browser’s bar or menu.`} ${icon(ICONS.share)}</li>
        <li>${t`Choose “Add to Home Screen”.`}</li>
        <li>${t`Tap “Add”.`}</li>
      </ol>
      <p>${t`Safari may clear a site’s games after a week without a visit. The installed app keeps them.`}</p>
      <p class="soft">
        ${t`It starts empty. To bring your games along, export a backup under Settings → Your data here, and import it there.`}
      </p>
    `;
  }
}
