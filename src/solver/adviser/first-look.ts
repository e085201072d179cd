// Play before an endless stock has been seen through.
import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { hasShift, isTurn, packTurning, placeOf, TURN } from '../board/move.ts';
import { seededRandom, shuffled } from '../random.ts';
import { Explorer, QUICK_MARGIN } from './explorer.ts';
import { type Network, worthOf } from './network/network.ts';
import { SeenBoard } from './seen-board.ts';
import { stepsFrom } from './step-list.ts';

const SAMPLES = 200;

/**
 * What the explorer's board is worth before its stock is seen: the mean over orders of the unseen cards, each
 * searched for some `nodes`. Tables with the same cards unseen are tried on the same orders.
 */
export function worthBeforeLook(explorer: Explorer, samples = SAMPLES, nodes = 0): number {
  const { board } = explorer;
  const start = board.snapshot();
  const unseen = board.unseenCards();
  const random = seededRandom(unseen.reduce((seed, card) => Math.imul(seed, 53) + card, 0));
  // A reserve that waits for a card takes the last, and so leaves the stock's order as it is.
  const first = board.waitsForReserve ? unseen.length - 1 : 0;
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    board.load(start);
    board.show(shuffled(unseen, random), first, board.talonSize);
    sum +=
      nodes > 0
        ? explorer.explore({ nodes, endings: 1, margin: QUICK_MARGIN })[0].worth
        : worthOf(explorer.score());
  }
  board.load(start);
  return sum / samples;
}

/** Once a card has left the waste, the rest of the pass shows cards that the next will not, so turning has a cost. */
export const isLookFree = ({ turn }: Rules, { waste }: SeenPosition): boolean => waste.length % turn === 0;

/** The position's worth and, where looking on is not free, the step that is better than turning, if one is. */
export function planLook(
  rules: Rules,
  position: SeenPosition,
  network: Network,
): { steps: number[]; worth: number } {
  const board = new SeenBoard(rules, position);
  const explorer = new Explorer(board, network, 0);
  if (isLookFree(rules, position)) return { steps: [], worth: worthBeforeLook(explorer) };
  const start = board.snapshot();
  const worthAfter = (step: number): number => {
    board.load(start);
    board.play(step);
    return worthBeforeLook(explorer);
  };
  const waste = position.waste.length;
  const atHand = stepsFrom(board).filter(
    (step) => !isTurn(step) && !hasShift(step) && [0, waste].includes(placeOf(step)),
  );
  const turn = TURN | packTurning(board.placeAfter(waste), 0);
  const turning = { steps: [] as number[], worth: worthAfter(turn) };
  return atHand
    .map((step) => ({ steps: [step], worth: worthAfter(step) }))
    .reduce((best, plan) => (plan.worth > best.worth ? plan : best), turning);
}
