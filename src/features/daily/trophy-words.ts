import { plural, t } from '../../words/language.ts';
import { DAYS_FOR, type Metal } from './trophy.ts';

export const trophyName = (metal: Metal): string =>
  ({ bronze: t`Bronze trophy`, silver: t`Silver trophy`, gold: t`Gold trophy` })[metal];

export function wayTo(metal: Metal, days: number): string {
  const count = DAYS_FOR[metal] - days;
  return {
    bronze: plural(count, '1 more day at par for bronze', t`${count} more days at par for bronze`),
    silver: plural(count, '1 more day at par for silver', t`${count} more days at par for silver`),
    gold: plural(count, '1 more day at par for gold', t`${count} more days at par for gold`),
  }[metal];
}
