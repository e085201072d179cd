import { LEVELS } from '../../engine/rules.ts';
import type { GameWithDetails, Origin } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { dotted } from '../../words/prose.ts';
import { shortName } from '../../words/short-names.ts';
import { dayName } from '../../words/times.ts';

/** Only for a game that is not an ordinary deal. */
export function kindName(origin: Origin): string | undefined {
  const kinds: Partial<Record<Origin, string>> = {
    daily: t`Daily`,
    'catch-up': t`Catch-up`,
    practice: t`Practice`,
    lesson: t`Guided game`,
  };
  return kinds[origin];
}

/** The one line that says what is on the table. */
export function gameName({ game: { rules }, details: { origin, date } }: GameWithDetails): string {
  const kind = kindName(origin);
  if (kind) return dotted(kind, date && dayName(date));
  return dotted(LEVELS.includes(rules.id) && t`Canfield`, shortName(rules.id));
}
