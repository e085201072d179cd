import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { rulesOf } from '../../../engine/house-rules.ts';
import { wordsOf } from '../../../engine/mixes.ts';
import { LEVELS, type RulesId } from '../../../engine/rules.ts';
import { nextRules } from '../../../play/dealing/leaving.ts';
import { icon, ICONS } from '../../../ui/icons.ts';
import { button } from '../../../ui/kit/controls.ts';
import { t } from '../../../words/language.ts';
import { fullName, listName, phraseOf, shortName } from '../../../words/rule-names.ts';
import { MAIN_GAMES } from './choose.ts';
import { TICK, TilesSheet } from './tiles-sheet.ts';

/** What sets a level apart: its limits if it has any, and else how many cards it turns. */
function levelNotes(id: RulesId): TemplateResult[] {
  const rules = rulesOf(id);
  const { turn, passes, undo } = wordsOf(rules);
  return (rules.undo ? [turn] : [passes, undo]).map((word) => html` <small>${phraseOf(word)}</small>`);
}

/** The two main games, and the way to the rest. */
@customElement('rules-sheet')
export class RulesSheet extends TilesSheet {
  static styles = [
    TilesSheet.styles,
    css`
      .ways {
        display: flex;
        flex: 1;
        flex-wrap: wrap;
        gap: var(--space-1);
        margin-top: var(--space-1);
      }
      .way {
        flex: 1 1 4.5rem;
        min-height: 48px;
        padding: 6px 2px;
        border: 1px solid var(--brass);
        border-radius: 6px;
        background-color: #0003;
        font-size: 0.875rem;
        font-weight: 700;
      }
      .way small {
        color: inherit;
        font-size: 0.6875rem;
        line-height: 1.15;
      }
      .way[aria-current='true'] {
        background-color: var(--brass);
        color: var(--on-glow);
        outline-offset: 1px;
      }
      .way .icon {
        width: 0.85em;
        margin-inline-end: 0.1em;
      }
      /* The one way into a game takes a touch anywhere on its tile. */
      .way:only-child::after {
        content: '';
        position: absolute;
        inset: 0;
      }
      .body:has(~ .foot) {
        padding-bottom: var(--space-1);
      }
      .foot {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding-bottom: calc(var(--space-1) + env(safe-area-inset-bottom));
      }
      .row {
        flex: 1 1 8rem;
        min-height: 48px;
        padding-block: 0;
        border: 0;
      }
      .news .icon {
        width: 1em;
        height: 1em;
        stroke-width: 3;
      }
      @media (forced-colors: active) {
        .way[aria-current='true'] {
          border-width: 3px;
          background: none;
          color: inherit;
        }
      }
    `,
  ];

  get heading(): string {
    return t`Choose a game`;
  }

  protected renderBody(): TemplateResult {
    const current = nextRules(this.needs);
    const levels = LEVELS.map((id) =>
      this.renderChoice(id, 'way', (tick) => html`${tick}${shortName(id)}${levelNotes(id)}`),
    );
    const superior = this.renderChoice('superior', 'way', (tick) => [tick, t`Play ${shortName('superior')}`]);
    return html`<div class="tiles">
        ${this.#renderTile(LEVELS.includes(current) ? current : 'medium', t`Canfield`, t`A hidden reserve. Luck and nerve.`, levels)}
        ${this.#renderTile('superior', fullName('superior'), t`An open reserve. Plan ahead.`, superior)}
      </div>
      ${this.renderKept()}`;
  }

  protected renderFoot(): TemplateResult {
    const { navigation } = this.needs;
    const current = nextRules(this.needs);
    const isAmongMore = !MAIN_GAMES.includes(current);
    return html`<button
        class="row"
        aria-current=${isAmongMore}
        @click=${() => navigation.open({ name: 'more-games' })}
      >
        ${icon(ICONS.games)}
        <span>
          ${t`More games`}
          ${isAmongMore ? html`<small class="news">${icon(TICK)} ${listName(current)}</small>` : nothing}
        </span>
      </button>
      ${button(t`The odds`, () => navigation.open({ name: 'odds' }), 'quiet')}`;
  }

  #renderTile(pictured: RulesId, name: string, character: string, ways: unknown): TemplateResult {
    return html`<div class="tile" role="group" aria-label=${name}>
      ${this.renderPicture(pictured)}
      <div>
        <h3>${name}</h3>
        <small>${character}</small>
      </div>
      <div class="ways">${ways}</div>
    </div>`;
  }
}
