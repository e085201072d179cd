import { signal } from '@preact/signals-core';
import type { Day } from '../../daily/dates.ts';
import { OpeningError } from '../../words/opening-error.ts';

type DealOf = (date: Day) => number;

/** Most starts resume a game, so the table of daily deals comes after the first cards unless they need it. */
const dealOf = signal<DealOf | undefined>(undefined);

/** Throws an error that says why, if the table cannot be fetched. */
export async function loadDailyDeals(): Promise<DealOf> {
  const { dailyDeal } = await import('../../daily/deals.ts').catch(() => {
    throw new OpeningError('not-loaded');
  });
  return (dealOf.value = dailyDeal);
}

/** Undefined until the table has come, which is before any feature starts. */
export const loadedDailyDeal = (date: Day): number | undefined => dealOf.value?.(date);
