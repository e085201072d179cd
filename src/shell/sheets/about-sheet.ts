import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatRecord } from '../../engine/notation.ts';
import { buildInfo } from '../../play/device/build-info.ts';
import type { Needs } from '../../play/play.ts';
import { actions, button } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { language, t } from '../../words/language.ts';

type AboutNeeds = Needs<'table' | 'attempts' | 'store' | 'preferences'>;

/* eslint-disable canfield/translated -- A report is for those who mend the app. */
function problemReport({ table, attempts, store, preferences }: AboutNeeds): string {
  const { game, details } = table.live;
  const guarded = `the daily deal ${details.date ?? ''}, ${game.actions.join(' ')}`;
  return [
    `Canfield ${buildInfo('version')}`,
    `Browser: ${navigator.userAgent}`,
    `Screen: ${innerWidth}×${innerHeight}`,
    `Language: ${language.value.tag}`,
    `Saving: ${store.trouble ?? 'working'}`,
    `Settings: ${JSON.stringify(preferences.settings)}`,
    `Record: ${attempts.guards(table.live) ? guarded : formatRecord(game.record)}`,
  ].join('\n');
}
/* eslint-enable canfield/translated */

@customElement('about-sheet')
export class AboutSheet extends Sheet {
  constructor(private readonly needs: AboutNeeds) {
    super();
  }

  get heading(): string {
    return t`About`;
  }

  protected renderBody(): TemplateResult {
    const [version = '', feedback] = [buildInfo('version'), buildInfo('feedback')];
    return html`
      <p>${t`Canfield ${version}. Free software under the MIT licence.`}</p>
      <p>
        ${t`There are no accounts, ads or tracking. Your games stay on this device, unless you choose to post a daily score.`}
      </p>
      <p>
        ${t`The translations were made by a language model, and have not yet been checked by native speakers.`}
      </p>
      ${feedback ? html`<p><a href=${feedback} target="_blank" rel="noreferrer">${t`Report a problem or suggest an idea`}</a></p>` : nothing}
      ${actions(button(t`Copy a problem report`, () => this.sharer.copy(problemReport(this.needs))))}
      <p class="soft">
        ${t`It holds the version, your browser, your settings and the present game’s moves.`}
      </p>
    `;
  }
}
