import { candidateDeal } from './candidates.ts';
import { addDays, type Day, FIRST_DAY, placeInYear, yearOf } from './dates.ts';
import TABLE from './table.json' with { type: 'json' };

/** For each year, a number a day in base 36: which of the date's candidates was chosen. */
const CHOSEN = new Map(Object.entries(TABLE).map(([year, numbers]) => [year, numbers.split(' ')]));

/** A date's deal number. Past the table's last year it is the first candidate, which may not be winnable. */
export function dailyDeal(day: Day): number {
  return candidateDeal(day, parseInt(CHOSEN.get(yearOf(day))?.[placeInYear(day)] ?? '0', 36));
}

/** The date whose daily deal this is. Tomorrow's is already out in the east. */
export function dateOfDeal(deal: number, today: Day): Day | undefined {
  for (let day = addDays(today, 1); day >= FIRST_DAY; day = addDays(day, -1))
    if (dailyDeal(day) === deal) return day;
  return undefined;
}

/** Whether an attempt was dealt by an older app, which had another deal for its date. */
export const isAtFormerDeal = ({ date, deal }: { date: Day; deal?: number }): boolean =>
  deal !== undefined && deal !== dailyDeal(date);
