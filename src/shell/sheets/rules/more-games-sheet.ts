import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { CASINO, PRICES } from '../../../engine/casino.ts';
import { rulesOf } from '../../../engine/house-rules.ts';
import { OFFERED_RULES } from '../../../engine/mixes.ts';
import type { RulesId } from '../../../engine/rules.ts';
import { mixesIn } from '../../../storage/mixes.ts';
import { row } from '../../../ui/kit/controls.ts';
import { t } from '../../../words/language.ts';
import { fullName } from '../../../words/rule-names.ts';
import { dollars } from '../../../words/money.ts';
import { dotted } from '../../../words/prose.ts';
import { summarise } from '../../../words/rules.ts';
import { MAIN_GAMES } from './choose.ts';
import { TilesSheet } from './tiles-sheet.ts';

/** The player's mixes beyond the latest few are folded away. */
const MOST_UNFOLDED = 12;
const SWITCHES_ICON = 'M4 8h10M18 8h2M4 16h2M10 16h10M16 5v6M8 13v6';

function captionOf(id: RulesId): string {
  const [pack, card] = [dollars(PRICES.pack, 'auto'), dollars(PRICES.card, 'auto')];
  return dotted(summarise(rulesOf(id)), id === CASINO && t`${pack} a pack, ${card} a card home`);
}

/** Canfield's relatives, and the player's own mixes. */
@customElement('more-games-sheet')
export class MoreGamesSheet extends TilesSheet {
  static styles = [
    TilesSheet.styles,
    css`
      .tiles {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
        container-type: inline-size;
      }
      .tiles .row {
        grid-column: 1 / -1;
      }
      /* In three columns, it keeps a last lone tile company. */
      @container (min-width: calc(39rem + 20px)) {
        .tile:nth-of-type(3n + 1) + .row {
          grid-column: 2 / -1;
          justify-content: center;
          border: 1px solid var(--line);
          border-radius: var(--round-control);
        }
        .tile:nth-of-type(3n + 1) + .row span {
          flex: initial;
        }
      }
      game-picture {
        width: min(100%, 250px);
        margin-inline: auto;
      }
      .tile[aria-current='true'] {
        box-shadow: inset 0 0 0 3px var(--brass);
      }
      @media (hover: hover) {
        button.tile:hover {
          background-color: var(--felt-light);
        }
      }
      summary {
        padding: 13px var(--space-1);
        cursor: pointer;
      }
    `,
  ];

  get heading(): string {
    return t`More games`;
  }

  protected renderBody(): TemplateResult {
    const { navigation, preferences, table } = this.needs;
    const own = mixesIn(table.game.rules.id, preferences.settings.mixes);
    const rows = (ids: readonly RulesId[]): unknown =>
      ids.map((id) => this.renderChoice(id, 'row', (tick) => html`<span>${fullName(id)}</span>${tick}`));
    const older = own.slice(MOST_UNFOLDED);
    return html`<div class="tiles">
        ${OFFERED_RULES.filter((id) => !MAIN_GAMES.includes(id)).map((id) => this.#renderTile(id))}
        ${row(SWITCHES_ICON, t`Your own rules`, () => navigation.open({ name: 'own-rules' }), t`Change any rule of Canfield`)}
      </div>
      ${rows(own.slice(0, MOST_UNFOLDED))}
      ${
        older.length > 0
          ? html`<details>
              <summary>${t`Older mixes`}</summary>
              ${rows(older)}
            </details>`
          : nothing
      }
      ${this.renderKept()}`;
  }

  #renderTile(id: RulesId): TemplateResult {
    return this.renderChoice(
      id,
      'tile',
      (tick) =>
        html`${this.renderPicture(id)} <strong>${tick}${fullName(id)}</strong>
          <small>${captionOf(id)}</small>`,
    );
  }
}
