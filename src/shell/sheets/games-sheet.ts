import { css, html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { dealName } from '../../play/dealing/deal-name.ts';
import { kindName } from '../../play/dealing/game-name.ts';
import { endGame, type LeavingNeeds, moneyMade } from '../../play/dealing/leaving.ts';
import type { LiveGame } from '../../play/game/live-game.ts';
import type { Needs } from '../../play/play.ts';
import { isAttempt } from '../../storage/stored-game.ts';
import { ICONS } from '../../ui/icons.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { dotted } from '../../words/prose.ts';
import { listName } from '../../words/rule-names.ts';
import { moment } from '../../words/times.ts';

@customElement('games-sheet')
export class GamesSheet extends Sheet {
  @state() private list?: LiveGame[];
  /** The game that the player is being asked about ending. */
  @state() private ending?: LiveGame;

  static styles = [
    Sheet.styles,
    css`
      .game {
        display: flex;
        gap: var(--space-3);
        border-bottom: 1px solid var(--line);
      }
      .game .row {
        border: 0;
      }
      .actions {
        margin-bottom: 12px;
      }
      .game .action {
        flex: none;
        align-self: center;
        min-height: 44px;
      }
    `,
  ];

  constructor(private readonly needs: LeavingNeeds & Needs<'games' | 'attempts'>) {
    super();
    this.runTask(async () => {
      // What is in memory can be listed even if storage does not answer.
      const held = needs.games.unsaved.filter((live) => live.isUnderWay);
      this.list = await needs.games.unfinished().catch((error: unknown) => {
        if (held.length > 0) this.list = held;
        throw error;
      });
    });
  }

  get heading(): string {
    return t`Games in progress`;
  }

  protected renderBody(): unknown {
    if (this.list?.length === 0)
      return html`<p>
        ${t`None yet. A game waits here when you open another deal or choose another game.`}
      </p>`;
    return this.list?.map((live) => this.#renderGame(live));
  }

  #renderGame(live: LiveGame): unknown {
    const { table, attempts, session } = this.needs;
    const { game, details } = live;
    const when = details.id === table.live.details.id ? t`On the table` : moment(details.playedAt);
    const kind = kindName(details.origin) ?? listName(game.rules.id);
    const name = dotted(kind, dealName(live, attempts.guards(live)));
    const { total } = game.score;
    const money = moneyMade(game);
    // Isolated, so that right-to-left words leave its sign in place.
    const made = money ? `\u2066${money}\u2069` : t`${total} points`;
    if (live === this.ending)
      return html`<p>
          ${isAttempt(details) ? t`End ${name}, with ${total} points as your daily result?` : t`End ${name}?`}
        </p>
        ${actions(
          button(t`End game`, () => this.#end(live), 'danger'),
          button(t`Keep it`, () => (this.ending = undefined)),
        )}`;
    return html`<div class="game">
      ${row(ICONS.games, name, () => session.switchTo(live), dotted(when, made))}
      <button class="action" aria-label=${t`End ${name}`} @click=${() => (this.ending = live)}>
        ${t`End`}
      </button>
    </div>`;
  }

  #end(live: LiveGame): void {
    const { games, table } = this.needs;
    if (live.details.id === table.live.details.id) return endGame(this.needs);
    live.play('e');
    games.save(live, false);
    this.list = this.list?.filter((other) => other !== live);
  }
}
