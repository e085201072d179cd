import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rulesOf, SWITCHES } from '../../../engine/house-rules.ts';
import { isOffered, OFFERED_RULES, type Switch, withSwitch, wordsOf } from '../../../engine/mixes.ts';
import { isOtherLayout, RULES, type Rules, type RulesId } from '../../../engine/rules.ts';
import type { Solvers } from '../../../solver/client/idle-solver.ts';
import { unlessFault } from '../../../solver/client/solver-client.ts';
import { mixesIn } from '../../../storage/mixes.ts';
import { actions, button, select, toggle } from '../../../ui/kit/controls.ts';
import { rulesPicker } from '../../../ui/kit/rules-picker.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { t } from '../../../words/language.ts';
import { capitalised } from '../../../words/prose.ts';
import { phraseOf, shortName } from '../../../words/rule-names.ts';
import { chooseRules, type ChoosingNeeds } from './choose.ts';
import { oddsOf, sampleText } from './odds.ts';

const DEALS_TRIED = 100;
const STARTS = OFFERED_RULES.filter((id) => !isOtherLayout(id));

/** Any rule set that takes house rules, with each to change, and how often the mix can be won. */
@customElement('own-rules-sheet')
export class OwnRulesSheet extends Sheet {
  @state() private start: RulesId;
  @state() private rules: Rules;
  @state() private odds = '';
  #sampling?: AbortController;

  readonly isWide = true;

  static styles = [
    Sheet.styles,
    css`
      label:not(.row) {
        display: block;
        margin-bottom: 10px;
        font-weight: 600;
      }
      /* It keeps its height as the words change, so that no switch moves under the thumb. */
      .odds {
        min-height: 2.8em;
        margin: 0;
      }
      .actions {
        margin-top: var(--space-1);
      }
      .foot .columns {
        align-items: center;
      }
    `,
  ];

  constructor(private readonly needs: ChoosingNeeds & Pick<Solvers, 'solver'>) {
    super();
    const { rules } = needs.table.game;
    this.rules = isOtherLayout(rules.id) ? RULES.medium : rules;
    this.start = this.rules.id;
  }

  get heading(): string {
    return t`Your own rules`;
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#sampling?.abort();
  }

  protected willUpdate(changed: PropertyValues): void {
    if (changed.has('rules') || this.#sampling?.signal.aborted) void this.#weigh();
  }

  protected renderBody(): TemplateResult {
    const { preferences, table } = this.needs;
    const { layout } = this.rules;
    const own = mixesIn(table.game.rules.id, preferences.settings.mixes);
    const startFrom = (id: RulesId): void => {
      this.start = id;
      this.rules = rulesOf(id);
    };
    return html`<div class="columns">
      <div>
        <label>${t`Start from`} ${rulesPicker(this.start, own, startFrom, t`Start from`, STARTS)}</label>
        ${this.#renderChoice('turn', t`Cards at a time`)}
        ${this.#renderChoice('passes', t`Times through the stock`)}
        ${this.#renderChoice('build', t`On the ${layout.piles} piles`)}
        ${this.#renderChoice('runs', t`Between piles`)}
      </div>
      <div>
        ${this.#renderToggle('reserve', 'open', t`All ${layout.reserve} of its cards lie face up`)}
        ${this.#renderToggle('spaces', 'free', t`A space waits for you, and the reserve does not fill it`)}
        ${this.#renderToggle('backFromFoundation', 'back', t`From a foundation to the ${layout.piles} piles`)}
        ${this.#renderToggle('undo', 'noundo', t`Every move is final`)}
        ${layout.base === '2' ? html`<p class="soft">${t`As in Storehouse, the four twos start the foundations.`}</p>` : nothing}
      </div>
    </div>`;
  }

  protected renderFoot(): TemplateResult {
    const { id } = this.rules;
    const label = isOffered(id) ? t`Play ${shortName(id)}` : t`Play these rules`;
    return html`<div class="columns">
      <p class="odds soft" aria-live="polite">${this.odds}</p>
      ${actions(button(label, () => void chooseRules(this.needs, id), 'primary'))}
    </div>`;
  }

  #renderChoice(name: Switch, label: string): TemplateResult {
    const options = Object.keys(SWITCHES[name]).map(
      (word) => [word, capitalised(phraseOf(word) ?? '')] as const,
    );
    const pick = (word: string): void => void (this.rules = withSwitch(this.rules, name, word));
    return html`<label>${label} ${select(label, options, wordsOf(this.rules)[name] ?? '', pick)}</label>`;
  }

  /** For a switch of two words, of which one is `on`. */
  #renderToggle(name: Switch, on: string, detail: string): TemplateResult {
    const off = Object.keys(SWITCHES[name]).find((word) => word !== on) ?? on;
    const set = (isOn: boolean): void => void (this.rules = withSwitch(this.rules, name, isOn ? on : off));
    return toggle(capitalised(phraseOf(on) ?? ''), wordsOf(this.rules)[name] === on, set, detail);
  }

  async #weigh(): Promise<void> {
    this.#sampling?.abort();
    const { signal } = (this.#sampling = new AbortController());
    const { id } = this.rules;
    this.odds = isOffered(id) ? oddsOf(id) : t`Trying some deals…`;
    if (isOffered(id)) return;
    const sample = await this.needs.solver
      .ask({ kind: 'sample', rules: id, deals: DEALS_TRIED }, signal)
      .catch(unlessFault);
    if (!signal.aborted)
      this.odds = sample ? sampleText(sample) : t`It is not known how often these rules can be won.`;
  }
}
