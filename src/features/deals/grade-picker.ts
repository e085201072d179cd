import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { nextRules } from '../../play/dealing/leaving.ts';
import type { Needs } from '../../play/play.ts';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { t } from '../../words/language.ts';
import { choiceName, meaningOf, shortage } from './grade-words.ts';

/**
 * The grade of the deals to come. Choosing one leaves the game on the table alone. A grade that the rules lack is not
 * offered: the nearest is marked in its place, and the player's choice is kept for other games.
 */
@customElement('grade-picker')
export class GradePicker extends Panel {
  static styles = [
    Panel.styles,
    css`
      fieldset {
        min-width: 0;
        margin: 0;
        padding: 0;
        border: 0;
      }
      legend {
        margin-bottom: var(--space-1);
        padding: 0 var(--space-1);
      }
      .choices {
        display: flex;
        flex-wrap: wrap;
        padding: 2px;
        border-radius: var(--round-control);
        background: var(--raised);
        box-shadow: inset 0 1px 2px #0002;
      }
      label {
        position: relative;
        display: grid;
        flex: auto;
        place-items: center;
        min-height: 44px;
        padding: 0 var(--space-1);
        border: 1px solid transparent;
        border-radius: 6px;
        color: var(--ink-soft);
        font-size: var(--text-small);
        font-weight: 600;
      }
      input {
        position: absolute;
        width: 100%;
        height: 100%;
        margin: 0;
        appearance: none;
        border-radius: inherit;
        cursor: pointer;
      }
      input:focus-visible {
        outline-offset: 1px;
      }
      .chosen {
        border-color: var(--accent);
        background: var(--sheet);
        box-shadow: 0 1px 2px #0003;
        color: var(--accent);
      }
      @media (hover: hover) {
        label:hover {
          color: var(--accent);
        }
      }
      @media (forced-colors: active) {
        .chosen {
          border-width: 3px;
        }
      }
      /* Every meaning lies in the one cell, so that the sheet keeps its height under the thumb. */
      p {
        display: grid;
        margin: 6px var(--space-1) 0;
      }
      p span {
        grid-area: 1 / 1;
      }
      .other {
        visibility: hidden;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'gradedDeals' | 'preferences' | 'table'>) {
    super();
  }

  render(): TemplateResult {
    const { gradedDeals, preferences } = this.needs;
    const [rules, wanted] = [nextRules(this.needs), preferences.settings.grade];
    const chosen = (wanted !== 'any' && gradedDeals.nearestExisting(rules, wanted)) || 'any';
    const offered = CHOICES.grade.filter((grade) => grade === 'any' || gradedDeals.exist(rules, grade));
    // A click, as one on the grade that is only marked in another's place changes no input.
    const choices = offered.map(
      (grade) =>
        html`<label class=${grade === chosen ? 'chosen' : ''}>
          <input
            type="radio"
            name="grade"
            .checked=${live(grade === chosen)}
            @click=${() => preferences.change({ grade })}
          />${choiceName(grade)}
        </label>`,
    );
    const meanings = CHOICES.grade.map(
      (grade) => html`<span class=${grade === wanted ? '' : 'other'}>${this.#meaning(grade)}</span>`,
    );
    return html`<fieldset>
      <legend class="soft">${t`Your next deal`}</legend>
      <div class="choices">${choices}</div>
      <p class="soft" aria-live="polite">${meanings}</p>
    </fieldset>`;
  }

  #meaning(grade: Settings['grade']): string {
    const rules = nextRules(this.needs);
    return (grade === 'any' ? undefined : shortage(this.needs.gradedDeals, rules, grade)) ?? meaningOf(grade);
  }
}
