// What features need in the first script: a button that shows with the first cards, or an event that comes early.
import { prepareCoach } from '../features/coach/early.ts';
import { prepareDaily } from '../features/daily/early.ts';
import { prepareDeals } from '../features/deals/early.ts';
import { prepareInstall } from '../features/install/early.ts';
import { prepareLearning } from '../features/learning/early.ts';
import type { Play } from '../play/play.ts';

export function prepareFeatures(play: Play): void {
  prepareCoach(play);
  prepareDaily(play);
  prepareDeals(play);
  prepareInstall();
  prepareLearning(play);
}
