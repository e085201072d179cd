import { css, html, LitElement, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baize } from '../../ui/theme/surfaces.ts';
import { t } from '../../words/language.ts';
import { DAYS_FOR, METALS, type Trophy } from './trophy.ts';
import { trophyName, wayTo } from './trophy-words.ts';

/** A loving cup on a wooden plinth, with a spade engraved on its bowl. */
const CUP = svg`
  <path class="handles" d="M13 10C3 6 2 22 17 26M35 10c10-4 11 12-4 16" />
  <path class="metal" d="M12 6h24c0 14-3 22-9.5 25 0 4 .5 7 5.5 9v2H16v-2c5-2 5.5-5 5.5-9C15 28 12 20 12 6z" />
  <path class="shade" d="M31 6h5c0 14-3 22-9.5 25 0 4 .5 7 5.5 9v2h-4c-3-4-3.5-7-3.5-11C29 26 31 18 31 6z" />
  <rect class="metal" x="10.5" y="3.5" width="27" height="3" rx="1.5" />
  <path class="spade" d="M24 11c-2 3-5 4.5-5 7.2 0 2.6 3.2 3.3 4.4 1.3L22.3 23h3.4l-1.1-3.5c1.2 2 4.4 1.3 4.4-1.3 0-2.7-3-4.2-5-7.2z" />
  <path class="plinth" d="M14 42h20v5h2v3H12v-3h2z" />
`;

/** The trophy that a month holds, and a notch for each day on the way to gold. */
@customElement('month-trophy')
export class MonthTrophy extends LitElement {
  @property({ attribute: false }) trophy: Trophy = { days: 0 };

  static styles = css`
    :host {
      ${baize};
      display: flex;
      align-items: center;
      gap: var(--space-2);
      padding: 6px var(--space-2);
      line-height: 1.25;
    }
    .bronze {
      --metal: #cf8b52;
    }
    .silver {
      --metal: #d5dade;
    }
    .gold {
      --metal: var(--glow);
    }
    svg {
      flex: none;
      width: 48px;
      height: 52px;
      stroke-linejoin: round;
    }
    .handles {
      fill: none;
      stroke: var(--metal);
      stroke-width: 2.2;
    }
    .metal {
      fill: var(--metal);
    }
    .shade {
      opacity: 0.16;
    }
    .spade {
      fill: var(--plaque);
    }
    .plinth {
      fill: var(--plaque-light);
      stroke: var(--brass);
      stroke-width: 0.8;
    }
    /* Only its outline, as of an empty place on the table. */
    .unearned * {
      fill: none;
      stroke: var(--brass);
      stroke-width: 0.9;
    }
    .unearned .shade {
      display: none;
    }
    div {
      flex: 1;
      min-width: 0;
    }
    p {
      margin: 0;
      font-size: var(--text-small);
    }
    b {
      display: block;
      font-size: 1rem;
    }
    .notches,
    .notches span {
      display: flex;
      flex: 1;
      gap: 2px;
    }
    .notches {
      gap: 7px;
      margin-top: 5px;
    }
    i {
      flex: 1;
      height: 5px;
      border: 1px solid color-mix(in srgb, var(--metal) 60%, transparent);
      border-radius: 1px;
    }
    .filled {
      background: var(--metal);
    }
    @media (forced-colors: active) {
      .filled {
        forced-color-adjust: none;
        background: CanvasText;
      }
    }
  `;

  render(): TemplateResult {
    const { days, held, next } = this.trophy;
    const notches = METALS.map((metal, index) => {
      const from = index > 0 ? DAYS_FOR[METALS[index - 1]] : 0;
      const each = (_: unknown, day: number): unknown =>
        html`<i class=${from + day < days ? 'filled' : ''}></i>`;
      return html`<span class=${metal}>${Array.from({ length: DAYS_FOR[metal] - from }, each)}</span>`;
    });
    return html`<svg class=${held ?? 'unearned'} viewBox="0 0 48 52" aria-hidden="true">${CUP}</svg>
      <div>
        <p>
          <b>${held ? trophyName(held) : t`The month’s trophy`}</b>
          ${next ? wayTo(next, days) : t`${days} days at par`}
        </p>
        <div class="notches" aria-hidden="true">${notches}</div>
      </div>`;
  }
}
