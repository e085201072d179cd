import type { Grade } from '../engine/grades.ts';
import { POINTS, scoreOf } from '../engine/score.ts';
import { candidateDeal } from './candidates.ts';
import { type Day, placeInYear, yearOf } from './dates.ts';
import { dailyDeal } from './deals.ts';
import FORMER_TABLES from './former.json' with { type: 'json' };
import TABLE from './pars.json' with { type: 'json' };
import { readRating } from './ratings.ts';

export interface Par {
  readonly grade: Grade;
  readonly points: number;
  /** Whether the median was less, and `points` is the least that a par can be. */
  readonly isRaised: boolean;
}

/** A deal starts with one card home, and ending it at once must not make par. */
const LEAST_PAR = 2 * POINTS.card;

const RATED: Partial<Record<string, string>> = TABLE;
/** The deals, a digit a day, and the pars of apps from before the week climbed. Their attempts keep their pars. */
const FORMER: Partial<Record<string, { deals: string; pars: string }>> = FORMER_TABLES;

function yearOfRatings(day: Day, deal: number): string | undefined {
  if (deal === dailyDeal(day)) return RATED[yearOf(day)];
  const former = FORMER[yearOf(day)];
  const isFormer = former && deal === candidateDeal(day, parseInt(former.deals[placeInYear(day)], 36));
  return isFormer ? former.pars : undefined;
}

/** The grade and par of the deal played on a date. One that no table has, has neither. */
export function parOf(day: Day, deal = dailyDeal(day)): Par | undefined {
  const rating = readRating(yearOfRatings(day, deal) ?? '', placeInYear(day));
  if (!rating) return undefined;
  const median = scoreOf(rating.home, 0).total;
  return { grade: rating.grade, points: Math.max(LEAST_PAR, median), isRaised: median < LEAST_PAR };
}
