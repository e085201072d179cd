import { html, nothing } from 'lit';
import type { App } from '../../app/app.ts';
import { buildInfo } from '../../app/build-info.ts';
import { formatRecord } from '../../engine/notation.ts';
import { sharer } from './sharing.ts';
import { button, type Sheet } from './sheet.ts';

function problemReport({ table, archive, isGuarded }: App): string {
  const { game, details } = table.live;
  return [
    `Canfield ${buildInfo('version')}`,
    `Browser: ${navigator.userAgent}`,
    `Screen: ${innerWidth}×${innerHeight}`,
    `Saving: ${archive.trouble ?? 'working'}`,
    `Settings: ${JSON.stringify(archive.settings)}`,
    `Record: ${isGuarded ? `the daily deal ${details.date ?? ''}, ${game.actions.join(' ')}` : formatRecord(game.record)}`,
  ].join('\n');
}

export const about: Sheet = (context) => {
  const sharing = sharer(context);
  const feedback = buildInfo('feedback');
  return {
    title: 'About',
    render: () => html`
      <p>Canfield ${buildInfo('version')}. Free software under the MIT licence.</p>
      <p>
        There are no accounts, ads or tracking. Your games stay on this device, unless you choose to post a
        daily score.
      </p>
      ${feedback ? html`<p><a href=${feedback} target="_blank" rel="noreferrer">Report a problem or suggest an idea</a></p>` : nothing}
      <div class="actions">
        ${button('Copy a problem report', () => sharing.copy(problemReport(context.app)))}
      </div>
      <p class="soft">It holds the version, your browser, your settings and the present game’s moves.</p>
      ${sharing.render()}
    `,
  };
};
