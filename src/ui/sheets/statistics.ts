import { html, nothing } from 'lit';
import { PURSE, type Statistics, statisticsOf, type Tally, wasWon } from '../../app/statistics.ts';
import { duration } from '../../app/words.ts';
import type { PlayerRulesId } from '../../engine/rules.ts';
import { MAX_SCORE } from '../../engine/score.ts';
import type { Summary } from '../../storage/stored-game.ts';
import { readSummaries } from '../../storage/summaries.ts';
import { barChart } from './chart.ts';
import { rulesPicker } from './rules-picker.ts';
import { button, figures, moment, percent, row, type Sheet } from './sheet.ts';

const CHART_GAMES = 30;
const HISTORY_PAGE = 20;

const dollars = (amount: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string =>
  amount.toLocaleString(undefined, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
    signDisplay,
  });

function renderFigures(all: Statistics, recent: readonly Summary[]): unknown {
  const split = (name: string, { played, won }: Tally): unknown =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${played.toLocaleString()}</td>
      <td>${won.toLocaleString()}</td>
      <td>${played > 0 ? percent(won / played) : '–'}</td>
    </tr>`;
  const bars = recent.map((summary) => ({ value: summary.score, marked: wasWon(summary) }));
  return html`
    ${figures({
      Played: all.played,
      Won: all.won,
      'Win rate': percent(all.won / all.played),
      Streak: all.streak,
      'Best streak': all.bestStreak,
      'Best time': all.won > 0 ? duration(all.bestTime) : '–',
      'Best score': all.bestScore,
      'Average score': Math.round(all.totalScore / all.played),
      'Casino purse': dollars(all.purse, 'exceptZero'),
    })}
    <p class="soft">
      The purse is play money at Canfield’s prices: ${dollars(PURSE.pack)} a pack, and ${dollars(PURSE.card)}
      back for each card home.
    </p>
    <h3>Recent scores</h3>
    ${barChart(bars, MAX_SCORE, CHART_GAMES, `Recent scores, oldest first: ${recent.map(({ score }) => score).join(', ')}`, ['Oldest first', 'Wins stand out'])}
    <table>
      <thead>
        <tr>
          <th scope="col">Games</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          <th scope="col">Rate</th>
        </tr>
      </thead>
      <tbody>
        ${split('On your own', all.unassisted)}${split('Assisted', all.assisted)}${split('Winnable deals', all.winnable)}${split('Any deal', all.anyDeal)}
      </tbody>
    </table>
  `;
}

export const statistics: Sheet = ({ app, review, attempt, redraw }) => {
  let id = app.table.game.rules.id as PlayerRulesId;
  let summaries: Summary[] | undefined;
  let chosen: { games: Summary[]; all: Statistics } | undefined;
  let shown = HISTORY_PAGE;
  const pick = (picked: PlayerRulesId): void => {
    const games = summaries?.filter(({ rules }) => rules === picked);
    [id, shown, chosen] = [picked, HISTORY_PAGE, games && { games, all: statisticsOf(games) }];
    redraw();
  };
  attempt(async () => {
    await app.archive.flush();
    summaries = await readSummaries(app.archive.connection).catch(() =>
      Promise.reject(new Error('Your results cannot be read while storage is not available')),
    );
    pick(id);
  });
  const openReview = async (summary: Summary): Promise<void> => {
    const live = await app.archive.load(summary.id);
    if (!live) throw new Error('That game’s moves could not be read');
    review.open(live);
  };
  const renderGame = (summary: Summary): unknown => {
    const { origin, assisted, endedAt, score } = summary;
    const notes = [
      moment(endedAt),
      ['daily', 'catch-up', 'practice'].includes(origin) && origin,
      assisted && 'assisted',
    ];
    return row(
      'play',
      `${wasWon(summary) ? 'Won' : 'Ended'} with ${score} points`,
      () => attempt(() => openReview(summary)),
      notes.filter(Boolean).join(' · '),
    );
  };
  const showMore = (): void => {
    shown += 5 * HISTORY_PAGE;
    redraw();
  };
  return {
    title: 'Statistics',
    render() {
      if (!chosen) return rulesPicker(id, pick);
      const { games, all } = chosen;
      return html`${rulesPicker(id, pick)}
      ${all.played > 0 ? renderFigures(all, games.filter(({ origin }) => origin !== 'practice').slice(-CHART_GAMES)) : html`<p>Finish a game under these rules, and its figures will be here.</p>`}
      ${games.length > 0 ? html`<h3>History</h3>` : nothing} ${games.slice(-shown).reverse().map(renderGame)}
      ${games.length > shown ? html`<div class="actions">${button('Show more', showMore)}</div>` : nothing}`;
    },
  };
};
