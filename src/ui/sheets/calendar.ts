import { html } from 'lit';
import { dayName } from '../../app/words.ts';
import { addDays, type Day, FIRST_DAY } from '../../daily/dates.ts';
import { type Sheet, stepper } from './sheet.ts';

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

export const calendar: Sheet = ({ app, today, redraw }) => {
  let month = monthOf(today.viewed);
  const turnTo = (day: Day) => (): void => {
    month = monthOf(day);
    redraw();
  };
  const renderDay = (day: Day): unknown => {
    const number = Number(day.slice(8)).toLocaleString();
    if (monthOf(day) !== month) return html`<span></span>`;
    if (day > today.date) return html`<button aria-disabled="true" disabled>${number}</button>`;
    const attempt = app.archive.attempts.get(day);
    const done = attempt && attempt.status !== 'playing';
    const [look, words] = done
      ? [
          attempt.onTheDay ? 'ranked' : 'done',
          `${attempt.status} with ${attempt.score} points${attempt.onTheDay ? '' : ', caught up'}`,
        ]
      : attempt
        ? ['begun', 'in progress']
        : ['', 'not played'];
    const pick = (): void => {
      today.viewed = day;
      app.navigation.back();
    };
    return html`<button
      class=${look}
      aria-current=${day === today.date ? 'date' : 'false'}
      aria-label="${dayName(day, { dateStyle: 'long' })}, ${words}"
      @click=${pick}
    >
      ${number}
      <small>${done ? `${attempt.status === 'won' ? '★' : ''}${attempt.score}` : attempt && '…'}</small>
    </button>`;
  };
  return {
    title: 'Calendar',
    render() {
      const lead = (new Date(`${month}T12:00`).getDay() - firstWeekday() + 7) % 7;
      const days = Array.from({ length: lead + 31 }, (_, index) => addDays(month, index - lead)).filter(
        (day) => monthOf(day) <= month,
      );
      const next = addDays(month, 31);
      return html`
        ${stepper(dayName(month, { month: 'long', year: 'numeric', calendar: 'gregory' }), 'month', month > FIRST_DAY ? turnTo(addDays(month, -1)) : undefined, monthOf(next) <= today.date ? turnTo(next) : undefined)}
        <div class="calendar">
          ${days.slice(0, 7).map((day) => html`<span class="soft" aria-hidden="true">${dayName(day, { weekday: 'narrow' })}</span>`)}
          ${days.map(renderDay)}
        </div>
        <p class="soft">
          Pick a day to see its board, or to catch up on it. Catching up is unranked, and does not mend a
          streak.
        </p>
      `;
    },
  };
};
