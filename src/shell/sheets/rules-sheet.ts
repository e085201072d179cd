import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PLAYER_RULES, type PlayerRulesId, RULES } from '../../engine/rules.ts';
import GRADED from '../../play/graded-deals.json' with { type: 'json' };
import type { Needs } from '../../play/play.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { RULE_NAMES } from '../../words/rule-names.ts';
import { summarise } from '../../words/rules.ts';
import { percent } from '../../words/text.ts';
import ODDS from './odds.json' with { type: 'json' };

/** With more than this share of the sample undecided, only the proved wins are quoted. */
const MOST_UNKNOWN = 0.05;

function oddsOf(id: PlayerRulesId): string {
  const { winnable, unwinnable, unknown } = ODDS[id];
  const deals = winnable + unwinnable + unknown;
  const share = percent(winnable / deals);
  return unknown / deals > MOST_UNKNOWN ? `At least ${share} can be won.` : `About ${share} can be won.`;
}

function winRateOf(id: PlayerRulesId): string {
  const { people } = GRADED[id];
  return people < 0.01
    ? `Ordinary play wins under ${percent(0.01)} of all deals.`
    : `Ordinary play wins ${percent(people)} of all deals.`;
}

@customElement('rules-sheet')
export class RulesSheet extends Sheet {
  readonly heading = 'Rule set';

  static styles = [
    Sheet.styles,
    css`
      [aria-current='true'] {
        background-color: var(--raised);
      }
    `,
  ];

  constructor(private readonly needs: Needs<'table' | 'session' | 'navigation'>) {
    super();
  }

  protected renderBody(): TemplateResult {
    return html`${PLAYER_RULES.map((id) => this.renderChoice(id))}
      <p class="soft">
        Ordinary play is that of simulated players who see only the face-up cards. What can be won is with
        every card known. Changing the rule set keeps your present game under Games in progress.
      </p>`;
  }

  private renderChoice(id: PlayerRulesId): TemplateResult {
    const { table, session, navigation } = this.needs;
    const isCurrent = id === table.game.rules.id;
    const choose = (): void => (isCurrent ? navigation.close() : session.newDeal(id));
    return html`<button class="row" aria-current=${isCurrent} @click=${choose}>
      <span
        >${RULE_NAMES[id].full} <small>${summarise(RULES[id])}.</small>
        <small>${winRateOf(id)} ${oddsOf(id)}</small></span
      >
    </button>`;
  }
}
