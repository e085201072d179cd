import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { actions, button } from '../../ui/kit/controls.ts';
import { Panel } from '../../ui/kit/panel.ts';
import type { TaskRunner } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import type { Leaderboard } from './leaderboard.ts';

/** Asks what becomes of the entries that a restore of the server has brought back. Until then nothing is posted to them. */
@customElement('return-panel')
export class ReturnPanel extends Panel {
  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property({ attribute: false }) runTask!: TaskRunner;

  render(): unknown {
    const { leaderboard } = this;
    const { returned, doing } = leaderboard;
    if (!returned || doing === 'removing' || doing === 'answering') return nothing;
    const run = (work: () => Promise<void>) => (): void => this.runTask(() => work().then(() => t`Done.`));
    return html`<p>
        <b
          >${t`You had left the leaderboard, but it was restored, and has you again as ${isolated(returned.name)}.`}</b
        >
        ${t`Leaving again removes that player’s scores and circles, with any that your other devices have added. Joining again posts your later dailies.`}
      </p>
      ${actions(
        button(
          t`Join again`,
          run(() => leaderboard.rejoin(returned)),
          'plain',
        ),
        button(
          t`Leave again`,
          run(() => leaderboard.leaveAgain(returned)),
          'danger',
        ),
      )}`;
  }
}
