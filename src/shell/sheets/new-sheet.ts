import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { endGame, type LeavingNeeds, newDeal, nextRules, restart } from '../../play/dealing/leaving.ts';
import type { LiveGame } from '../../play/game/live-game.ts';
import type { Needs } from '../../play/play.ts';
import { isAttempt, isCounted } from '../../storage/stored-game.ts';
import { ICONS } from '../../ui/icons.ts';
import { row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { fullName } from '../../words/rule-names.ts';

const RESTART_ICON = 'M5 12a7 7 0 1 0 2.5-5.4L4 9M4 4v5h5';
export const END_ICON = 'M6 21V4h12l-3 4 3 4H6';

/** What each choice does to a game that is under way. */
function outcomes({ game, details }: LiveGame): Record<'deal' | 'restart' | 'end', string> {
  const points = game.score.total;
  return isAttempt(details)
    ? {
        deal: t`Sets the daily aside for later`,
        restart: t`Makes ${points} points your daily result, and deals the same cards`,
        end: t`Makes ${points} points your daily result, and shows the result`,
      }
    : {
        deal: isCounted(details)
          ? t`Ends this game with ${points} points`
          : t`Ends this game, which is not counted`,
        restart: t`Ends this game, and deals the same cards`,
        end: t`Ends this game, and shows the result`,
      };
}

@customElement('new-sheet')
export class NewSheet extends Sheet {
  constructor(private readonly needs: LeavingNeeds & Needs<'slots'>) {
    super();
  }

  get heading(): string {
    return t`New game`;
  }

  protected renderBody(): TemplateResult {
    const { table, navigation, slots } = this.needs;
    const { live } = table;
    const outcome = live.isUnderWay ? outcomes(live) : undefined;
    return html`
      ${slots.dealChoice.entries} ${row(ICONS.new, t`New deal`, () => newDeal(this.needs), outcome?.deal)}
      ${live.isBlank ? nothing : row(RESTART_ICON, t`Restart`, () => restart(this.needs), outcome?.restart)}
      ${outcome ? row(END_ICON, t`End game`, () => endGame(this.needs), outcome.end) : nothing}
      <hr />
      ${row(ICONS.help, t`Rule set`, () => navigation.open({ name: 'rules' }), fullName(nextRules(this.needs)))}
      ${row(ICONS.open, t`Open a deal`, () => navigation.open({ name: 'open' }), t`By number, link or record`)}
    `;
  }
}
