import { LEVELS, type RulesId } from '../../../engine/rules.ts';
import { type LeavingNeeds, newDeal, nextRules } from '../../../play/dealing/leaving.ts';
import type { Needs } from '../../../play/play.ts';
import { unlessStorage } from '../../../play/saving/store.ts';
import { isAttempt, isCounted } from '../../../storage/stored-game.ts';

/** Every other is under More games. */
export const MAIN_GAMES: readonly RulesId[] = [...LEVELS, 'superior'];

export type ChoosingNeeds = LeavingNeeds & Needs<'games' | 'store'>;

/** Goes over to a rule set: to a new deal, unless a game of it is on the table or has been set aside. */
export async function chooseRules(needs: ChoosingNeeds, id: RulesId): Promise<void> {
  const { games, navigation, store } = needs;
  if (id === nextRules(needs)) return navigation.close();
  const { sheet } = navigation;
  // Storage that has stopped is not waited for.
  const setAside = store.trouble ? [] : await games.unfinished(id).catch(unlessStorage);
  if (navigation.sheet !== sheet) return;
  const live = setAside?.find(({ details }) => isCounted(details) && !isAttempt(details));
  if (live) navigation.open({ name: 'set-aside', live });
  else newDeal(needs, id);
}
