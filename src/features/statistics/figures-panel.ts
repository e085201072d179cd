import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isCounted } from '../../storage/stored-game.ts';
import type { Summary } from '../../storage/summaries.ts';
import '../../ui/kit/figure-tiles.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { language, locale, t } from '../../words/language.ts';
import { percent } from '../../words/numbers.ts';
import { tAs } from '../../words/prose.ts';
import { duration } from '../../words/times.ts';
import './progress-panel.ts';
import { PURSE, type Statistics, statisticsOf } from './statistics.ts';
import { byDeal, byHelp, winsTable } from './wins-table.ts';

/** Arabic writes “US$”, which a minus sign breaks up. */
const dollars = (amount: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string =>
  amount.toLocaleString(language.value.dir === 'rtl' ? 'en' : locale(), {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
    signDisplay,
  });

const headlines = (all: Statistics): object => ({
  [tAs('how many')`Played`]: all.played,
  [tAs('how many')`Won`]: all.won,
  [t`Win rate`]: percent(all.won / all.played),
  [t`Streak`]: all.streak,
  [t`Best streak`]: all.bestStreak,
  [t`Best time`]: all.bestTime < Infinity ? duration(all.bestTime) : '–',
  [t`Best score`]: all.bestScore,
  [t`Average score`]: Math.round(all.totalScore / all.played),
  [t`Casino purse`]: dollars(all.purse, 'exceptZero'),
});

/** What some finished games add up to. */
@customElement('figures-panel')
export class FiguresPanel extends Panel {
  @property({ attribute: false }) games: readonly Summary[] = [];
  @property({ attribute: false }) mistakes: ReadonlyMap<string, number> = new Map();

  static styles = [
    Panel.styles,
    tableStyles,
    css`
      /* At most three to a row, so that none of the nine stands alone. */
      figure-tiles {
        --least-tile: max(5.2rem, 26%);
      }
      table {
        table-layout: fixed;
        font-size: min(1rem, 4.4vw);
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
      return html`<p>${t`Finish a game under these rules, and its figures will be here.`}</p>`;
    return html`
      <figure-tiles .figures=${headlines(all)}></figure-tiles>
      <p class="soft">
        ${t`The purse is play money at Canfield’s prices: ${dollars(PURSE.pack)} a pack, and ${dollars(PURSE.card)} back for each card home.`}
      </p>
      <h3>${t`Wins`}</h3>
      ${winsTable(t`Deal`, byDeal(games))}
      ${winsTable(tAs('whether games were assisted')`Help`, byHelp(games))}
      <progress-panel .games=${games} .mistakes=${this.mistakes}></progress-panel>
    `;
  }
}
