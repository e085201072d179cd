import type { Tool } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import { t } from '../../words/language.ts';
import { Updater, type UpdaterNeeds } from './updater.ts';

/** The service worker, and the updates that it brings. */
export function startOffline(needs: UpdaterNeeds & Needs<'slots'>): void {
  const updater = new Updater(needs);
  const row = (): Tool => ({
    icon: ICONS.install,
    label: t`Update`,
    news: t`A new version is ready`,
    run: (): void => void updater.apply(),
  });
  needs.slots.appMenu.add(10, () => updater.available && row());
}
