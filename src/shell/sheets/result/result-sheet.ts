import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Card } from '../../../engine/cards.ts';
import { takings } from '../../../engine/casino.ts';
import { cardsHome, isWon, type Position } from '../../../engine/position.ts';
import type { Needs } from '../../../play/play.ts';
import { type GameWithDetails, isCounted } from '../../../storage/stored-game.ts';
import { actions, button } from '../../../ui/kit/controls.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { baize } from '../../../ui/theme/surfaces.ts';
import { tableStyles } from '../../../ui/kit/text-styles.ts';
import { courtLetters } from '../../../words/cards.ts';
import { t } from '../../../words/language.ts';
import { dotted } from '../../../words/prose.ts';
import { fullName } from '../../../words/rule-names.ts';
import './final-hand.ts';
import { ledgerLine } from './ledger.ts';
import { nextSteps } from './next-steps.ts';

/** A win shows a whole suit, as it was built. Any other game shows how far each suit came. */
const handOf = (position: Position): readonly Card[] =>
  isWon(position) ? position.foundations[2] : position.foundations.flatMap((pile) => pile.slice(-1));

function verdictOn({ game, details }: GameWithDetails): string {
  const home = cardsHome(game.position);
  if (game.status === 'won')
    return details.origin === 'lesson'
      ? t`Well played. Now for a deal of your own.`
      : t`All 52 cards are home.`;
  return takings(home) > 0 ? t`A good run: ${home} cards home.` : t`The house takes this one.`;
}

/** How the game went, and one thing to do next. */
@customElement('result-sheet')
export class ResultSheet extends Sheet {
  static styles = [
    Sheet.styles,
    tableStyles,
    css`
      .body {
        padding-bottom: calc(var(--space-2) + env(safe-area-inset-bottom));
        text-align: center;
      }
      .columns {
        align-items: center;
      }
      .showpiece {
        ${baize};
        --card: clamp(46px, 15vmin, 62px);
        --spread: 12deg;
        margin-top: var(--space-1);
        padding: 18px var(--space-2) 22px;
        overflow: hidden;
      }
      .won {
        --spread: 5.8deg;
        box-shadow:
          inset 0 0 0 3px var(--felt),
          inset 0 0 0 4px var(--brass);
      }
      .total {
        margin: var(--space-2) 0 0;
        font: 800 min(var(--text-figure), 14vmin) / 1 var(--face);
      }
      .total small {
        font-size: min(var(--text-small), 4.5vmin);
      }
      .won .total {
        margin-top: calc(var(--card) * 0.18);
        color: var(--glow);
      }
      /* A ribbon across the edge of the baize. It takes no room, since marks may come a moment after the sheet. */
      .marks {
        position: relative;
        display: flex;
        justify-content: center;
        align-items: center;
        height: 0;
        margin: 0 0 18px;
      }
      .ribbon {
        padding: 5px 18px;
        background: var(--glow);
        clip-path: polygon(0 0, 100% 0, calc(100% - 8px) 50%, 100% 100%, 0 100%, 8px 50%);
        color: var(--on-glow);
        font: 800 min(0.8125rem, 4vw) / 1.15 var(--face);
        text-wrap: balance;
      }
      .ribbon b {
        font-weight: inherit;
      }
      .ribbon b:only-child {
        font-size: min(1rem, 5vw);
      }
      .ribbon b + b::before {
        content: ' · ';
      }
      .verdict {
        margin: var(--space-1) 0 0;
        font-size: 1rem;
        font-weight: 700;
        line-height: 1.25;
        text-wrap: balance;
      }
      .facts {
        margin: 2px 0 0;
      }
      .steps {
        container-type: inline-size;
        display: flex;
        flex-wrap: wrap;
        margin-top: var(--space-2);
      }
      /* Even shares, ruled off as in a ledger. Large text puts them one under another. */
      .steps .action {
        flex: 1 1 calc((15rem - 100%) * 999);
        min-width: auto;
        max-width: 100%;
        padding: 2px var(--space-1);
        overflow-wrap: break-word;
        border-radius: 0;
        font-size: var(--text-small);
        text-decoration: none;
      }
      @container (min-width: 15rem) {
        .steps .action + .action {
          border-inline-start: 1px solid var(--line);
        }
      }
      /* A figure that has yet to come keeps its room, unseen. */
      .awaited {
        visibility: hidden;
      }
      table {
        margin-top: var(--space-1);
      }
      /* On one line each, as a figure may come a while after the sheet. */
      tr > * {
        padding-block: 1px;
        border: 0;
        font-size: min(var(--text-small), 4.2vw);
        white-space: nowrap;
      }
      @media (forced-colors: active) {
        .won .total,
        .ribbon {
          background: Canvas;
          color: CanvasText;
        }
      }
    `,
  ];

  constructor(private readonly needs: Needs<'navigation' | 'preferences' | 'slots' | 'table'>) {
    super();
  }

  get heading(): string {
    const { slots, table } = this.needs;
    return (
      slots.resultLead.entries.at(0)?.heading ?? (table.game.status === 'won' ? t`You won` : t`Game over`)
    );
  }

  protected renderBody(): TemplateResult {
    const { navigation, slots, table } = this.needs;
    const offer = slots.resultOffers.entries.at(0);
    const lead = slots.resultLead.entries.at(0);
    const { main, row } = nextSteps(this.needs);
    const rows = slots.resultRows.entries;
    return html`<div class="columns">
      <div>${this.#renderShowpiece()}</div>
      <div>
        <p class="verdict">${offer?.text ?? (lead?.text || verdictOn(table.live))}</p>
        <p class="facts soft">${this.#smallPrint}</p>
        ${
          rows.length > 0
            ? html`<table>
                ${rows.map(({ name, value }) => ledgerLine(name, value))}
              </table>`
            : nothing
        }
        ${actions(button(main.label, main.run, 'primary'))}
        <div class="steps">
          ${row.map(({ label, run }) => button(label, run, 'quiet'))}
          ${button(t`Details`, () => navigation.open({ name: 'result-details' }), 'quiet')}
        </div>
      </div>
    </div>`;
  }

  #renderShowpiece(): TemplateResult {
    const { preferences, slots, table } = this.needs;
    const { position, score, status } = table.game;
    const marks = slots.resultMarks.entries.map((mark) => html`<b>${mark}</b>`);
    const figure = slots.scoreFigure.entries.at(0);
    return html`<div class="showpiece ${status}">
        <final-hand
          .cards=${handOf(position)}
          .letters=${courtLetters(preferences.settings.localLetters)}
        ></final-hand>
        <p class="total">
          <small>${figure ? t`This deal` : t`Score`}</small> <bdi>${figure ?? score.total}</bdi>
        </p>
      </div>
      <p class="marks" aria-live="polite">
        ${marks.length > 0 ? html`<span class="ribbon">${marks}</span>` : nothing}
      </p>`;
  }

  get #smallPrint(): string {
    const { game, details } = this.needs.table.live;
    if (details.origin === 'lesson') return t`Guided game`;
    return dotted(
      fullName(game.rules.id),
      details.assisted && t`with help`,
      !isCounted(details) && t`practice, not counted`,
    );
  }
}
