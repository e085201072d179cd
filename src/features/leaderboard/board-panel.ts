import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BAND, type Board, type BoardRow } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import { MAX_SCORE } from '../../engine/score.ts';
import '../../ui/kit/bar-chart.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { nameCellStyles, playerName } from '../../ui/kit/player-name.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { plural, t } from '../../words/language.ts';
import { numeral } from '../../words/numbers.ts';
import { listed, sentences, tAs } from '../../words/prose.ts';
import { lastSeen } from '../../words/times.ts';
import type { Leaderboard } from './leaderboard.ts';
import { noLongerKept } from './refusal-words.ts';

/** With fewer players than this, a chart says less than the table does. */
const FEWEST_CHARTED = 5;

function standing(players: number, own?: BoardRow): string {
  const count = numeral(players);
  if (!own) return plural(players, '1 player.', t`${count} players.`);
  const rank = numeral(own.rank);
  return players === 1 ? t`Yours is the only score.` : t`You are number ${rank} of ${count} players.`;
}

function renderOthers(others: number): TemplateResult {
  const count = numeral(others);
  return html`<small class="soft"
    >${plural(others, 'and 1 more with the same moves', t`and ${count} more with the same moves`)}</small
  >`;
}

const renderRow = (row: BoardRow): TemplateResult => {
  const { rank, score, moves, you, others } = row;
  return html`<tr class=${you ? 'you' : ''}>
    <td>${numeral(rank)}</td>
    <td class="name">
      <div>${playerName(row)}</div>
      ${others ? renderOthers(others) : nothing}
    </td>
    <td>${score}</td>
    <td>${numeral(moves)}</td>
  </tr>`;
};

function renderChart(chart: Board['chart'], own?: BoardRow): TemplateResult {
  const bands = chart.flatMap((count, band) => {
    const lowest = band * BAND;
    return count ? tAs('players who scored at least so much')`${count} from ${lowest}` : [];
  });
  return html`<bar-chart
    label=${t`Scores in bands of ${BAND} points: ${listed(bands)}`}
    .bars=${chart.map((value, band) => ({ value, marked: own !== undefined && Math.floor(own.score / BAND) === band }))}
    .most=${Math.max(...chart)}
    .places=${chart.length}
    .axis=${['0', own ? t`Your score is marked` : t`Scores`, String(MAX_SCORE)]}
  ></bar-chart>`;
}

/** A date's board as last seen, and how fresh that is. */
@customElement('board-panel')
export class BoardPanel extends Panel {
  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property() date: Day = '';

  static styles = [
    Panel.styles,
    tableStyles,
    nameCellStyles,
    css`
      .you {
        background: var(--raised);
      }
      small {
        display: block;
        font-weight: 400;
      }
      .you > * {
        font-weight: 700;
      }
    `,
  ];

  render(): TemplateResult {
    const { seen, reply } = this.leaderboard.boards.of(this.date);
    if (this.leaderboard.host.hasLeaderboard === false)
      return html`<p>
        ${t`This copy of Canfield has no leaderboard. The daily deal, calendar and streak work without one.`}
      </p>`;
    const trouble =
      reply === 'refused'
        ? t`The leaderboard has no board for this date. Check this device’s clock.`
        : t`The leaderboard cannot be reached.`;
    if (!seen) return html`<p class="soft">${reply ? trouble : t`Loading…`}</p>`;
    const age = html`<p class="soft">${sentences(reply && trouble, lastSeen(seen.seenAt))}</p>`;
    return html`${reply === 'ok' ? nothing : age}${this.#renderBoard(seen.board)}`;
  }

  #renderBoard({ players, top, around, hasGap, chart, isPruned }: Board): TemplateResult {
    if (isPruned) return html`<p>${noLongerKept()}</p>`;
    if (players === 0) return html`<p>${t`No scores yet.`}</p>`;
    const own = around.find(({ you }) => you);
    const below = around.filter(({ id }) => !top.some((row) => row.id === id));
    const gap = html`<tr>
      <td colspan="4" class="name soft">⋯</td>
    </tr>`;
    return html`<p>${standing(players, own)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">${t`Rank`}</th>
            <th scope="col" class="name">${t`Name`}</th>
            <th scope="col">${t`Score`}</th>
            <th scope="col">${t`Moves`}</th>
          </tr>
        </thead>
        <tbody>
          ${top.map(renderRow)} ${hasGap ? gap : nothing} ${below.map(renderRow)}
        </tbody>
      </table>
      ${players >= FEWEST_CHARTED ? renderChart(chart, own) : nothing}`;
  }
}
