// A month's trophy, which is earned by its days at par.
import type { Day } from '../../daily/dates.ts';
import { type Attempt, isOver } from '../../storage/attempts.ts';
import { madePar } from './par.ts';

/** An ordinary player makes par on a little over half of the days. */
export const DAYS_FOR = { bronze: 7, silver: 14, gold: 21 } as const;
export type Metal = keyof typeof DAYS_FOR;
export const METALS: readonly Metal[] = ['bronze', 'silver', 'gold'];

export interface Trophy {
  readonly days: number;
  readonly held?: Metal;
  readonly next?: Metal;
}

export const monthOf = (day: Day): Day => `${day.slice(0, 8)}01`;

/** Catch-ups count, and so does a deal that was `solved` in practice: no trophy is ever out of reach. */
export function trophyOf(month: Day, attempts: readonly Attempt[], solved: readonly Day[]): Trophy {
  const days = attempts.filter(
    (attempt) =>
      monthOf(attempt.date) === month &&
      isOver(attempt) &&
      (madePar(attempt) || solved.includes(attempt.date)),
  ).length;
  return {
    days,
    held: METALS.findLast((metal) => days >= DAYS_FOR[metal]),
    next: METALS.find((metal) => days < DAYS_FOR[metal]),
  };
}
