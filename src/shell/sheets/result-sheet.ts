import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { cardsHome } from '../../engine/position.ts';
import { POINTS } from '../../engine/score.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { gradeOf } from '../../storage/stored-game.ts';
import { actions, button } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';
import { plural, t } from '../../words/language.ts';
import { numeral } from '../../words/numbers.ts';
import { dotted } from '../../words/prose.ts';
import { fullName, gradeName } from '../../words/rule-names.ts';
import { duration } from '../../words/times.ts';

const line = (name: string, points: number | string): TemplateResult =>
  html`<tr>
    <th scope="row">${name}</th>
    <td><bdi>${typeof points === 'number' ? numeral(points) : points}</bdi></td>
  </tr>`;

const renderOffer = ({ text, choices = [] }: Notice): TemplateResult =>
  html`<div class="offer">
    <p>${text}</p>
    ${choices.map(({ label, run }) => button(label, run))}
  </div>`;

@customElement('result-sheet')
export class ResultSheet extends Sheet {
  static styles = [
    Sheet.styles,
    tableStyles,
    css`
      .total {
        margin: 0 0 8px;
        color: var(--accent);
        font: 600 3.25rem/1.1 var(--face);
        text-align: center;
      }
      .total small {
        font-family: var(--face);
      }
      /* As high when empty, since marks may come a moment after the sheet. */
      .marks {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 6px;
        min-height: 1.75rem;
        margin: 0 0 4px;
      }
      .marks b {
        padding: 0 10px;
        border-radius: 1rem;
        background: var(--glow);
        color: #241a05;
        font: 600 0.8125rem/1.75rem var(--face);
      }
      .offer {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 6px 12px;
        margin-top: 12px;
      }
      .offer p {
        flex: 1 1 6rem;
        margin: 0;
        font-size: 0.875rem;
      }
      tfoot :first-child > * {
        font-weight: 700;
      }
      /* On one line each, as a figure may come a while after the sheet. */
      tfoot tr + tr > * {
        padding-block: 4px;
        border: 0;
        color: var(--ink-soft);
        font-size: min(0.875rem, 4.4vw);
        white-space: nowrap;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'table' | 'slots'>) {
    super();
  }

  get heading(): string {
    return this.needs.table.game.status === 'won' ? t`You won` : t`Game over`;
  }

  protected renderBody(): TemplateResult {
    const { game, details } = this.needs.table.live;
    const { cards, bonus, penalty, total } = game.score;
    const [home, { undos }] = [cardsHome(game.position), game];
    const { afterGame, chosenGrade, resultMarks, resultOffers, resultRows } = this.needs.slots;
    const grade = gradeOf(details.origin) ?? chosenGrade.entries.at(0);
    const notes = [
      fullName(game.rules.id),
      grade && gradeName(grade),
      duration(details.timePlayed),
      details.assisted && t`assisted`,
      details.origin === 'practice' && t`practice, not counted`,
      details.origin === 'lesson' && t`guided, not counted`,
    ];
    const choices = afterGame.entries;
    return html`
      <p class="total">${total} <small>${dotted(...notes)}</small></p>
      <p class="marks" aria-live="polite">${resultMarks.entries.map((mark) => html`<b>${mark}</b>`)}</p>
      <table>
        <tbody>
          ${line(plural(home, `1 card home × ${POINTS.card}`, t`${home} cards home × ${POINTS.card}`), cards)}
          ${bonus > 0 ? line(t`Win bonus`, bonus) : nothing}
          ${undos > 0 ? line(plural(undos, `1 undo × ${POINTS.undo}`, t`${undos} undos × ${POINTS.undo}`), -penalty) : nothing}
        </tbody>
        <tfoot>
          ${line(cards + bonus < penalty ? t`Score, never below zero` : t`Score`, total)}
          ${resultRows.entries.map(({ name, value }) => line(name, value))}
        </tfoot>
      </table>
      ${resultOffers.entries.map(renderOffer)}
      ${actions(choices.map(({ label, run }, index) => button(label, run, index === 0 ? 'primary' : 'plain')))}
    `;
  }
}
