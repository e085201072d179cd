import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { addDays, type Day, FIRST_DAY } from '../../daily/dates.ts';
import type { Needs } from '../../play/play.ts';
import { type Attempt, isOver } from '../../storage/attempts.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import '../../ui/kit/step-bar.ts';
import { dayName } from '../../words/times.ts';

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

const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

/** A day's class, the mark under its number, and how it is spoken. */
function tileOf(isKnown: boolean, attempt?: Attempt): { look: string; mark: string; words: string } {
  if (!attempt) return { look: '', mark: '', words: isKnown ? 'not played' : 'not known' };
  if (!isOver(attempt)) return { look: 'begun', mark: '…', words: 'in progress' };
  const { score, onTheDay } = attempt;
  const [mark, words] =
    attempt.status === 'won'
      ? [`★${score}`, `won with ${score} points`]
      : [`${score}`, `ended with ${score} points`];
  return onTheDay ? { look: 'ranked', mark, words } : { look: 'done', mark, words: `${words}, caught up` };
}

@customElement('calendar-sheet')
export class CalendarSheet extends Sheet {
  readonly heading = 'Calendar';
  @state() private month: Day;

  static styles = [
    Sheet.styles,
    css`
      .calendar {
        display: grid;
        grid-template-columns: repeat(7, minmax(0, 1fr));
        gap: 3px;
        font-size: min(1rem, 5vw);
        text-align: center;
      }
      button {
        min-width: 0;
        min-height: 46px;
        border-radius: 9px;
        line-height: 1.15;
      }
      small {
        color: inherit;
        font-size: 0.68em;
      }
      .begun {
        box-shadow: inset 0 0 0 1.5px var(--line);
      }
      .done {
        background-color: var(--raised);
      }
      .ranked {
        background-color: var(--accent);
        color: var(--on-accent);
      }
      [aria-current='date'] {
        font-weight: 800;
        text-decoration: underline;
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'attempts' | 'navigation' | 'today'>,
    date: Day,
  ) {
    super();
    this.month = monthOf(date);
  }

  protected renderBody(): TemplateResult {
    const { month } = this;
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
        .previous=${step('Previous month', monthOf(addDays(month, -1)))}
        .next=${step('Next month', monthOf(addDays(month, 31)))}
      ></step-bar>
      ${this.needs.attempts.isWhole ? nothing : html`<p class="fault">Your earlier days cannot be read while storage is not available.</p>`}
      <div class="calendar">
        ${days.slice(0, 7).map((day) => html`<span class="soft" aria-hidden="true">${dayName(day, { weekday: 'narrow' })}</span>`)}
        ${days.map((day) => this.renderDay(day))}
      </div>
      <p class="soft">
        Pick a day to see its board, or to catch up on it. Catching up is unranked, and does not mend a
        streak.
      </p>
    `;
  }

  private renderDay(date: Day): TemplateResult {
    const { attempts, navigation, today } = this.needs;
    const number = Number(date.slice(8)).toLocaleString();
    if (monthOf(date) !== this.month) return html`<span></span>`;
    if (date > today.date) return html`<button aria-disabled="true" disabled>${number}</button>`;
    const { look, mark, words } = tileOf(attempts.isWhole, attempts.on(date));
    return html`<button
      class=${look}
      aria-current=${date === today.date ? 'date' : 'false'}
      aria-label="${dayName(date, { dateStyle: 'long' })}, ${words}"
      @click=${() => navigation.open({ name: 'daily', date })}
    >
      ${number}
      <small>${mark}</small>
    </button>`;
  }
}
