import type { Needs } from '../../play/play.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { t } from '../../words/language.ts';
import type { Assistance } from '../coach/index.ts';
import { Appraisals } from './appraisals.ts';
import { Practice } from './practice.ts';
import { ReviewStage } from './review-stage.ts';

export { rulingOn, startOf, taskOf } from './puzzle.ts';

type ReviewNeeds = Solvers &
  Needs<
    | 'attempts'
    | 'games'
    | 'navigation'
    | 'notices'
    | 'preferences'
    | 'session'
    | 'slots'
    | 'store'
    | 'table'
    | 'today'
  >;

/** The review of a game, the puzzles that it sets, and the count of each finished game's mistakes. */
export function startReview(needs: ReviewNeeds, assistance: Assistance): void {
  const { attempts, games, idleSolver, navigation, notices, slots, solver, store, table } = needs;
  const appraisals = new Appraisals(needs, solver, idleSolver);
  const practice = new Practice(needs, solver, () => slots.giveHint.entries.at(0)?.());
  slots.afterGame.add(30, () => ({
    label: t`Review`,
    run: () => navigation.open({ name: 'review', game: table.game, date: table.live.details.date }),
  }));
  navigation.define('review', (route) => {
    if (!attempts.guardedDay(route.game.deal))
      return new ReviewStage(needs, { appraisals, assistance, practice, solver }, route);
    notices.flash(t`The review opens once your daily attempt is over.`);
    return undefined;
  });
  const count = (): void => void appraisals.countMistakes();
  games.listen((event) => event.kind === 'saved' && event.live.game.status !== 'playing' && count());
  store.watch('all', count);
  count();
}
