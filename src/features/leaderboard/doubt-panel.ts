import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { actions, busy, button } from '../../ui/kit/controls.ts';
import { Panel } from '../../ui/kit/panel.ts';
import type { TaskRunner } from '../../ui/kit/sheet.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { dayName } from '../../words/times.ts';
import type { Answer } from './account.ts';
import type { Leaderboard } from './leaderboard.ts';
import type { Clash, Doubt } from './sync-round.ts';

const renderClash = ({ date, ours, theirs }: Clash): TemplateResult =>
  html`<tr>
    <th scope="row">${dayName(date, { month: 'short', day: 'numeric' })}</th>
    <td>${ours}</td>
    <td>${theirs}</td>
  </tr>`;

/** Asks what must be settled before a backup's player becomes one with this device's. Until then the server is left alone. */
@customElement('doubt-panel')
export class DoubtPanel extends Panel {
  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property({ attribute: false }) runTask!: TaskRunner;

  static styles = [Panel.styles, tableStyles];

  render(): unknown {
    const { doubt, doing } = this.leaderboard;
    if (doing === 'answering') return busy(t`Sending…`);
    if (!doubt) return nothing;
    if (doubt.clashes.length === 0)
      return html`<p>
          <b>${t`A backup that you imported was made by ${isolated(doubt.name)}. Is that you?`}</b>
        </p>
        ${actions(
          this.#button(t`No, someone else’s`, doubt, 'apart'),
          this.#button(t`Yes, it is mine`, doubt, 'own'),
        )}`;
    return html`<p>
        <b>${t`You and the backup have different scores on the leaderboard.`}</b>
        ${t`One player has one score a day. Which should stay? The others are taken down.`}
      </p>
      <table>
        <thead>
          <tr>
            <td></td>
            <th scope="col">${t`This device`}</th>
            <th scope="col">${t`The backup`}</th>
          </tr>
        </thead>
        <tbody>
          ${doubt.clashes.map(renderClash)}
        </tbody>
      </table>
      ${actions(
        this.#button(t`Keep this device’s`, doubt, 'ours'),
        this.#button(t`Keep the backup’s`, doubt, 'theirs'),
        this.#button(t`Keep both, as two players`, doubt, 'apart'),
      )}`;
  }

  #button(label: string, doubt: Doubt, answer: Answer): TemplateResult {
    const settle = (): Promise<string> => this.leaderboard.answer(doubt, answer).then(() => t`Done.`);
    const takesScoresDown = answer === 'ours' || answer === 'theirs';
    return button(label, () => this.runTask(settle), takesScoresDown ? 'danger' : 'plain');
  }
}
