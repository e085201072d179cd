import { isUnused } from '../../storage/games.ts';
import type { LiveGame } from '../game/live-game.ts';
import { parseLink } from '../links/links.ts';
import type { Needs } from '../play.ts';
import { lastPlayedFirst } from '../saving/saved-games.ts';
import { unlessStorage } from '../saving/store.ts';
import type { Address } from './session.ts';

type ResumeNeeds = Needs<
  'attempts' | 'dealer' | 'games' | 'languages' | 'navigation' | 'preferences' | 'session' | 'store' | 'table'
>;

interface Found {
  readonly stored?: LiveGame;
  /** A newcomer gets the guided game. Saving it ends their being one, so it never comes back unasked. */
  readonly isNewcomer?: boolean;
}

/** Undefined if storage has not answered. */
function readAll({ games, preferences, attempts, store }: ResumeNeeds): Promise<Found | undefined> {
  return Promise.all([games.current(), store.read(isUnused), preferences.load(), attempts.load()]).then(
    ([stored, isNewcomer]) => ({ stored, isNewcomer }),
    unlessStorage,
  );
}

/** Lays out the last game played, and then what the address names, unless that is open already. Failing both, it deals. */
async function resume(
  needs: ResumeNeeds,
  address: Address | undefined,
  { stored, isNewcomer }: Found = {},
  rescued?: LiveGame,
): Promise<void> {
  const { table, dealer, games, preferences, navigation } = needs;
  // Of two copies of one game, the rescued has the later clock.
  const [last] = [rescued ?? [], stored ?? []].flat().sort(lastPlayedFirst) as (LiveGame | undefined)[];
  const { rules } = preferences.settings;
  const first = last ?? dealer.fresh(rules, 'any');
  table.open(first);
  if (last && last !== stored) games.save(last);
  const isPlain = address && !(await needs.session.openAddress(address));
  if (isPlain && table.game.status !== 'playing' && navigation.isClear) navigation.set([{ name: 'result' }]);
  if (last || table.live !== first) return;
  const dealt = isPlain && isNewcomer ? dealer.guided() : await dealer.find({ kind: 'deal', rules });
  if (table.live !== first || !first.isBlank) return;
  table.open(dealt);
  games.save(dealt);
}

/** Something to play while storage is silent. It is saved only if the player takes it up. */
async function standIn({ dealer, preferences, table }: ResumeNeeds, address: Address): Promise<boolean> {
  try {
    const link = parseLink(address) ?? { kind: 'deal', rules: preferences.settings.rules };
    if (link.kind === 'watch' || 'text' in link) return false;
    table.open(await dealer.find(link));
    return true;
  } catch {
    return false;
  }
}

/** Puts the first game on the table. A read that fails is not an empty store: the real game follows when it answers. */
export async function openFirstGame(needs: ResumeNeeds, address: Address): Promise<void> {
  const { games, languages, store, table } = needs;
  const reading = readAll(needs);
  const rescued = games.rescued();
  for (const live of rescued) games.save(live, false);
  const read = await reading;
  await languages.start();
  if (read || rescued.length > 0) return resume(needs, address, read, rescued.at(0));
  const isFollowed = await standIn(needs, address);
  const { live } = table;
  const isUntouched = (): boolean =>
    table.live === live && !games.isWaiting(live) && live.details.revision === 0;
  const readAgain = async (): Promise<void> => {
    if (!isUntouched()) return;
    const late = await readAll(needs);
    if (!late && !store.trouble) games.tell('unread');
    if (late && isUntouched()) await resume(needs, isFollowed ? address : undefined, late);
  };
  store.watch('all', readAgain);
  if (!store.trouble) await readAgain();
  if (!isFollowed) await needs.session.openAddress(address);
}
