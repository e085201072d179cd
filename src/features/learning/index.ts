import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import { t } from '../../words/language.ts';
import { Guide, type GuideNeeds } from './guide.ts';
import { HelpSheet } from './help-sheet.ts';
import { StrategySheet } from './strategy-sheet.ts';
import { offerSuperiorGuide } from './superior-offer.ts';
import { giveTips, type TipNeeds } from './tips.ts';

declare module '../../play/navigation/routes.ts' {
  interface Routes {
    help: object;
  }
}

/** How to play and how to win, the guided first game, and the tips of the games after it. */
export function startLearning(needs: GuideNeeds & TipNeeds & Needs<'navigation'>): void {
  const { navigation, slots } = needs;
  const guide = new Guide(needs);
  offerSuperiorGuide(needs, guide);
  giveTips(needs);
  navigation.define('strategy', ({ rules, principle }) =>
    Object.assign(new StrategySheet(rules), { opensAt: principle }),
  );
  navigation.define('help', () => new HelpSheet(needs, guide));
  slots.playMenu.add(60, () => ({
    icon: ICONS.help,
    label: t`How to play`,
    run: () => navigation.open({ name: 'help' }),
  }));
}
