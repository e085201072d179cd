import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Clock } from '../../app/clock.ts';
import { duration } from '../../app/words.ts';
import type { Verdict } from '../../solver/messages.ts';
import { baseStyles } from '../base-styles.ts';
import { type Command, emit } from '../events.ts';
import { icon, ICONS } from '../icons.ts';

const VERDICTS = {
  winnable: 'Winnable',
  unwinnable: 'Not winnable',
  unknown: 'Not known',
  thinking: 'Thinking…',
};

/** @fires app-command */
@customElement('status-bar')
export class StatusBar extends LitElement {
  @property() name = '';
  @property() detail = '';
  @property({ type: Number }) score = 0;
  /** Shown only if given. */
  @property({ attribute: false, hasChanged: () => true }) clock?: Clock;
  @property() verdict?: Verdict | 'thinking';
  @property({ type: Boolean }) dailyWaits = false;
  private tick?: ReturnType<typeof setTimeout>;

  static styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        align-items: center;
        gap: 4px;
        font-size: min(0.9375rem, 7vmin);
        font-variant-numeric: tabular-nums;
        line-height: 1.15;
      }
      button {
        padding: 0 10px;
        max-width: 100%;
        font-weight: 600;
      }
      .game {
        justify-self: start;
        text-align: left;
        overflow: hidden;
      }
      small {
        display: block;
        overflow: hidden;
        color: var(--on-felt-soft);
        font-size: 0.78em;
        font-weight: 500;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .score {
        text-align: center;
      }
      b {
        font: 600 1.45em/1 var(--serif);
        font-variant-numeric: lining-nums;
      }
      .unwinnable {
        color: #ffd0c8;
        font-weight: 700;
      }
      .daily {
        position: relative;
        display: flex;
        align-items: center;
        gap: 6px;
        justify-self: end;
      }
      .waits::after {
        content: '';
        position: absolute;
        top: calc(50% - 13px);
        left: 26px;
        width: 9px;
        height: 9px;
        border-radius: 50%;
        background: var(--glow);
      }
    `,
  ];

  protected updated(): void {
    clearTimeout(this.tick);
    if (this.clock?.running)
      this.tick = setTimeout(() => this.requestUpdate(), 1000 - (this.clock.ms % 1000));
  }

  render(): TemplateResult {
    const send = (command: Command) => (): void => emit(this, 'app-command', command);
    const time = this.clock && duration(this.clock.ms);
    const score = html`<span class="unseen">Score </span><b>${this.score}</b>`;
    return html`
      <button class="game" @click=${send('rules')}>${this.name}<small>${this.detail}</small></button>
      ${
        this.verdict
          ? html`<button class="score" @click=${send('judge')}>
              ${score}<small class=${this.verdict}
                >${VERDICTS[this.verdict]}${time ? ` · ${time}` : nothing}</small
              >
            </button>`
          : html`<div class="score">${score}<small aria-hidden=${!time}>${time ?? 'Score'}</small></div>`
      }
      <button class="daily ${this.dailyWaits ? 'waits' : ''}" @click=${send('daily')}>
        ${icon(ICONS.daily)}Daily
      </button>
    `;
  }
}
