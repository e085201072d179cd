import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dealName } from '../../../play/dealing/deal-name.ts';
import { type LeavingNeeds, newDeal } from '../../../play/dealing/leaving.ts';
import type { LiveGame } from '../../../play/game/live-game.ts';
import type { Needs } from '../../../play/play.ts';
import { ICONS } from '../../../ui/icons.ts';
import { row } from '../../../ui/kit/controls.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { t } from '../../../words/language.ts';
import { dotted } from '../../../words/prose.ts';
import { fullName } from '../../../words/rule-names.ts';

/** Offers the game that was left under the rule set just chosen. */
@customElement('set-aside-sheet')
export class SetAsideSheet extends Sheet {
  constructor(
    private readonly needs: LeavingNeeds & Needs<'attempts'>,
    private readonly live: LiveGame,
  ) {
    super();
  }

  get heading(): string {
    return t`Choose a game`;
  }

  protected renderBody(): TemplateResult {
    const { needs, live } = this;
    const { rules, score } = live.game;
    const deal = dealName(live, needs.attempts.guards(live));
    return html`<p>${t`You have a game of ${fullName(rules.id)} in progress.`}</p>
      ${row(ICONS.play, t`Carry on`, () => needs.session.switchTo(live), dotted(deal, t`${score.total} points`))}
      ${row(ICONS.new, t`New deal`, () => newDeal(needs, rules.id), t`Leaves that game under New → Games in progress`)}`;
  }
}
