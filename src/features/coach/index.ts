import type { Needs } from '../../play/play.ts';
import { Coach, type CoachNeeds } from './coach.ts';
import { hintPressed } from './early.ts';
import { ReviewStage } from './review-stage.ts';
import { SolverClient } from './solver-client.ts';

const JUDGE_ICON =
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.6M12 16.5v.1';
const VERDICTS = {
  winnable: 'Winnable',
  unwinnable: 'Not winnable',
  unknown: 'Not known',
  thinking: 'Thinking…',
};

/** All that asks the solver: hints, verdicts, the review, and the search for winnable deals. */
export function startCoach(needs: CoachNeeds & Needs<'session' | 'slots' | 'store' | 'supply'>): void {
  const { attempts, navigation, notices, slots, table } = needs;
  const solver = new SolverClient(
    () => new Worker(new URL('../../solver/worker.ts', import.meta.url), { type: 'module' }),
  );
  const coach = new Coach(needs, solver);
  const hint = (): void => void coach.hint();
  const judge = (): void => {
    navigation.close();
    void coach.judge();
  };
  hintPressed.listen(hint);
  slots.hints.add(10, () => coach.hinted);
  slots.scoreNote.add(
    10,
    () =>
      coach.verdict && { label: VERDICTS[coach.verdict], warns: coach.verdict === 'unwinnable', run: judge },
  );
  slots.playMenu.add(
    20,
    () => table.game.status === 'playing' && { icon: JUDGE_ICON, label: 'Can I still win?', run: judge },
  );
  slots.shortcuts.add(30, () => ({ keys: ['h'], does: 'Hint', run: hint }));
  slots.shortcuts.add(31, () => ({ keys: ['c'], does: 'Can I still win?', run: judge }));
  slots.afterGame.add(30, () => ({
    label: 'Review',
    run: () => navigation.open({ name: 'review', game: table.game, date: table.live.details.date }),
  }));
  navigation.define('review', (route) => {
    if (!attempts.guardedDay(route.game.deal)) return new ReviewStage(needs, solver, route);
    notices.flash('The review opens once your daily attempt is over.');
    return undefined;
  });
}
