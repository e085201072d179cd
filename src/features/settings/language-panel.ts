import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Needs } from '../../play/play.ts';
import type { Settings } from '../../storage/settings.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { t } from '../../words/language.ts';
import { capitalised } from '../../words/prose.ts';
import { LANGUAGES } from '../../words/tags.ts';

export const missingLanguage = (): string =>
  t`That language could not be downloaded. It will be taken up when you are online.`;

const ownName = (tag: string): string =>
  capitalised(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag);

/** The choice of a language, each under its own name. */
@customElement('language-panel')
export class LanguagePanel extends Panel {
  static styles = [
    Panel.styles,
    css`
      .row {
        flex-wrap: wrap;
        row-gap: 0;
      }
      .row > span {
        flex: 1 1 auto;
      }
      .field {
        width: auto;
        max-width: 100%;
        min-height: 44px;
        margin: 0;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'preferences'>) {
    super();
  }

  render(): TemplateResult {
    const { preferences } = this.needs;
    const chosen = preferences.settings.language;
    const pick = ({ target }: Event): void =>
      preferences.change({ language: (target as HTMLSelectElement).value as Settings['language'] });
    return html`<label class="row">
      <span>${t`Language`}</span>
      <select class="field" aria-label=${t`Language`} @change=${pick}>
        <option value="device" .selected=${chosen === 'device'}>${t`As this device`}</option>
        ${LANGUAGES.map((tag) => html`<option value=${tag} lang=${tag} .selected=${chosen === tag}>${ownName(tag)}</option>`)}
      </select>
    </label>`;
  }
}
