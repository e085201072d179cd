import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  endGame,
  type LeavingNeeds,
  moneyMade,
  newDeal,
  nextRules,
  restart,
} from '../../play/dealing/leaving.ts';
import type { LiveGame } from '../../play/game/live-game.ts';
import { lineToFinish } from '../../play/game/offers.ts';
import type { Needs } from '../../play/play.ts';
import { isAttempt, isCounted } from '../../storage/stored-game.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { actions, button } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { fullName } from '../../words/rule-names.ts';

/** What the choices do to a game that is under way. */
function consequence({ game, details }: LiveGame): string {
  const points = game.score.total;
  if (isAttempt(details))
    return t`New deal sets the daily aside. The other two make ${points} points your daily result.`;
  if (!isCounted(details)) return t`Each of these three ends this game, which is not counted.`;
  const money = moneyMade(game);
  return money
    ? t`Each of these three ends this game at ${money}.`
    : t`Each of these three ends this game. You keep your ${points} points.`;
}

@customElement('new-sheet')
export class NewSheet extends Sheet {
  static styles = [
    Sheet.styles,
    css`
      .row {
        margin-bottom: var(--space-3);
        font-size: 1.0625rem;
        font-weight: 700;
      }
      .row .icon {
        scale: var(--mirror) 1;
      }
      p {
        margin-bottom: 0;
        text-align: center;
      }
    `,
  ];

  constructor(private readonly needs: LeavingNeeds & Needs<'slots'>) {
    super();
  }

  get heading(): string {
    return t`New game`;
  }

  protected renderBody(): TemplateResult {
    const { table, navigation, slots } = this.needs;
    const { live } = table;
    const line = lineToFinish(live.game);
    const finish =
      line &&
      ((): void => {
        navigation.close();
        table.play(line);
      });
    const open = (name: 'rules' | 'games' | 'open') => (): void => navigation.open({ name });
    return html`<div class="columns">
        <div>
          <button class="row" @click=${open('rules')}>
            <span><small>${t`Change game`}</small> ${fullName(nextRules(this.needs))}</span
            >${icon(ICONS.next)}
          </button>
          ${slots.dealChoice.entries}
        </div>
        <div>
          ${finish && html`<p>${t`Every card can go home from here.`}</p>`}
          ${actions(
            finish && button(t`Finish`, finish, 'primary'),
            button(t`New deal`, () => newDeal(this.needs), finish ? 'plain' : 'primary'),
            live.isBlank ? nothing : button(t`Restart`, () => restart(this.needs)),
            live.isUnderWay ? button(t`End game`, () => endGame(this.needs)) : nothing,
          )}
          ${live.isUnderWay ? html`<p class="soft">${consequence(live)}</p>` : nothing}
        </div>
      </div>
      ${actions(button(t`Games in progress`, open('games'), 'quiet'), button(t`Open a deal`, open('open'), 'quiet'))}`;
  }
}
