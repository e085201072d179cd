import type { Needs } from '../../play/play.ts';
import { Guide, type GuideNeeds } from './guide.ts';
import { HelpSheet } from './help-sheet.ts';
import { offerSuperiorGuide } from './superior-offer.ts';
import { giveTips, type TipNeeds } from './tips.ts';

/** How to play, the guided games, and the tips of the games after them. */
export function startLearning(needs: GuideNeeds & TipNeeds & Needs<'navigation'>): void {
  const guide = new Guide(needs);
  offerSuperiorGuide(needs, guide);
  giveTips(needs);
  needs.navigation.define('help', () => new HelpSheet(needs, guide));
}
