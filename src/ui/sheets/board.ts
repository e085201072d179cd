import { html, nothing } from 'lit';
import type { Leaderboard } from '../../app/daily/leaderboard.ts';
import { BAND, type Board, type BoardRow } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import { MAX_SCORE } from '../../engine/score.ts';
import { barChart } from './chart.ts';

function age(time: number): string {
  const minutes = Math.max(0, Math.round((Date.now() - time) / 60_000));
  const [count, unit] =
    minutes < 60
      ? [minutes, 'minute' as const]
      : minutes < 2880
        ? [minutes / 60, 'hour' as const]
        : [minutes / 1440, 'day' as const];
  return minutes === 0 ? 'just now' : new Intl.RelativeTimeFormat().format(-Math.round(count), unit);
}

const renderRow = ({ rank, name, score, actions, you }: BoardRow): unknown =>
  html`<tr class=${you ? 'you' : ''}>
    <td>${rank.toLocaleString()}</td>
    <td class="name"><bdi>${name}</bdi>${you ? ' (you)' : ''}</td>
    <td>${score}</td>
    <td>${actions.toLocaleString()}</td>
  </tr>`;

function renderRows({ players, top, around, chart }: Board): unknown {
  if (players === 0) return html`<p>No scores yet.</p>`;
  const own = around.find(({ you }) => you);
  const below = around.filter(({ id }) => !top.some((row) => row.id === id));
  const count = `${players.toLocaleString()} ${players === 1 ? 'player' : 'players'}`;
  const bars = chart.map((value, band) => ({
    value,
    marked: own !== undefined && Math.floor(own.score / BAND) === band,
  }));
  const label = `Scores in bands of ${BAND} points: ${chart.flatMap((value, band) => (value ? `${value} from ${band * BAND}` : [])).join(', ')}`;
  return html`<p>${own ? `You are number ${own.rank.toLocaleString()} of ${count}.` : `${count}.`}</p>
    ${barChart(bars, Math.max(...chart), chart.length, label, ['0', own ? 'Your score is marked' : 'Scores', String(MAX_SCORE)])}
    <table>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" class="name">Name</th>
          <th scope="col">Score</th>
          <th scope="col">Moves</th>
        </tr>
      </thead>
      <tbody>
        ${top.map(renderRow)}
        ${
          below.length > 0 && below.length === around.length
            ? html`<tr>
                <td colspan="4" class="name soft">⋯</td>
              </tr>`
            : nothing
        }
        ${below.map(renderRow)}
      </tbody>
    </table>`;
}

/** A date's board as last seen, and how fresh that is. */
export function renderBoard(leaderboard: Leaderboard, date: Day): unknown {
  const [seen, reply] = [leaderboard.seen(date), leaderboard.replies.get(date)];
  const trouble =
    reply === 'refused'
      ? 'The leaderboard has no board for this date. Check this device’s clock.'
      : 'The leaderboard cannot be reached.';
  if (seen)
    return html`${reply === 'ok' ? nothing : html`<p class="soft">${reply ? trouble : ''} Last seen ${age(seen.seenAt)}.</p>`}${renderRows(seen.board)}`;
  if (reply === 'absent')
    return html`<p>
      This copy of Canfield has no leaderboard. The daily deal, calendar and streak work without one.
    </p>`;
  return html`<p class="soft">${reply ? trouble : 'Loading…'}</p>`;
}
