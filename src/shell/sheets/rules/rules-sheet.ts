import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { rulesOf } from '../../../engine/house-rules.ts';
import { isOffered, NAMED_MIXES } from '../../../engine/mixes.ts';
import { PLAYER_RULES, type RulesId } from '../../../engine/rules.ts';
import { nextRules } from '../../../play/dealing/leaving.ts';
import { mixesIn } from '../../../storage/mixes.ts';
import { row } from '../../../ui/kit/controls.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { t } from '../../../words/language.ts';
import { sentences, tAs, withFullStop } from '../../../words/prose.ts';
import { fullName } from '../../../words/rule-names.ts';
import { summarise } from '../../../words/rules.ts';
import { chooseRules, type ChoosingNeeds } from './choose.ts';
import { oddsOf } from './odds.ts';

/** The player's mixes beyond the latest few are folded away. */
const MOST_UNFOLDED = 12;
const SWITCHES_ICON = 'M4 8h10M18 8h2M4 16h2M10 16h10M16 5v6M8 13v6';

@customElement('rules-sheet')
export class RulesSheet extends Sheet {
  static styles = [
    Sheet.styles,
    css`
      summary {
        padding: 13px 0;
        cursor: pointer;
      }
      [aria-current='true'] {
        background-color: var(--raised);
      }
    `,
  ];

  constructor(private readonly needs: ChoosingNeeds) {
    super();
  }

  get heading(): string {
    return t`Rule set`;
  }

  protected renderBody(): TemplateResult {
    const { navigation, preferences, table } = this.needs;
    const choices = (ids: readonly RulesId[]): unknown => ids.map((id) => this.#renderChoice(id));
    const own = mixesIn(table.game.rules.id, preferences.settings.mixes);
    const older = own.slice(MOST_UNFOLDED);
    return html`${choices(PLAYER_RULES)}
      <h3>${tAs('a heading')`House rules`}</h3>
      ${choices(NAMED_MIXES)}
      ${row(SWITCHES_ICON, t`Your own rules`, () => navigation.open({ name: 'own-rules' }), t`Change any rule of any of these`)}
      ${choices(own.slice(0, MOST_UNFOLDED))}
      ${
        older.length > 0
          ? html`<details>
              <summary>${t`Older mixes`}</summary>
              ${choices(older)}
            </details>`
          : nothing
      }
      <p class="soft">
        ${sentences(t`Ordinary play is that of simulated players who see only the face-up cards. What can be won is with every card known.`, table.live.isUnderWay && t`Changing the rule set keeps your present game under Games in progress.`)}
      </p>`;
  }

  #renderChoice(id: RulesId): TemplateResult {
    const { needs } = this;
    const details = isOffered(id) ? [withFullStop(summarise(rulesOf(id))), oddsOf(id)] : [];
    return html`<button
      class="row"
      aria-current=${id === nextRules(needs)}
      @click=${() => chooseRules(needs, id)}
    >
      <span>${fullName(id)} ${details.map((detail) => html`<small>${detail}</small> `)}</span>
    </button>`;
  }
}
