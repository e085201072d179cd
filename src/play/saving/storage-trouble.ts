import { computed } from '@preact/signals-core';
import { t } from '../../words/language.ts';
import type { Navigation } from '../navigation/navigation.ts';
import type { Notice } from '../navigation/notices.ts';
import type { Needs } from '../play.ts';
import type { News, SavedGames } from './saved-games.ts';
import type { Store } from './store.ts';

/** Where a backup is what helps, each place that shows this has its own way to Your data. */
type Advice = Notice & { readonly needsBackup?: boolean };

/** Why saving has stopped and what the player can do, if it has. */
export function troubleAdvice({ trouble }: Store, { survivesReload }: SavedGames): Advice | undefined {
  if (!trouble) return undefined;
  if (trouble === 'outdated')
    return {
      text: t`Your games were saved by a newer version of Canfield, and are left untouched. Update the app to save again.`,
    };
  if (!survivesReload)
    return {
      text: t`Your play is not being saved, and closing the app would lose this game. To keep it, export a backup under Your data.`,
      needsBackup: true,
    };
  if (trouble === 'full')
    return {
      text: t`Your play is not being saved: storage is full. Free some space, or export a backup under Your data, before you close the app.`,
      needsBackup: true,
    };
  return {
    text: t`Your play is not being saved: storage is not answering. Try a reload, which keeps your game.`,
    choices: [{ label: t`Reload`, run: () => location.reload() }],
  };
}

function troubleNotice(store: Store, games: SavedGames, navigation: Navigation): Notice | undefined {
  const advice = troubleAdvice(store, games);
  const run = (): void => navigation.open({ name: 'data' });
  return advice?.needsBackup ? { text: advice.text, choices: [{ label: t`Your data`, run }] } : advice;
}

const newsText = (news: News): string =>
  ({
    damaged: t`A saved game could not be read, and has been set aside. Everything else is as it was.`,
    newer: t`A game saved by a newer version of Canfield has been left untouched. Update the app to open it.`,
    unread: t`What is saved could not be read, and has been left as it is.`,
    demoted: t`This day has another attempt, so this game is now practice.`,
    branched: t`This game was also played in another window. Both are kept.`,
    'branched-daily': t`This game was also played in another window. Both are kept; this one is now practice.`,
  })[news];

/** Says what has become of the player's saves, when saving stops, and when it has caught up. */
export function reportTrouble({
  store,
  games,
  navigation,
  notices,
  slots,
}: Needs<'store' | 'games' | 'navigation' | 'notices' | 'slots'>): void {
  let told = 0;
  games.news.subscribe((all) => {
    for (const news of all.slice(told)) {
      const notice = (): Notice => ({ text: newsText(news) });
      if (news === 'damaged' || news === 'newer' || news === 'unread') notices.offer('unreadable', notice);
      else notices.show(notice());
    }
    told = all.length;
  });
  let wasStopped = false;
  computed(() => troubleNotice(store, games, navigation)).subscribe((notice) => {
    notices.offer('storage', notice && ((): Notice => notice));
    if (wasStopped && !notice) notices.flash(t`Saving has caught up.`);
    wasStopped = !!notice;
  });
  // The notice can be closed, and this stays for as long as it is so.
  slots.scoreNote.add(0, () => {
    const notice = troubleNotice(store, games, navigation);
    return notice && { label: t`Not saved`, warns: true, run: () => notices.show(notice) };
  });
}
