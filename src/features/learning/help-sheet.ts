import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rulesOf } from '../../engine/house-rules.ts';
import type { RulesId } from '../../engine/rules.ts';
import { tapOrClick } from '../../play/device/pointer.ts';
import type { Needs } from '../../play/play.ts';
import { mixesIn } from '../../storage/mixes.ts';
import { ICONS } from '../../ui/icons.ts';
import '../../ui/kit/card-figure.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { rulesPicker } from '../../ui/kit/rules-picker.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { courtLetters } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { type Lesson, lessons } from '../../words/rules.ts';
import type { Guide } from './guide.ts';

function renderLesson({ title, text, cards, overlapped = false }: Lesson, letters: string): TemplateResult {
  return html`<section>
    <h3>${title}</h3>
    ${cards.length > 0 ? html`<card-figure .cards=${cards} .letters=${letters} ?overlapped=${overlapped}></card-figure>` : nothing}
    <p>${text}</p>
  </section>`;
}

@customElement('help-sheet')
export class HelpSheet extends Sheet {
  @state() private rules: RulesId;

  readonly isWide = true;

  static styles = [
    Sheet.styles,
    css`
      .choice {
        align-items: center;
        margin-top: var(--space-3);
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'navigation' | 'preferences' | 'table'>,
    private readonly guide: Guide,
  ) {
    super();
    this.rules = needs.table.game.rules.id;
  }

  get heading(): string {
    return t`How to play`;
  }

  protected renderBody(): TemplateResult {
    const { navigation, preferences, table } = this.needs;
    const guided =
      table.live.isUnderWay && table.live.details.origin !== 'lesson'
        ? t`Your present game is kept under New → Games in progress`
        : t`Learn by playing, one move at a time`;
    return html`
      <div class="columns">
        ${row(ICONS.play, t`Play the guided game`, () => this.runTask(() => this.guide.ask('medium')), guided)}
        ${row(ICONS.play, t`Learn Superior`, () => this.runTask(() => this.guide.ask('superior')), t`A guided game with an open reserve`)}
      </div>
      <div class="columns choice">
        ${rulesPicker(this.rules, mixesIn(table.game.rules.id, preferences.settings.mixes), (id) => (this.rules = id))}
        <p>
          ${tapOrClick(t`Tap a card and it goes where it fits best, or drag it where you want it.`, t`Click a card and it goes where it fits best, or drag it where you want it.`)}
        </p>
      </div>
      <div class="columns">
        ${lessons(rulesOf(this.rules)).map((lesson) => renderLesson(lesson, courtLetters(preferences.settings.localLetters)))}
        <section>
          <h3>${t`The story`}</h3>
          <p>
            ${t`At his casino in Saratoga Springs, Richard Canfield is said to have sold a pack for $50 and paid $5 for each card brought home. It took eleven cards to come out ahead, and the house slept well. In Britain the game is called Demon, and its gentler form, with an open reserve and free spaces, is Superior Demon.`}
          </p>
        </section>
      </div>
      <h3>${t`The coach`}</h3>
      <p>
        ${t`Hint advises from the cards that you have seen, and no others. Under “More” is a hint that sees all the cards. “Cards seen” shows the stock’s cards that you have seen, grouped as they will turn.`}
      </p>
      <p>
        ${t`Using any of these marks the game as assisted, and leaves its score alone. So does replaying a deal after using one, or after its review. When a game is over, the review tells your mistakes from bad luck.`}
      </p>
      ${actions(button(t`Keyboard shortcuts`, () => navigation.open({ name: 'keys' }), 'quiet'))}
    `;
  }
}
