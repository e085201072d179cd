// Which lesson a trap teaches.
import { goesHome, movedCard } from '../../src/engine/actions.ts';
import type { Play } from '../../src/engine/advice.ts';
import { type Card, suitOf } from '../../src/engine/cards.ts';
import { rulesOf } from '../../src/engine/house-rules.ts';
import type { Principle } from '../../src/engine/principles.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { reachableCards } from '../../src/engine/stuck.ts';
import { waysToDo } from '../../src/solver/course/way.ts';
import type { Trap } from './traps.ts';

const NO_SPLITS = rulesOf('superior.whole');
const NO_TAKING_BACK = rulesOf('superior.stay');
const NO_TRICKS = rulesOf('superior.whole.stay');
const MOST_BOARDS = 2000;

const cardOf = ({ move }: Play): Card => movedCard(move);
const isInTalon = ({ game: { position } }: Trap, play: Play): boolean =>
  [...position.stock, ...position.waste].includes(cardOf(play));
const isInReserve = ({ game }: Trap, play: Play): boolean => game.position.reserve.includes(cardOf(play));
const fillsSpace = ({ move, onto }: Play): boolean => !onto && !goesHome(move);
const isPlayedLater = ({ plays, tempting }: Trap): boolean =>
  plays.some((play) => cardOf(play) === cardOf(tempting));
const depthOf = ({ task }: Trap): number => task.position.reserve.length - task.left;

/** Whether there would be no way at all under some narrower rule. */
const needs = ({ task }: Trap, rules: Rules): boolean =>
  waysToDo({ ...task, rules }, MOST_BOARDS).next().value === true;

/** Whether the answer takes a card only to regroup the stock: no later card sits on it, or follows it home. */
function shiftsThrees(trap: Trap): boolean {
  const [first, second, ...rest] = trap.plays as [Play, Play?, ...Play[]];
  if (!second || !isInTalon(trap, first) || !isInTalon(trap, second)) return false;
  const isBuiltOn = [second, ...rest].some(
    (play) =>
      play.onto === cardOf(first) || (goesHome(play.move) && suitOf(cardOf(play)) === suitOf(cardOf(first))),
  );
  const { moves } = trap.way;
  const liesUnder = moves[moves.indexOf(first.move) + 1] === second.move;
  return !isBuiltOn && !liesUnder && !staysInStep(trap, second);
}

const staysInStep = (trap: Trap, play: Play): boolean =>
  !isInTalon(trap, play) || reachableCards(trap.game.rules, trap.game.position).includes(cardOf(play));

/** Only the lessons on the threes ask the player to foresee a regrouping. */
const isPlain = (trap: Trap): boolean =>
  trap.setback.hindrance !== 'out-of-reach' && trap.plays.every((play) => staysInStep(trap, play));

const endsInJoin = (trap: Trap): boolean =>
  trap.plays.slice(-1).some((last) => !isInReserve(trap, last) && !goesHome(last.move));

const sendsSeatHome = ({ tempting, setback }: Trap): boolean =>
  goesHome(tempting.move) && setback.key.onto === cardOf(tempting);

const needsNoTrick = (trap: Trap): boolean => !needs(trap, NO_TRICKS);

/** A trap that suits several lessons goes to the first here that has room. */
const TEACHES: Record<Principle, (trap: Trap) => boolean> = {
  reserve: (trap) =>
    isPlain(trap) &&
    isInTalon(trap, trap.tempting) &&
    trap.plays.slice(-1).every((last) => isInReserve(trap, last)),
  patience: (trap) =>
    isPlain(trap) &&
    isInTalon(trap, trap.tempting) &&
    !goesHome(trap.tempting.move) &&
    !isPlayedLater(trap) &&
    trap.setback.hindrance === 'covered',
  threes: (trap) => shiftsThrees(trap) && !isPlayedLater(trap),
  space: (trap) => isPlain(trap) && endsInJoin(trap),
  spare: (trap) =>
    trap.setback.hindrance === 'out-of-reach' && trap.plays.every((play) => staysInStep(trap, play)),
  keep: (trap) => isPlain(trap) && sendsSeatHome(trap) && !isInTalon(trap, trap.tempting),
  plan: (trap) => depthOf(trap) === 1 && isPlain(trap) && !fillsSpace(trap.tempting) && needsNoTrick(trap),
  'hold-space': (trap) => fillsSpace(trap.tempting) && isPlain(trap) && trap.plays.some(fillsSpace),
  split: (trap) =>
    depthOf(trap) === 1 && isPlain(trap) && needs(trap, NO_SPLITS) && !needs(trap, NO_TAKING_BACK),
  'take-back': (trap) =>
    depthOf(trap) === 1 && isPlain(trap) && needs(trap, NO_TAKING_BACK) && !needs(trap, NO_SPLITS),
  'read-reserve': (trap) => depthOf(trap) > 1 && !fillsSpace(trap.tempting) && isPlain(trap),
};

/** The first of the wanted lessons that a trap would serve. */
export const themeOf = (trap: Trap, isWanted: (lesson: Principle) => boolean): Principle | undefined =>
  (Object.keys(TEACHES) as Principle[]).find((lesson) => isWanted(lesson) && TEACHES[lesson](trap));
