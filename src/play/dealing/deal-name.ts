import type { Grade } from '../../engine/grades.ts';
import type { GameWithDetails, Origin } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { shortName } from '../../words/rule-names.ts';
import { dayName } from '../../words/times.ts';

function kindName(origin: Origin): string | undefined {
  const kinds: Partial<Record<Origin, string>> = {
    daily: t`Daily`,
    'catch-up': t`Catch-up`,
    practice: t`Practice`,
    lesson: t`Guided`,
  };
  return kinds[origin];
}

export function numberedDeal(origin: Origin, deal: number): string {
  const graded: Partial<Record<Origin, string>> = {
    gentle: t`Gentle ${deal}`,
    moderate: t`Moderate ${deal}`,
    tough: t`Tough ${deal}`,
  };
  return graded[origin] ?? t`Deal ${deal}`;
}

/** What kind of game this is, and which deal. A `guarded` deal's number is kept back. `grade` is for one not dealt by it. */
export function dealName(
  { game, details: { origin, date } }: GameWithDetails,
  guarded: boolean,
  grade?: Grade,
): { kind: string; deal: string } {
  const deal = date ? dayName(date) : guarded ? t`A daily deal` : numberedDeal(grade ?? origin, game.deal);
  return { kind: kindName(origin) ?? shortName(game.rules.id), deal };
}
