// The values in `meta` that a backup holds beside the settings and the identity.
import {
  AWAITED_DEAL,
  CURRENT_GAME,
  DISMISSED_DEAD_END,
  OPEN_INVITATION,
} from '../../../storage/bookmarks.ts';
import { PLACES } from '../../../storage/deal-places.ts';
import { isEmpty, type Kept } from '../../../storage/kept.ts';
import type { MetaKey } from '../../../storage/schema.ts';
import { CHALLENGES } from '../../challenges/repository.ts';
import { SEEN_CIRCLES } from '../../circles/repository.ts';
import { HELPED_DEALS } from '../../coach/repository.ts';
import { SOLVED_POSITIONS } from '../../course/repository.ts';
import { ADVISER_SCORES } from '../../daily/repository.ts';
import { SEEN_BOARDS } from '../../leaderboard/repository.ts';
import { LATEST_TRY, MISTAKES, OWN_MISTAKES } from '../../review/repository.ts';

export type PartKey = Exclude<MetaKey, 'settings' | 'identity'>;
export type Parts = Partial<Record<PartKey, unknown>>;

/** Its type holds it to every key, so that nothing can be stored and left out of backups. */
export const PARTS: Record<PartKey, Kept<unknown>> = {
  current: CURRENT_GAME,
  deals: PLACES,
  helped: HELPED_DEALS,
  challenges: CHALLENGES,
  mistakes: MISTAKES,
  adviser: ADVISER_SCORES,
  boards: SEEN_BOARDS,
  circles: SEEN_CIRCLES,
  dismissed: DISMISSED_DEAD_END,
  awaited: AWAITED_DEAL,
  invitation: OPEN_INVITATION,
  try: LATEST_TRY,
  'own-mistakes': OWN_MISTAKES,
  course: SOLVED_POSITIONS,
};

export const PART_KEYS = Object.keys(PARTS) as PartKey[];

/** Each part as `valueOf` gives it, but for those that are empty. */
export function partsFrom(valueOf: (kept: Kept<unknown>, key: PartKey) => unknown): Parts {
  const all = PART_KEYS.map((key) => [key, valueOf(PARTS[key], key)] as const);
  return Object.fromEntries(all.filter(([key, value]) => !isEmpty(PARTS[key], value)));
}
