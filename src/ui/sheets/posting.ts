import { html, nothing } from 'lit';
import type { Day } from '../../daily/dates.ts';
import { button, type SheetContext, textForm } from './sheet.ts';

export interface Posting {
  /** The way onto the board, or where the date's score has got to. */
  renderStatus(date: Day): unknown;
  /** Renaming and leaving, for a player who has posted. */
  renderAccount(date: Day): unknown;
}

export function posting({ app, leaderboard, attempt, redraw }: SheetContext): Posting {
  let doing: 'renaming' | 'removing' | undefined;
  const start = (what: typeof doing) => (): void => {
    doing = what;
    redraw();
  };
  const change = (date: Day, work: () => Promise<void>, said: string): void =>
    attempt(async () => {
      await work();
      doing = undefined;
      await leaderboard.refresh(date);
      return said;
    });
  return {
    renderStatus(date) {
      const result = app.archive.attempts.get(date);
      if (!result?.onTheDay || result.status === 'playing' || result.sent) return nothing;
      if (result.refused) return html`<p class="fault">Your score was not accepted. ${result.refused}.</p>`;
      if (leaderboard.replies.get(date) === 'absent' && !leaderboard.seen(date)) return nothing;
      if (leaderboard.isWaiting(result))
        return html`<p>Your score is saved, and will be sent when the leaderboard can be reached.</p>`;
      return html`${textForm('Your name on the board', 'Post my score', leaderboard.identity?.name ?? '', (name) => attempt(() => leaderboard.join(name, date)))}
        <p class="soft">
          This sends your name and your moves, now and after each later daily. You can remove them at any
          time.
        </p>`;
    },
    renderAccount(date) {
      const { identity } = leaderboard;
      if (!identity) return nothing;
      if (doing === 'renaming')
        return textForm('Your name on the board', 'Rename', identity.name, (name) =>
          change(date, () => leaderboard.rename(name), 'Renamed.'),
        );
      if (doing !== 'removing')
        return html`<div class="actions">
          ${button('Change my name', start('renaming'))} ${button('Remove my entries', start('removing'))}
        </div>`;
      return html`<p>Remove your entries from every day’s board, and stop posting?</p>
        <div class="actions">
          ${button('Keep them', start(undefined))}
          ${button('Remove them', () => change(date, () => leaderboard.leave(), 'Removed.'), 'danger')}
        </div>`;
    },
  };
}
