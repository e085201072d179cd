import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { rulesOf } from '../../../engine/house-rules.ts';
import type { RulesId } from '../../../engine/rules.ts';
import { nextRules } from '../../../play/dealing/leaving.ts';
import { icon } from '../../../ui/icons.ts';
import { Sheet } from '../../../ui/kit/sheet.ts';
import { baize } from '../../../ui/theme/surfaces.ts';
import { courtLetters } from '../../../words/cards.ts';
import { t } from '../../../words/language.ts';
import { chooseRules, type ChoosingNeeds } from './choose.ts';
import './game-picture.ts';

export const TICK = 'm5 13 4.5 4.5L19 7';

/** A sheet that offers games as pieces of the table. */
export abstract class TilesSheet extends Sheet {
  readonly isWide = true;

  static styles: CSSResultGroup = [
    Sheet.styles,
    css`
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 15.5rem), 1fr));
        gap: 10px;
        margin-top: 2px;
      }
      .tile {
        ${baize};
        position: relative;
        display: flex;
        flex-direction: column;
        gap: 2px;
        padding: 10px;
        line-height: 1.25;
        text-align: center;
        text-wrap: balance;
      }
      .tile h3,
      .tile strong {
        margin: 0;
        color: inherit;
        font: 800 1.125rem/1.2 var(--face);
      }
      .tile .icon {
        width: 1em;
        height: 1em;
        margin-inline-end: 0.2em;
        stroke-width: 3;
        vertical-align: -0.12em;
      }
      p.soft {
        margin-bottom: 0;
        text-align: center;
      }
    `,
  ];

  constructor(protected readonly needs: ChoosingNeeds) {
    super();
  }

  protected renderPicture(id: RulesId): TemplateResult {
    const letters = courtLetters(this.needs.preferences.settings.localLetters);
    return html`<game-picture .rules=${rulesOf(id)} .letters=${letters}></game-picture>`;
  }

  /** `content` is given a tick to show if this is the player's game. */
  protected renderChoice(id: RulesId, look: string, content: (tick: unknown) => unknown): TemplateResult {
    const isCurrent = id === nextRules(this.needs);
    return html`<button class=${look} aria-current=${isCurrent} @click=${() => chooseRules(this.needs, id)}>
      ${content(isCurrent ? icon(TICK) : nothing)}
    </button>`;
  }

  protected renderKept(): unknown {
    return this.needs.table.live.isUnderWay
      ? html`<p class="soft">${t`Your present game will be kept.`}</p>`
      : nothing;
  }
}
