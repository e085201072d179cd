import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CASINO, PRICES, takings } from '../../../engine/casino.ts';
import type { Game } from '../../../engine/game.ts';
import { cardsHome } from '../../../engine/position.ts';
import { POINTS } from '../../../engine/score.ts';
import type { Needs } from '../../../play/play.ts';
import { gradeOf, isCounted } from '../../../storage/stored-game.ts';
import { actions, button } from '../../../ui/kit/controls.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { tableStyles } from '../../../ui/kit/text-styles.ts';
import { plural, t } from '../../../words/language.ts';
import { dollars } from '../../../words/money.ts';
import { sentences } from '../../../words/prose.ts';
import { gradeName } from '../../../words/rule-names.ts';
import { duration } from '../../../words/times.ts';
import { ledgerLine } from './ledger.ts';
import { nextSteps } from './next-steps.ts';

function renderPoints({ position, score, undos }: Game): TemplateResult {
  const { cards, bonus, penalty, total } = score;
  const home = cardsHome(position);
  return html`<table>
    ${ledgerLine(plural(home, `1 card home × ${POINTS.card}`, t`${home} cards home × ${POINTS.card}`), cards)}
    ${bonus > 0 ? ledgerLine(t`Win bonus`, bonus) : nothing}
    ${undos > 0 ? ledgerLine(plural(undos, `1 undo × ${POINTS.undo}`, t`${undos} undos × ${POINTS.undo}`), -penalty) : nothing}
    ${ledgerLine(cards + bonus < penalty ? t`Score, never below zero` : t`Score`, total)}
  </table>`;
}

const renderDollars = (home: number): TemplateResult =>
  html`<table>
    ${ledgerLine(t`The pack`, dollars(-PRICES.pack))}
    ${ledgerLine(t`Cards home`, dollars(PRICES.card * home))}
    ${ledgerLine(t`This deal`, dollars(takings(home)))}
  </table>`;

/** How a finished game's score is made up, how the game is counted, and what else can follow it. */
@customElement('details-sheet')
export class DetailsSheet extends Sheet {
  static styles = [
    Sheet.styles,
    tableStyles,
    css`
      table {
        margin-bottom: var(--space-3);
      }
      tr:last-child > * {
        border-bottom: 3px double var(--rule);
        font-weight: 700;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'table' | 'slots'>) {
    super();
  }

  get heading(): string {
    return t`Details`;
  }

  protected renderBody(): TemplateResult {
    const { slots, table } = this.needs;
    const { game, details } = table.live;
    const grade = gradeOf(details.origin) ?? slots.chosenGrade.entries.at(0);
    const notes = sentences(
      grade && t`The deal’s grade: ${gradeName(grade)}.`,
      t`Time played: ${duration(details.timePlayed)}.`,
      details.assisted && t`You had help, which leaves the score alone.`,
      !isCounted(details) && t`Statistics leave out practice and the guided game.`,
    );
    return html`${game.rules.id === CASINO ? renderDollars(cardsHome(game.position)) : nothing}
      ${renderPoints(game)}
      <p class="soft">${notes}</p>
      ${actions(nextSteps(this.needs).rest.map(({ label, run }) => button(label, run)))}`;
  }
}
