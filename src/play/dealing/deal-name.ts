import type { GameWithDetails, Origin } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { dayName } from '../../words/times.ts';

/** A deal may be pasted under any of these names. */
export function numberedDeal(origin: Origin, deal: number): string {
  const graded: Partial<Record<Origin, string>> = {
    gentle: t`Gentle ${deal}`,
    moderate: t`Moderate ${deal}`,
    tough: t`Tough ${deal}`,
  };
  return graded[origin] ?? t`Deal ${deal}`;
}

/** Tells a deal from the others of its game. A `guarded` deal's number is kept back. */
export const dealName = ({ game: { deal }, details: { date } }: GameWithDetails, guarded: boolean): string =>
  date ? dayName(date) : guarded ? t`A daily deal` : t`Deal ${deal}`;
