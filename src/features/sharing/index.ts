import type { Needs } from '../../play/play.ts';
import { isAttempt } from '../../storage/stored-game.ts';
import { ICONS } from '../../ui/icons.ts';
import { t } from '../../words/language.ts';
import { ShareSheet } from './share-sheet.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    share: object;
  }
}

export function startSharing(needs: Needs<'attempts' | 'navigation' | 'slots' | 'table'>): void {
  const { navigation, slots, table } = needs;
  const run = (): void => navigation.open({ name: 'share' });
  navigation.define('share', () => new ShareSheet(needs));
  slots.friendsMenu.add(30, () => ({
    icon: ICONS.share,
    label: t`Share`,
    detail: t`This deal, or your game of it`,
    run,
  }));
  slots.resultExtras.add(10, () => !isAttempt(table.live.details) && { label: t`Share`, run });
}
