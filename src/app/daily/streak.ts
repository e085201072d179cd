import { addDays, type Day } from '../../daily/dates.ts';
import type { Attempt } from '../../storage/database.ts';

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** Runs of days whose attempt began on the day and was finished, won or not. */
export function streakOf(attempts: Iterable<Attempt>, today: Day): Streak {
  const days = [...attempts]
    .filter(({ onTheDay, status }) => onTheDay && status !== 'playing')
    .map(({ date }) => date);
  const runs = new Map<Day, number>();
  for (const day of days.sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  // Today may still be played, and a traveller going west may have played tomorrow.
  const current = Math.max(...[-1, 0, 1].map((offset) => runs.get(addDays(today, offset)) ?? 0));
  return { current, best: Math.max(0, ...runs.values()) };
}
