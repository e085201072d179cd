import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DAYS_OPEN } from '../../daily/api.ts';
import { isAtFormerDeal } from '../../daily/deals.ts';
import { type Attempt, isRanked } from '../../storage/attempts.ts';
import { actions, busy, button } from '../../ui/kit/controls.ts';
import { Panel } from '../../ui/kit/panel.ts';
import type { TaskRunner } from '../../ui/kit/sheet.ts';
import '../../ui/kit/text-form.ts';
import { t } from '../../words/language.ts';
import { dayName } from '../../words/times.ts';
import type { Leaderboard } from './leaderboard.ts';
import { refusalWords } from './refusal-words.ts';

const delayTexts = (): Record<'early' | 'crowded' | 'unreachable', string> => ({
  early: t`Your score is saved, and will be sent when this date begins. Is this device’s clock right?`,
  crowded: t`Your score is saved, and will be sent later. Too many new players have come from your network today.`,
  unreachable: t`Your score is saved, and will be sent when the leaderboard can be reached.`,
});

const removedNote = (): string =>
  t`Your entries were removed. If you have joined again on another device, import a backup from it before you post, or you will be two players.`;

/** The way onto the board, or where a date's score has got to. */
@customElement('posting-panel')
export class PostingPanel extends Panel {
  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property({ attribute: false }) result?: Attempt;
  @property({ attribute: false }) runTask!: TaskRunner;

  render(): unknown {
    const { result, leaderboard } = this;
    if (!result || !isRanked(result)) return nothing;
    const { date, post } = result;
    if (post?.state === 'posted' || leaderboard.host.hasLeaderboard === false) return nothing;
    if (leaderboard.boards.of(date).seen?.board.isPruned) return nothing;
    if (post?.state === 'waiting') {
      const delay = leaderboard.delayOf(date);
      return delay === 'sending' ? busy(t`Posting…`) : html`<p>${delayTexts()[delay]}</p>`;
    }
    if (post?.code === 'taken-down') return html`<p class="soft">${refusalWords(post.code)}</p>`;
    if (post?.code === 'already-posted')
      return html`<p class="soft">${t`The board has the score that you posted from another device.`}</p>`;
    if (post?.code === 'closed-date')
      return html`<p class="fault">
        ${t`Your score was not accepted. Scores for ${dayName(date)} closed after ${DAYS_OPEN} days.`}
      </p>`;
    if (post?.code === 'wrong-deal' && isAtFormerDeal(result))
      return html`<p class="fault">${t`Your score was not accepted, as this board is for the new deal.`}</p>`;
    return [
      post ? this.#renderRefusal(post.code) : nothing,
      leaderboard.wasRemoved ? html`<p>${removedNote()}</p>` : nothing,
      this.#renderForm(result),
    ];
  }

  #renderRefusal(code: string): unknown {
    const text =
      code === 'bad-name'
        ? t`Your score was not accepted under that name. Choose another.`
        : refusalWords(code === 'wrong-deal' ? code : 'illegal-record');
    return html`<p class="fault">${text}</p>`;
  }

  #renderForm({ date, post }: Attempt): unknown {
    const { leaderboard } = this;
    const needsName = !leaderboard.identity?.name || (post?.state === 'refused' && post.code === 'bad-name');
    if (!needsName)
      return leaderboard.doing === 'posting'
        ? busy(t`Posting…`)
        : actions(button(t`Post my score`, () => this.runTask(() => leaderboard.post(date)), 'primary'));
    return html`<p class="soft">
        ${t`This sends your name and your moves, now and after each later daily. You can remove them at any time.`}
      </p>
      <text-form
        label=${t`Your name on the board`}
        action=${t`Post my score`}
        .value=${leaderboard.identity?.name ?? ''}
        .busy=${leaderboard.doing === 'posting' ? t`Posting…` : undefined}
        @text-submit=${({ detail }: CustomEvent<string>) => this.runTask(() => leaderboard.post(date, detail))}
      ></text-form>`;
  }
}
