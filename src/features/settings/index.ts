import type { Needs } from '../../play/play.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { t } from '../../words/language.ts';
import { LanguagePanel, missingLanguage } from './language-panel.ts';
import { SettingsSheet } from './settings-sheet.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    settings: object;
  }
}

const ICON = 'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4';

export function startSettings(
  needs: Needs<'languages' | 'navigation' | 'notices' | 'preferences' | 'slots'> & { cardTable: CardTable },
): void {
  const { languages, navigation, notices, slots } = needs;
  navigation.define('settings', () => new SettingsSheet(needs, new LanguagePanel(needs)));
  languages.isMissing.subscribe(
    (isMissing) => isMissing && navigation.isClear && notices.show({ text: missingLanguage() }),
  );
  slots.playMenu.add(70, () => ({
    icon: ICON,
    label: t`Settings`,
    news: slots.appMenu.entries.find(({ news }) => news)?.news,
    run: () => navigation.open({ name: 'settings' }),
  }));
}
