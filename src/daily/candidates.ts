import { MAX_DEAL } from '../engine/deal.ts';
import { type Day, dayNumber } from './dates.ts';
import { gradeDue } from './week.ts';

export const DAILY_RULES = 'medium';
/** A date's candidates come in runs, which lie far enough apart to leave room for every other date's. */
const RUN = 36;
const BETWEEN_RUNS = 2 ** 22;
/** About one deal in 900 is gentle. */
const RUNS_FOR_A_GRADE = 400;

function scattered(days: number, index: number): number {
  let x = Math.floor(index / RUN) * BETWEEN_RUNS + days * RUN + (index % RUN);
  x = Math.imul(x ^ (x >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return (((x ^ (x >>> 16)) >>> 0) % MAX_DEAL) + 1;
}

/** The deals that a date may have, scattered over all deal numbers. Each date's deal is promised, so this must not change. */
export const candidateDeal = (day: Day, index: number): number => scattered(dayNumber(day), index);

/** Rules out nearly every deal as a date's, with no need of the table. */
export function isCandidate(day: Day, deal: number): boolean {
  const [days, count] = [dayNumber(day), gradeDue(day) ? RUNS_FOR_A_GRADE * RUN : RUN];
  for (let index = 0; index < count; index++) if (scattered(days, index) === deal) return true;
  return false;
}
