import type { Needs } from '../../play/play.ts';
import { Guide, type GuideNeeds } from './guide.ts';
import { HelpSheet } from './help-sheet.ts';
import { giveTips, type TipNeeds } from './tips.ts';

/** How to play, the guided first game, and the tips of the games after it. */
export function startLearning(needs: GuideNeeds & TipNeeds & Needs<'dealer' | 'games' | 'navigation'>): void {
  const { navigation } = needs;
  new Guide(needs);
  giveTips(needs);
  navigation.define('help', () => new HelpSheet(needs));
}
