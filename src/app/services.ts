// Everything that the first cards do not need.
import type { App } from './app.ts';
import { Coach } from './coach/coach.ts';
import { fillDealQueues } from './coach/deal-finder.ts';
import { Review } from './coach/review.ts';
import { SolverClient } from './coach/solver-client.ts';
import { Leaderboard } from './daily/leaderboard.ts';
import { Today } from './daily/today.ts';
import { giveFeedback } from './feedback.ts';
import { Installer } from './installer.ts';
import { narrate } from './narration.ts';
import { makeOffers } from './offers.ts';
import { giveTips } from './tips.ts';
import { Updater } from './updater.ts';

export interface Services {
  readonly coach: Coach;
  readonly review: Review;
  readonly today: Today;
  readonly leaderboard: Leaderboard;
  readonly installer: Installer;
  readonly updater: Updater;
}

export function startServices(app: App): Services {
  const solver = new SolverClient(
    () => new Worker(new URL('../solver/worker.ts', import.meta.url), { type: 'module' }),
  );
  const today = new Today(app);
  narrate(app);
  giveFeedback(app);
  makeOffers(app);
  giveTips(app);
  const services = {
    coach: new Coach(app, solver),
    review: new Review(app, solver),
    today,
    leaderboard: new Leaderboard(app),
    installer: new Installer(app),
    updater: new Updater(app, today),
  };
  void fillDealQueues(app, solver);
  return services;
}
