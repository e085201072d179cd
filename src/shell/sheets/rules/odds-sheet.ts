import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Grade, GRADES } from '../../../engine/grades.ts';
import { rulesOf } from '../../../engine/house-rules.ts';
import { OFFERED_RULES, type OfferedRulesId } from '../../../engine/mixes.ts';
import type { RulesId } from '../../../engine/rules.ts';
import { nextRules } from '../../../play/dealing/leaving.ts';
import type { Needs } from '../../../play/play.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { tableStyles } from '../../../ui/kit/text-styles.ts';
import { t } from '../../../words/language.ts';
import { sentences, tAs } from '../../../words/prose.ts';
import { fullName, noDealsOf, shortName } from '../../../words/rule-names.ts';
import { playersShare, winnableShare } from './odds.ts';

const gradeOdds = (id: RulesId): Record<Grade, string> =>
  rulesOf(id).reserve === 'open'
    ? {
        gentle: t`Careful play wins a Gentle deal at least 8 times in 10.`,
        moderate: t`Careful play wins a Moderate deal between 15 and 80 times in 100.`,
        tough: t`A Tough deal can be won, but even careful play seldom wins it.`,
      }
    : {
        gentle: t`Ordinary play wins a Gentle deal at least 6 times in 10.`,
        moderate: t`Ordinary play wins a Moderate deal between 15 and 60 times in 100.`,
        tough: t`A Tough deal can be won, but ordinary play seldom wins it.`,
      };

function renderRow(id: OfferedRulesId, isCurrent: boolean): TemplateResult {
  const { share, isFloor } = winnableShare(id);
  return html`<tr aria-current=${isCurrent}>
    <th scope="row">${shortName(id)}</th>
    <td>${playersShare(id)}</td>
    <td>${isFloor ? t`${share} or more` : share}</td>
  </tr>`;
}

/** How often each game is won, and what the grades of the player's own mean. */
@customElement('odds-sheet')
export class OddsSheet extends Sheet {
  static styles = [
    Sheet.styles,
    tableStyles,
    css`
      table {
        font-size: min(var(--text-body), 4.4vw);
        overflow-wrap: normal;
      }
      [aria-current='true'] > * {
        background: var(--raised);
        font-weight: 700;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'gradedDeals' | 'preferences' | 'table'>) {
    super();
  }

  get heading(): string {
    return t`The odds`;
  }

  protected renderBody(): TemplateResult {
    const current = nextRules(this.needs);
    const grades = GRADES.map((grade) =>
      this.needs.gradedDeals.exist(current, grade) ? gradeOdds(current)[grade] : noDealsOf(current, grade),
    );
    return html`<div class="columns">
      <table>
        <thead>
          <tr>
            <th scope="col">${tAs('a kind of solitaire')`Game`}</th>
            <th scope="col">${t`Won in play`}</th>
            <th scope="col">${t`Can be won`}</th>
          </tr>
        </thead>
        <tbody>
          ${OFFERED_RULES.map((id) => renderRow(id, id === current))}
        </tbody>
      </table>
      <div>
        <p class="soft">
          ${t`These are shares of all deals. The play is that of simulated players, who see only the face-up cards and plan ahead where the reserve is open. What can be won is with every card known.`}
        </p>
        <h3>${fullName(current)}</h3>
        <p>${sentences(...grades)}</p>
      </div>
    </div>`;
  }
}
