import { html, type TemplateResult } from 'lit';
import type { Origin } from '../../storage/stored-game.ts';
import type { Summary } from '../../storage/summaries.ts';
import { GRADE_NAMES } from '../../words/grade-names.ts';
import { percent } from '../../words/text.ts';
import { wasWon } from './statistics.ts';

const LATEST = 10;
/** The rows of the table of deals, in order. `winnable` games are from before deals had grades. */
const KINDS: readonly (readonly [name: string, origins: readonly Origin[]])[] = [
  [GRADE_NAMES.gentle, ['gentle']],
  [GRADE_NAMES.moderate, ['moderate']],
  [GRADE_NAMES.tough, ['tough']],
  ['Daily', ['daily', 'catch-up']],
  ['Ungraded', ['random', 'chosen', 'winnable']],
];

type Group = readonly [name: string, games: readonly Summary[]];

export const byDeal = (games: readonly Summary[]): Group[] =>
  KINDS.map(([name, origins]) => [name, games.filter(({ origin }) => origins.includes(origin))]);

export const byHelp = (games: readonly Summary[]): Group[] => [
  ['On your own', games.filter(({ assisted }) => !assisted)],
  ['Assisted', games.filter(({ assisted }) => assisted)],
];

const winsIn = (games: readonly Summary[]): number => games.filter(wasWon).length;

function renderRow([name, games]: Group): TemplateResult {
  const won = winsIn(games);
  return html`<tr>
    <th scope="row">${name}</th>
    <td>${won.toLocaleString()} of ${games.length.toLocaleString()}</td>
    <td>${percent(won / games.length)}</td>
    <td>${games.length > LATEST ? percent(winsIn(games.slice(-LATEST)) / LATEST) : '–'}</td>
  </tr>`;
}

/** How often each group of games was won, in all and of late. A group with no games has no row. */
export function winsTable(heading: string, groups: readonly Group[]): TemplateResult {
  return html`<table>
    <thead>
      <tr>
        <th scope="col">${heading}</th>
        <th scope="col">Won</th>
        <th scope="col">Rate</th>
        <th scope="col">Last ${LATEST}</th>
      </tr>
    </thead>
    <tbody>
      ${groups.filter(([, games]) => games.length > 0).map(renderRow)}
    </tbody>
  </table>`;
}
