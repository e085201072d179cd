import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { nextRules } from '../../play/dealing/leaving.ts';
import type { Needs } from '../../play/play.ts';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { t } from '../../words/language.ts';
import { choiceName, meaningOf, shortage } from './grade-words.ts';

/** The grade of the deals to come. Choosing one leaves the game on the table alone. */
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
        margin-bottom: 4px;
        padding: 0;
        font-weight: 500;
      }
      .choices {
        display: flex;
        flex-wrap: wrap;
        border-radius: 12px;
        background: var(--raised);
      }
      label {
        position: relative;
        display: grid;
        flex: auto;
        place-items: center;
        min-height: 46px;
        padding: 0 4px;
        border-radius: 12px;
        font-size: 0.85rem;
        font-weight: 600;
      }
      input {
        position: absolute;
        width: 100%;
        height: 100%;
        margin: 0;
        appearance: none;
        border-radius: 12px;
        cursor: pointer;
      }
      input:focus-visible {
        outline-offset: 1px;
      }
      .chosen {
        background: var(--accent);
        color: var(--on-accent);
        forced-color-adjust: none;
      }
      /* Every meaning lies in the one cell, so that the sheet keeps its height under the thumb. */
      p {
        display: grid;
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
    const { preferences } = this.needs;
    const chosen = preferences.settings.grade;
    const choices = CHOICES.grade.map(
      (grade) =>
        html`<label class=${grade === chosen ? 'chosen' : ''}>
          <input
            type="radio"
            name="grade"
            .checked=${grade === chosen}
            @change=${() => preferences.change({ grade })}
          />${choiceName(grade)}
        </label>`,
    );
    const meanings = CHOICES.grade.map(
      (grade) => html`<span class=${grade === chosen ? '' : 'other'}>${this.#meaning(grade)}</span>`,
    );
    return html`<fieldset>
      <legend>${t`Your next deal`}</legend>
      <div class="choices">${choices}</div>
      <p class="soft" aria-live="polite">${meanings}</p>
    </fieldset>`;
  }

  #meaning(grade: Settings['grade']): string {
    const rules = nextRules(this.needs);
    return (
      (grade === 'any' ? undefined : shortage(this.needs.gradedDeals, rules, grade)) ??
      meaningOf(rules, grade)
    );
  }
}
