import { cardsHome } from '../../engine/position.ts';
import { POINTS, scoreOf } from '../../engine/score.ts';
import type { Choice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import type { Analysis, Slip } from '../../solver/client/analysis.ts';
import { plural, t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { Assistance } from './assistance.ts';
import { outOfRoom } from './questions.ts';

/** What can be said of where the game on the table was lost and, if it could once be won, the way back to there. */
export function wayBack(
  { lastWinnable, firstLost }: Slip,
  analysis: Analysis,
  { table, notices }: Needs<'table' | 'notices'>,
  assistance: Assistance,
): { text: string; choice?: Choice } {
  if (firstLost === 0) return { text: t`This deal could not be won from the start.` };
  if (lastWinnable < 0) return { text: t`Whether it could ever be won is not known.` };
  const { game, details } = table.live;
  const steps = game.steps.length - lastWinnable;
  const win = analysis.recall(game.positions[lastWinnable]);
  // Each undo is an action too.
  if (!win || steps + win.line.length > game.room) return { text: outOfRoom() };
  const scoreWith = (home: number): number => scoreOf(home, game.undos + steps).total;
  const home = cardsHome(game.positions[lastWinnable]);
  const [left, best] = [scoreWith(home), scoreWith(52)];
  // The undos cost points, and so do the cards that they take from home. A score stops at 0, but the rest is still owed.
  const cost = steps * POINTS.undo + (cardsHome(game.position) - home) * POINTS.card;
  const when = plural(steps, 'It could be won 1 move ago.', t`It could be won ${steps} moves ago.`);
  if (details.origin === 'lesson')
    return {
      text: sentences(when, t`Going back costs nothing.`),
      choice: { label: t`Go back`, run: () => table.rewindTo(lastWinnable) },
    };
  const price = details.assisted
    ? t`Going back leaves ${left} points, or ${best} if you win.`
    : t`Going back leaves ${left} points, or ${best} if you win, and counts as help.`;
  const run = (): void => {
    assistance.noteGiven();
    table.goBack(steps);
    notices.show({ text: t`From here the game can still be won, with every card known.` });
  };
  const label = cost > 0 ? t`Go back (−${cost} points)` : t`Go back`;
  return { text: sentences(when, price), choice: { label, run } };
}
