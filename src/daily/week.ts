import type { Grade } from '../engine/grades.ts';
import { type Day, dayNumber } from './dates.ts';

/** The Monday from which each week climbs. An earlier date has whatever grade its first winnable candidate had. */
export const FIRST_WEEK: Day = '2027-01-11';

const WEEK: readonly Grade[] = ['gentle', 'gentle', 'moderate', 'moderate', 'moderate', 'tough', 'tough'];

/** The grade that a date's deal is chosen for, if any. */
export const gradeDue = (day: Day): Grade | undefined =>
  day < FIRST_WEEK ? undefined : WEEK[(dayNumber(day) - dayNumber(FIRST_WEEK)) % WEEK.length];
