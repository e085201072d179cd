// Each feature's type names the services that it takes, and it can reach no others.
import { startBackup } from '../features/backup/index.ts';
import { startChallenges } from '../features/challenges/index.ts';
import { startCircles } from '../features/circles/index.ts';
import { startCoach } from '../features/coach/index.ts';
import { startCourse } from '../features/course/index.ts';
import { startDaily } from '../features/daily/index.ts';
import { startDeals } from '../features/deals/index.ts';
import { startEffects } from '../features/effects/index.ts';
import { startInstall } from '../features/install/index.ts';
import { startLeaderboard } from '../features/leaderboard/index.ts';
import { startLearning } from '../features/learning/index.ts';
import { startOffline } from '../features/offline/index.ts';
import { startReview } from '../features/review/index.ts';
import { startSeats } from '../features/seats/index.ts';
import { startSettings } from '../features/settings/index.ts';
import { startSharing } from '../features/sharing/index.ts';
import { startStatistics } from '../features/statistics/index.ts';
import type { Play } from '../play/play.ts';
import type { PastGames } from '../play/saving/past-games.ts';
import type { Solvers } from '../solver/client/idle-solver.ts';
import type { CardTable } from '../ui/table/card-table.ts';

export function startFeatures(
  services: Play & Solvers & { cardTable: CardTable; pastGames: PastGames },
): void {
  startDaily(services);
  const leaderboard = startLeaderboard(services);
  startCircles(services, leaderboard);
  startDeals(services);
  startEffects(services);
  startSeats(services);
  startLearning(services);
  const assistance = startCoach(services);
  startReview(services, assistance);
  startCourse(services);
  startChallenges(services);
  startInstall(services);
  startOffline(services);
  startBackup(services);
  startSettings(services);
  startSharing(services);
  startStatistics(services);
}
