import { newDeal, restart } from '../../play/dealing/leaving.ts';
import { isInstalled, isIos } from '../../play/device/platform.ts';
import type { Play } from '../../play/play.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { t } from '../../words/language.ts';
import { AboutSheet } from './about-sheet.ts';
import { FriendsSheet } from './friends-sheet.ts';
import { GamesSheet } from './games-sheet.ts';
import { KeysSheet } from './keys-sheet.ts';
import { MenuSheet } from './menu-sheet.ts';
import { MovesSheet } from './moves-sheet.ts';
import { NewSheet } from './new-sheet.ts';
import { OpenSheet } from './open-sheet.ts';
import { DetailsSheet } from './result/details-sheet.ts';
import { ResultSheet } from './result/result-sheet.ts';
import { MoreGamesSheet } from './rules/more-games-sheet.ts';
import { OddsSheet } from './rules/odds-sheet.ts';
import { OwnRulesSheet } from './rules/own-rules-sheet.ts';
import { RulesSheet } from './rules/rules-sheet.ts';
import { SetAsideSheet } from './rules/set-aside-sheet.ts';

const END_ICON = 'M6 21V4h12l-3 4 3 4H6';
const FRIENDS_ICON = 'M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 20a7 5 0 0 1 14 0M16 4a4 4 0 0 1 0 8M19 16q3 1 3 4';
const LINK_ICON =
  'M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11';
const ABOUT_ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5M12 8v.1';

/** The sheets that the game has with no feature at all, and the ways to them. */
export function defineSheets(play: Play & Solvers): void {
  const { navigation, slots, table } = play;
  navigation.define('about', () => new AboutSheet(play));
  navigation.define('friends', () => new FriendsSheet(play));
  navigation.define('games', () => new GamesSheet(play));
  navigation.define('keys', () => new KeysSheet(play));
  navigation.define('menu', () => new MenuSheet(play));
  navigation.define('more-games', () => new MoreGamesSheet(play));
  navigation.define('moves', ({ moves }) => new MovesSheet(play, moves));
  navigation.define('new', () => new NewSheet(play));
  navigation.define('odds', () => new OddsSheet(play));
  navigation.define('open', (route) => new OpenSheet(play, route));
  navigation.define('own-rules', () => new OwnRulesSheet(play));
  navigation.define('result', () => new ResultSheet(play));
  navigation.define('result-details', () => new DetailsSheet(play));
  navigation.define('rules', () => new RulesSheet(play));
  navigation.define('set-aside', ({ live }) => new SetAsideSheet(play, live));

  const open = (name: 'result' | 'friends' | 'about') => (): void => navigation.open({ name });
  slots.playMenu.add(
    20,
    () =>
      table.game.status !== 'playing' && { icon: END_ICON, label: t`Result and review`, run: open('result') },
  );
  slots.playMenu.add(40, () => ({
    icon: FRIENDS_ICON,
    label: t`Friends`,
    news: slots.friendsMenu.entries.find(({ news }) => news)?.news,
    run: open('friends'),
  }));
  // iOS opens no link in an installed app, so there the clipboard is the only way in.
  const paste = (): void => navigation.open({ name: 'open', pastes: isIos() && isInstalled() });
  slots.friendsMenu.add(40, () => ({
    icon: LINK_ICON,
    label: t`Paste a link`,
    detail: t`A deal, a challenge or an invitation`,
    run: paste,
  }));
  slots.appMenu.add(90, () => ({ icon: ABOUT_ICON, label: t`About`, run: open('about') }));
  slots.afterGame.add(20, () => ({ label: t`New deal`, run: () => newDeal(play) }));
  slots.resultExtras.add(5, () => ({ label: t`Play these cards again`, run: () => restart(play) }));
}
