import { html, type TemplateResult } from 'lit';
import type { Origin } from '../../storage/stored-game.ts';
import type { Summary } from '../../storage/summaries.ts';
import { t } from '../../words/language.ts';
import { numeral, percent } from '../../words/numbers.ts';
import { tAs } from '../../words/prose.ts';
import { gradeName } from '../../words/rule-names.ts';
import { wasWon } from './statistics.ts';

const LATEST = 10;
/** The rows of the table of deals, in order. `winnable` games are from before deals had grades. */
const kindsOfDeal = (): readonly (readonly [name: string, origins: readonly Origin[]])[] => [
  [String(gradeName('gentle')), ['gentle']],
  [String(gradeName('moderate')), ['moderate']],
  [String(gradeName('tough')), ['tough']],
  [t`Daily`, ['daily', 'catch-up']],
  [t`By number`, ['chosen']],
  [t`Ungraded`, ['random', 'winnable']],
];

type Group = readonly [name: string, games: readonly Summary[]];

export const byDeal = (games: readonly Summary[]): Group[] =>
  kindsOfDeal().map(([name, origins]) => [name, games.filter(({ origin }) => origins.includes(origin))]);

export const byHelp = (games: readonly Summary[]): Group[] => [
  [t`On your own`, games.filter(({ assisted }) => !assisted)],
  [t`Assisted`, games.filter(({ assisted }) => assisted)],
];

const winsIn = (games: readonly Summary[]): number => games.filter(wasWon).length;

function renderRow([name, games]: Group): TemplateResult {
  const [won, played] = [winsIn(games), games.length];
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${tAs('games won of games played')`${numeral(won)} of ${numeral(played)}`}</td>
    <td>${percent(won / games.length)}</td>
    <td>${games.length >= LATEST ? percent(winsIn(games.slice(-LATEST)) / LATEST) : '–'}</td>
  </tr>`;
}

/** How often each group of games was won, in all and of late. A group with no games has no row. */
export function winsTable(heading: string, groups: readonly Group[]): TemplateResult {
  return html`<table>
    <thead>
      <tr>
        <th scope="col">${heading}</th>
        <th scope="col">${tAs('how many')`Won`}</th>
        <th scope="col">${t`Rate`}</th>
        <th scope="col">${t`Last ${LATEST}`}</th>
      </tr>
    </thead>
    <tbody>
      ${groups.filter(([, games]) => games.length > 0).map(renderRow)}
    </tbody>
  </table>`;
}
