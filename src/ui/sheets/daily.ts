import { html, nothing } from 'lit';
import { streakOf } from '../../app/daily/streak.ts';
import { formatLink } from '../../app/links.ts';
import { dayName } from '../../app/words.ts';
import { addDays, type Day, FIRST_DAY } from '../../daily/dates.ts';
import { MAX_SCORE } from '../../engine/score.ts';
import { counted } from '../../engine/text.ts';
import type { Attempt } from '../../storage/database.ts';
import { renderBoard } from './board.ts';
import { posting } from './posting.ts';
import { sharer } from './sharing.ts';
import { button, figures, type Sheet, stepper } from './sheet.ts';

/** A result with nothing in it about the cards. */
function spoilerFree({ date, status, score, onTheDay }: Attempt, streak: number): string {
  const filled = Math.round((10 * score) / MAX_SCORE);
  return [
    `Canfield daily, ${dayName(date, { dateStyle: 'medium' })}`,
    `${'🟩'.repeat(filled)}${'⬜'.repeat(10 - filled)}`,
    `${status === 'won' ? 'Won with ' : ''}${score} points · ${onTheDay ? `streak: ${counted(streak, 'day')}` : 'caught up'}`,
    formatLink({ kind: 'daily', date }, location.href),
  ].join('\n');
}

export const daily: Sheet = (context) => {
  const { app, today, leaderboard, review, attempt, redraw } = context;
  const [sharing, post] = [sharer(context), posting(context)];
  const view = (date: Day) => (): void => {
    today.viewed = date;
    void leaderboard.refresh(date);
    redraw();
  };
  view(today.viewed)();
  const withGame = (result: Attempt, use: 'review' | 'practise') => (): void =>
    attempt(async () => {
      const live = await app.archive.load(result.id);
      if (!live) throw new Error('That game’s moves could not be read');
      if (use === 'review') review.open(live);
      else app.switchTo(app.dealer.again(live));
    });
  const renderActions = (date: Day, streak: number, result?: Attempt): unknown => {
    if (result && result.status !== 'playing') {
      return [
        button('Share', () => sharing.share(spoilerFree(result, streak))),
        button('Review', withGame(result, 'review')),
        button('Practise', withGame(result, 'practise')),
      ];
    }
    return button(
      result ? 'Continue' : date === today.date ? 'Play today’s deal' : 'Catch up, unranked',
      () => today.play(date),
      'primary',
    );
  };
  return {
    title: 'Daily deal',
    render() {
      const date = today.viewed;
      const result = app.archive.attempts.get(date);
      const streak = streakOf(app.archive.attempts.values(), today.date);
      const over = result !== undefined && result.status !== 'playing';
      return html`
        ${stepper(dayName(date, { weekday: 'long', month: 'long', day: 'numeric' }), 'day', date > FIRST_DAY ? view(addDays(date, -1)) : undefined, date < today.date ? view(addDays(date, 1)) : undefined)}
        ${figures({ [result?.status === 'won' ? 'Won' : 'Your score']: over ? result.score : '–', 'Day streak': streak.current, 'Best streak': streak.best })}
        ${over ? nothing : html`<p class="soft">The same deal for everyone, under the Medium rules. Your first attempt counts, and the coach is off until it is over.</p>`}
        <div class="actions">
          ${renderActions(date, streak.current, result)}
          ${button('Calendar', () => app.navigation.open('calendar'))}
        </div>
        ${sharing.render()}
        <h3>Leaderboard</h3>
        ${post.renderStatus(date)} ${renderBoard(leaderboard, date)} ${post.renderAccount(date)}
      `;
    },
  };
};
