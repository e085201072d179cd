import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dealName } from '../../play/dealing/deal-name.ts';
import type { Needs } from '../../play/play.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { t } from '../../words/language.ts';
import { duration } from '../../words/times.ts';
import { type ButtonNeeds, DailyButton } from './daily-button.ts';

/** Which game this is, and its score. Text is set as a property, so that it goes on changing under a page translator. */
@customElement('status-bar')
export class StatusBar extends WatchingElement {
  readonly #dailyButton: DailyButton;
  #tick?: ReturnType<typeof setTimeout>;

  static styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        align-items: center;
        gap: 4px;
        font-size: min(0.9375rem, 7vmin);
        line-height: 1.15;
        white-space: nowrap;
      }
      button {
        padding: 0 10px;
        max-width: 100%;
        font-weight: 600;
      }
      .game {
        justify-self: start;
        text-align: start;
        overflow: hidden;
      }
      .game span,
      small {
        display: block;
        /* Room for the hook of a J. */
        margin: 0 -2px;
        padding: 0 2px;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      small {
        color: var(--on-felt-soft);
        font-size: 0.78em;
        font-weight: 500;
      }
      .score {
        padding: 0;
        text-align: center;
      }
      time {
        display: inline-block;
        margin-inline-start: 6px;
        font-size: 0.78em;
      }
      b {
        font: 600 1.45em/1 var(--face);
      }
      .warns {
        color: #ffd0c8;
        font-weight: 700;
      }
    `,
  ];

  constructor(private readonly needs: ButtonNeeds & Needs<'preferences' | 'slots'>) {
    super();
    this.#dailyButton = new DailyButton(needs);
  }

  protected updated(): void {
    const { table, preferences } = this.needs;
    clearTimeout(this.#tick);
    if (preferences.settings.clock && table.clock.running)
      this.#tick = setTimeout(() => this.requestUpdate(), 1000 - (table.clock.ms % 1000));
  }

  render(): TemplateResult {
    const { table, attempts, navigation, slots } = this.needs;
    const { kind, deal } = dealName(table.live, attempts.guards(table.live), slots.chosenGrade.entries.at(0));
    return html`<button class="game" @click=${() => navigation.open({ name: 'rules' })}>
        <span .textContent=${kind}></span><small .textContent=${deal}></small>
      </button>
      ${this.#renderScore()} ${this.#dailyButton}`;
  }

  #renderScore(): TemplateResult {
    const { table, preferences, slots } = this.needs;
    const time = preferences.settings.clock ? duration(table.clock.ms) : undefined;
    const score = html`<span class="unseen">${t`Score`} </span
      ><b .textContent=${String(table.game.score.total)}></b>`;
    const note = slots.scoreNote.entries.at(0);
    if (!note)
      return html`<div class="score">
        ${score}<small aria-hidden=${!time} .textContent=${time ?? t`Score`}></small>
      </div>`;
    return html`<button class="score" @click=${note.run}>
      ${score}${time && html`<time .textContent=${time}></time>`}<small
        class=${note.warns ? 'warns' : ''}
        .textContent=${note.label}
      ></small>
    </button>`;
  }
}
