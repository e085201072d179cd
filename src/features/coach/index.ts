import { isStuck } from '../../engine/stuck.ts';
import type { Needs } from '../../play/play.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { t } from '../../words/language.ts';
import { Assistance } from './assistance.ts';
import { DeadEndCoach } from './dead-end.ts';
import { Ghost } from './ghost.ts';
import { Hints } from './hints.ts';
import { Questions } from './questions.ts';
import { SeenCards } from './seen-cards.ts';
import { SEEN_ICON, SeenDock } from './seen-dock.ts';
import { Verdicts } from './verdicts.ts';

export type { Assistance };
export { coachFailed, tellOfFault } from './questions.ts';

type CoachNeeds = Pick<Solvers, 'solver'> & { cardTable: HTMLElement } & Needs<
    'attempts' | 'dealer' | 'navigation' | 'notices' | 'preferences' | 'session' | 'slots' | 'store' | 'table'
  >;

const JUDGE_ICON =
  'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.9-1.1 1.6M12 16.5v.1';
const verdictNames = (): Record<'winnable' | 'unwinnable' | 'unknown' | 'thinking' | 'failed', string> => ({
  winnable: t`Winnable`,
  unwinnable: t`Not winnable`,
  unknown: t`Not known`,
  thinking: t`Thinking…`,
  failed: t`Coach stopped`,
});

/** Help in play: hints, verdicts, the cards seen, and the way out of a dead end. Gives the record of help used. */
export function startCoach(needs: CoachNeeds): Assistance {
  const { navigation, slots, solver, table } = needs;
  const assistance = new Assistance(needs);
  const questions = new Questions(needs, solver, assistance);
  const ghost = new Ghost(needs);
  const seenCards = new SeenCards(needs, assistance);
  const dock = new SeenDock(needs, seenCards);
  const hints = new Hints(needs, questions, ghost, seenCards);
  const verdicts = new Verdicts(needs, questions, assistance);
  const deadEnd = new DeadEndCoach(needs, questions, assistance);
  // At a dead end the only help there can be is the way back.
  const hint = (): void =>
    void (isStuck(table.game.rules, table.game.position) ? deadEnd.remind() : hints.ask());
  const judge = (): void => {
    navigation.close();
    void verdicts.judge();
  };
  const remember = (): void => {
    navigation.close();
    seenCards.open();
  };
  const isPlaying = (): boolean => table.game.status === 'playing';
  needs.cardTable.addEventListener('waste-held', ({ detail }) => seenCards.hold(detail.card));
  slots.giveHint.add(10, () => hint);
  slots.pointedMoves.add(10, () => hints.move);
  slots.ghostPlay.add(10, () => ghost.shown);
  slots.dock.add(10, () => ({ element: dock, isOpen: seenCards.isOpen }));
  slots.deadEnd.add(10, () => (left) => deadEnd.help(left));
  slots.scoreNote.add(10, () => {
    const { verdict } = verdicts;
    return verdict && { label: verdictNames()[verdict], warns: verdict === 'unwinnable', run: judge };
  });
  slots.playMenu.add(
    20,
    () =>
      isPlaying() && { icon: JUDGE_ICON, label: t`Can I still win?`, detail: t`Counts as help`, run: judge },
  );
  slots.playMenu.add(
    25,
    () => isPlaying() && { icon: SEEN_ICON, label: t`Cards seen`, detail: t`Counts as help`, run: remember },
  );
  slots.shortcuts.add(30, () => ({
    keys: ['h'],
    does: t`Hint`,
    playsCards: true,
    run: () => slots.giveHint.entries.at(0)?.(),
  }));
  slots.shortcuts.add(31, () => ({ keys: ['c'], does: t`Can I still win?`, run: judge }));
  slots.shortcuts.add(32, () => ({ keys: ['s'], does: t`Cards seen`, run: () => seenCards.toggle() }));
  return assistance;
}
