import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { CASINO, PRICES } from '../../engine/casino.ts';
import { isCounted } from '../../storage/stored-game.ts';
import type { Summary } from '../../storage/summaries.ts';
import '../../ui/kit/card-figure.ts';
import '../../ui/kit/figure-tiles.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { t } from '../../words/language.ts';
import { dollars } from '../../words/money.ts';
import { percent } from '../../words/numbers.ts';
import { tAs } from '../../words/prose.ts';
import { duration } from '../../words/times.ts';
import './progress-panel.ts';
import { purseOf, type Statistics, statisticsOf } from './statistics.ts';
import { byDeal, byHelp, winsTable } from './wins-table.ts';

const FACE_DOWN = [undefined, undefined, undefined];

const headlines = (all: Statistics): object => ({
  [tAs('how many')`Played`]: all.played,
  [tAs('how many')`Won`]: all.won,
  [t`Win rate`]: percent(all.won / all.played),
  [t`Streak`]: all.streak,
  [t`Best streak`]: all.bestStreak,
  [t`Best time`]: all.bestTime < Infinity ? duration(all.bestTime) : '–',
  [t`Best score`]: all.bestScore,
  [t`Average score`]: Math.round(all.totalScore / all.played),
});

const renderPurse = (games: readonly Summary[]): TemplateResult =>
  html`<h3 class="purse">${t`Casino purse`} <bdi>${dollars(purseOf(games))}</bdi></h3>
    <p class="soft">
      ${t`The purse is play money at Canfield’s prices: ${dollars(PRICES.pack, 'auto')} a pack, and ${dollars(PRICES.card, 'auto')} back for each card home.`}
    </p>`;

/** What some finished games of one rule set add up to. */
@customElement('figures-panel')
export class FiguresPanel extends Panel {
  @property({ attribute: false }) games: readonly Summary[] = [];
  @property({ attribute: false }) mistakes: ReadonlyMap<string, number> = new Map();

  static styles = [
    Panel.styles,
    tableStyles,
    css`
      /* At most four to a row, so that the eight make whole rows. */
      figure-tiles {
        --least-tile: max(4.2rem, 21%);
      }
      card-figure {
        margin-top: var(--space-3);
        padding-block: 40px;
      }
      .none {
        text-align: center;
      }
      .purse {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
      }
      table {
        table-layout: fixed;
        font-size: min(var(--text-body), 4.2vw);
      }
      table + table {
        margin-top: 10px;
      }
      th:first-child {
        width: 34%;
      }
      th:nth-child(2) {
        width: 27%;
      }
      td,
      th {
        padding-inline: 2px;
      }
    `,
  ];

  render(): TemplateResult {
    const games = this.games.filter(isCounted);
    const all = statisticsOf(games);
    if (all.played === 0)
      return html`<card-figure overlapped .cards=${FACE_DOWN}></card-figure>
        <p class="none">${t`Finish a game under these rules, and its figures will be here.`}</p>`;
    return html`
      <figure-tiles .figures=${headlines(all)}></figure-tiles>
      <div class="columns">
        <section>
          ${games[0].rules === CASINO ? renderPurse(games) : nothing}
          <h3>${t`Wins`}</h3>
          ${winsTable(t`Deal`, byDeal(games))}
          ${winsTable(tAs('whether games were assisted')`Help`, byHelp(games))}
        </section>
        <progress-panel .games=${games} .mistakes=${this.mistakes}></progress-panel>
      </div>
    `;
  }
}
