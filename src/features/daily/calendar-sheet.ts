import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { addDays, type Day, FIRST_DAY } from '../../daily/dates.ts';
import type { Needs } from '../../play/play.ts';
import { type Attempt, isOver } from '../../storage/attempts.ts';
import '../../ui/kit/figure-tiles.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import '../../ui/kit/step-bar.ts';
import { t } from '../../words/language.ts';
import { listed, tAs } from '../../words/prose.ts';
import { dayName } from '../../words/times.ts';
import { dayLooks, type Tile, tileOf } from './day-tile.ts';
import './month-trophy.ts';
import { madePar } from './par.ts';
import type { SolvedDays } from './solved-days.ts';
import { monthOf, trophyOf } from './trophy.ts';

interface WeekInfo {
  firstDay: number;
}

/** 1 for Monday to 7 for Sunday, by the locale where the browser knows. */
function firstWeekday(): number {
  const locale = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale) as Intl.Locale & {
    getWeekInfo?: () => WeekInfo;
    weekInfo?: WeekInfo;
  };
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

@customElement('calendar-sheet')
export class CalendarSheet extends Sheet {
  @state() private month: Day;

  static styles = [
    Sheet.styles,
    css`
      /* As high in every month, so that the arrows stay where they are. */
      :host {
        height: calc(390px + 21rem);
        --least-tile: 3.9rem;
      }
      month-trophy {
        margin-block: var(--space-1);
      }
      .calendar {
        display: grid;
        grid-template-columns: repeat(7, minmax(0, 1fr));
        gap: 3px;
        font-size: min(1rem, 5vw);
        text-align: center;
      }
      button,
      i {
        position: relative;
        min-width: 0;
        border: 2px solid transparent;
        border-radius: 6px;
        line-height: 1.15;
        white-space: nowrap;
      }
      button {
        height: 46px;
      }
      small {
        margin: 0 -2px;
        color: inherit;
        font-size: 0.68em;
      }
      .begun,
      .played {
        background-color: var(--raised);
      }
      .par {
        border-color: var(--accent);
        background-color: color-mix(in srgb, var(--accent) 16%, var(--sheet));
      }
      .won {
        background-color: var(--accent);
        color: var(--on-accent);
      }
      .late {
        border: 2px dashed var(--ink-soft);
        background-clip: padding-box;
      }
      button.solved::after {
        content: '☆';
        position: absolute;
        top: -7px;
        inset-inline-end: -2px;
        width: 1.15em;
        border-radius: 50%;
        background: var(--sheet);
        font-size: 0.9em;
        font-weight: 700;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
        gap: 4px;
        margin: 10px 0;
        padding: 0;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      i {
        flex: none;
        width: 1.8em;
        height: 1.8em;
        color: var(--ink);
        font: 1em / calc(1.8em - 4px) var(--face);
        text-align: center;
      }
      @media (forced-colors: active) {
        .won {
          background: none;
          color: inherit;
        }
        :is(button, i):not(.won, .par, .late) {
          border-width: 1px;
        }
      }
      [aria-current='date'] {
        font-weight: 800;
        text-decoration: underline;
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'attempts' | 'navigation' | 'today'>,
    private readonly solved: SolvedDays,
    date: Day,
  ) {
    super();
    this.month = monthOf(date);
  }

  get heading(): string {
    return t`Calendar`;
  }

  protected renderBody(): TemplateResult {
    const { month } = this;
    const { attempts } = this.needs;
    const lead = (new Date(`${month}T12:00`).getDay() - firstWeekday() + 7) % 7;
    const days = Array.from({ length: lead + 31 }, (_, index) => addDays(month, index - lead)).filter(
      (day) => monthOf(day) <= month,
    );
    const step = (label: string, to: Day): object => ({
      label,
      run: to >= FIRST_DAY && to <= this.needs.today.date ? (): unknown => (this.month = to) : undefined,
    });
    return html`
      <step-bar
        label=${dayName(month, { month: 'long', year: 'numeric' })}
        .previous=${step(t`Previous month`, monthOf(addDays(month, -1)))}
        .next=${step(t`Next month`, monthOf(addDays(month, 31)))}
      ></step-bar>
      ${attempts.isWhole ? nothing : html`<p class="fault">${t`Your earlier days cannot be read while storage is not available.`}</p>`}
      <div class="columns">
        <div class="calendar">
          ${days.slice(0, 7).map((day) => html`<span class="soft" aria-hidden="true">${dayName(day, { weekday: 'narrow' })}</span>`)}
          ${days.map((day) => this.#renderDay(day))}
        </div>
        <div>
          ${attempts.isWhole ? html`<month-trophy .trophy=${trophyOf(month, attempts.all, this.solved.all ?? [])}></month-trophy>` : nothing}
          <figure-tiles .figures=${this.#tally()}></figure-tiles>
          <ul class="soft" aria-label=${tAs('explains the marks')`Key`}>
            ${Object.entries(dayLooks()).map(([look, { mark, name }]) => html`<li><i class=${look} aria-hidden="true">${mark}</i>${name}</li>`)}
          </ul>
          <p class="soft">
            ${t`Pick a day to see its board, or to catch up on it. Catching up is unranked and mends no streak, but it counts for the trophy. So does a deal solved later, by winning it in practice.`}
          </p>
        </div>
      </div>
    `;
  }

  #tally(): object {
    const { all, isWhole } = this.needs.attempts;
    const played = all.filter((attempt) => monthOf(attempt.date) === this.month && isOver(attempt));
    const count = (matches: (attempt: Attempt) => boolean): number | string =>
      isWhole ? played.filter(matches).length : '–';
    return {
      [tAs('how many')`Played`]: count(isOver),
      [tAs('how many')`Made par`]: count(madePar),
      [tAs('how many')`Won`]: count(({ status }) => status === 'won'),
      [tAs('how many')`Solved later`]: this.solved.all
        ? count(({ date }) => this.#tile(date).looks.includes('solved'))
        : '–',
    };
  }

  #tile(date: Day): Tile {
    const { attempts } = this.needs;
    const attempt = attempts.on(date);
    return attempt
      ? tileOf(attempt, !!this.solved.all?.includes(date))
      : { looks: [], text: '', words: attempts.isWhole ? t`not played` : t`not known` };
  }

  #renderDay(date: Day): TemplateResult {
    const { navigation, today } = this.needs;
    const number = Number(date.slice(8));
    if (monthOf(date) !== this.month) return html`<span></span>`;
    if (date > today.date) return html`<button aria-disabled="true" disabled>${number}</button>`;
    const { looks, text, words } = this.#tile(date);
    return html`<button
      class=${looks.join(' ')}
      aria-current=${date === today.date ? 'date' : 'false'}
      aria-label=${listed([dayName(date, { dateStyle: 'long' }), words])}
      @click=${() => navigation.open({ name: 'daily', date })}
    >
      ${number}
      <small>${text}</small>
    </button>`;
  }
}
