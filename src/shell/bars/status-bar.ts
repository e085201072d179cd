import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { gameName } from '../../play/dealing/game-name.ts';
import type { Needs } from '../../play/play.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { t } from '../../words/language.ts';
import { duration } from '../../words/times.ts';

type BarNeeds = Needs<'attempts' | 'navigation' | 'preferences' | 'session' | 'slots' | 'table' | 'today'>;

const SPEAKER = 'M3 9v6h4l5 4V5L7 9z';

/** Which game this is, and its score. Text is set as a property, so that it goes on changing under a page translator. */
@customElement('status-bar')
export class StatusBar extends WatchingElement {
  #tick?: ReturnType<typeof setTimeout>;

  static styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto 1fr;
        align-items: center;
        font: 600 min(0.9375rem, 7vmin) / 1.15 var(--face);
        white-space: nowrap;
        container-type: inline-size;
      }
      div,
      .daily {
        display: flex;
        align-items: center;
        justify-content: end;
      }
      button {
        padding: 0 10px;
      }
      .game {
        justify-self: start;
        text-align: start;
        white-space: normal;
      }
      .score {
        display: block;
        padding: 0 4px;
        text-align: center;
      }
      small {
        display: block;
        color: var(--on-felt-soft);
      }
      small,
      time {
        font-size: 0.75em;
      }
      time {
        margin: 0 6px;
      }
      b {
        font-size: 1.45em;
        line-height: 1;
        unicode-bidi: plaintext;
      }
      b,
      .icon {
        display: inline-block;
        color: var(--brass);
        vertical-align: bottom;
      }
      .warns {
        color: var(--warning);
      }
      .daily {
        gap: 6px;
      }
      .waits .icon {
        background: radial-gradient(circle at 50% 62%, var(--glow) 3px, #0000 3.5px);
      }
      @container (width < 25em) {
        .daily span {
          position: absolute;
          scale: 0;
        }
      }
      @media (width < 28em) {
        :host {
          grid-template-columns: minmax(0, auto) auto auto;
        }
      }
    `,
  ];

  constructor(private readonly needs: BarNeeds) {
    super();
  }

  protected updated(): void {
    const { table, preferences } = this.needs;
    clearTimeout(this.#tick);
    if (preferences.settings.clock && table.clock.running)
      this.#tick = setTimeout(() => this.requestUpdate(), 1000 - (table.clock.ms % 1000));
  }

  render(): TemplateResult {
    const { attempts, navigation, preferences, table, today } = this.needs;
    const { sound } = preferences.settings;
    const dailyWaits = !attempts.isOver(today.date) && table.live.details.origin !== 'daily';
    return html`<button
        class="game"
        .textContent=${gameName(table.live)}
        @click=${() => navigation.open({ name: 'rules' })}
      ></button>
      ${this.#renderScore()}
      <div>
        <button
          aria-label=${t`Sounds`}
          aria-pressed=${sound}
          @click=${() => preferences.change({ sound: !sound })}
        >
          ${icon(SPEAKER + (sound ? 'M16 9q2 3 0 6M19 6q4 6 0 12' : 'M16 9l5 6m0-6-5 6'))}
        </button>
        <button class="daily ${dailyWaits ? 'waits' : ''}" @click=${this.#goToDaily}>
          ${icon(ICONS.daily)}<span>${t`Daily`}</span>
        </button>
      </div>`;
  }

  #renderScore(): TemplateResult {
    const { table, preferences, slots } = this.needs;
    const time = preferences.settings.clock ? duration(table.clock.ms) : undefined;
    const score = html`<span class="unseen">${t`Score`} </span
      ><b .textContent=${slots.scoreFigure.entries.at(0) ?? String(table.game.score.total)}></b>`;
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

  /** One tap deals today's game or takes it up again; once it is on the table or over, the same tap shows the board. */
  #goToDaily(): void {
    const { attempts, navigation, session, table, today } = this.needs;
    const { date } = today;
    const { details } = table.live;
    const isOnTable = details.origin === 'daily' && details.date === date;
    if (isOnTable || attempts.isOver(date)) navigation.open({ name: 'daily', date });
    else session.followOrExplain({ kind: 'daily' });
  }
}
