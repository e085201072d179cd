import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Needs } from '../../play/play.ts';
import { CHOICES, type Settings } from '../../storage/settings.ts';
import '../../ui/kit/card-figure.ts';
import { menu, select, toggle } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { courtLetters } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { tAs } from '../../words/prose.ts';
import { fittingDeck } from './fitting-deck.ts';
import { missingLanguage } from './language-panel.ts';

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

const colourNames = (): Record<Settings['table' | 'back'], string> => ({
  green: t`Green`,
  blue: t`Blue`,
  plum: t`Plum`,
  slate: t`Slate`,
  crimson: t`Crimson`,
  navy: t`Navy`,
  ochre: t`Ochre`,
});
const decks = (): [Settings['deck'], string][] => [
  ['fitting', t`A deck to suit the screen`],
  ['classic', t`The classic deck`],
  ['bold', t`The bold deck`],
];
const SAMPLE = ['KS', 'QH', 'JC', 'TD', undefined];

@customElement('settings-sheet')
export class SettingsSheet extends Sheet {
  readonly isWide = true;
  /** News comes first, unless it came after the sheet opened, when it would push all else down. */
  readonly #leadsWithNews: boolean;

  static styles = [
    Sheet.styles,
    css`
      fieldset {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 10px;
        min-width: 0;
        margin: 0;
        padding: var(--space-2) var(--space-1);
        border: 0;
        border-bottom: 1px solid var(--line);
      }
      legend {
        /* A floated legend takes its place among the flex items. */
        float: left;
        flex: 1 1 auto;
        padding: 0;
        font-weight: 600;
      }
      [type='radio'] {
        width: 36px;
        height: 36px;
        margin: 0;
        appearance: none;
        border: 1px solid var(--rule);
        border-radius: 50%;
        cursor: pointer;
        forced-color-adjust: none;
        outline-offset: 4px;
      }
      [type='radio']:checked {
        box-shadow:
          0 0 0 2px var(--sheet),
          0 0 0 4px var(--accent);
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'languages' | 'preferences' | 'slots'> & { cardTable: CardTable },
    private readonly languageChoice: Element,
  ) {
    super();
    this.#leadsWithNews = needs.slots.appMenu.entries.some(({ news }) => news);
  }

  get heading(): string {
    return t`Settings`;
  }

  protected lastingFault(): string | false {
    return this.needs.languages.isMissing.value && missingLanguage();
  }

  protected renderBody(): TemplateResult {
    const rows = this.needs.slots.appMenu.entries;
    const leading = rows.filter(({ news }) => news && this.#leadsWithNews);
    return html`${menu(leading)}
      <div class="columns">
        <section>${this.languageChoice} ${this.#renderLook()}</section>
        <section>
          <h3>${tAs('settings for touch, sound and keys')`Feel`}</h3>
          ${this.#toggle('sound', t`Sounds`)}
          ${'vibrate' in navigator ? this.#toggle('haptics', t`Haptics`) : nothing}
          ${this.#toggle('leftHanded', t`Left-handed`)} ${this.#toggle('clock', t`Show the clock`)}
          ${this.#toggle('autoHome', t`Send safe cards home`, t`Those that nothing else needs`)}
          ${this.#toggle('askWhere', t`Ask where a card goes`, t`When it has a choice, in place of dragging`)}
          ${this.#toggle('alwaysVerdict', t`Always show if I can win`, t`Marks games as assisted`)}
        </section>
      </div>
      <h3>${t`The app`}</h3>
      ${menu(rows.filter((row) => !leading.includes(row)))}`;
  }

  #renderLook(): TemplateResult {
    const { preferences } = this.needs;
    const { deck, localLetters } = preferences.settings;
    const letters = courtLetters(true);
    return html`<h3>${tAs('settings for appearance')`Look`}</h3>
      <card-figure
        .cards=${SAMPLE}
        .letters=${courtLetters(localLetters)}
        .deck=${preferences.deck ?? fittingDeck(this.needs.cardTable)}
      ></card-figure>
      ${select(t`Deck`, decks(), deck, (chosen) => preferences.change({ deck: chosen }))}
      ${this.#swatches('table', t`Table`)} ${this.#swatches('back', t`Card back`)}
      ${this.#toggle('fourColours', t`Four colours`)} ${this.#toggle('largePrint', t`Large print`)}
      ${letters === courtLetters(false) ? nothing : this.#toggle('localLetters', t`${letters} on the court cards`)}`;
  }

  #toggle(name: Switch, label: string, detail?: string): TemplateResult {
    const { preferences } = this.needs;
    return toggle(label, preferences.settings[name], (isOn) => preferences.change({ [name]: isOn }), detail);
  }

  #swatches(name: 'table' | 'back', label: string): TemplateResult {
    const { preferences } = this.needs;
    return html`<fieldset>
      <legend>${label}</legend>
      ${CHOICES[name].map(
        (value) =>
          html`<input
            type="radio"
            name=${name}
            aria-label=${colourNames()[value]}
            .style=${`background:var(--${value})`}
            .checked=${preferences.settings[name] === value}
            @change=${() => preferences.change({ [name]: value })}
          />`,
      )}
    </fieldset>`;
  }
}
