// Play before an endless stock has been seen through.
import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { Explorer, QUICK_MARGIN } from './explorer.ts';
import { type Network, worthOf } from './network.ts';
import { seededRandom, shuffled } from './random.ts';
import { StepList } from './step-list.ts';
import { cardOf, DRAW, hasShift, packStep, packTurning, placeOf } from './step.ts';
import { Table, TALON_SIZE, UNSEEN } from './table.ts';

const SAMPLES = 200;

/**
 * What the explorer's table is worth before its stock is seen: the mean over orders of the unseen cards, each
 * searched for some `nodes`. Tables with the same cards unseen are tried on the same orders.
 */
export function worthBeforeLook(explorer: Explorer, samples = SAMPLES, nodes = 0): number {
  const { table } = explorer;
  const start = table.words.slice();
  const unseen = table.unseenCards();
  const random = seededRandom(unseen.reduce((seed, card) => Math.imul(seed, 53) + card, 0));
  // A reserve that waits for a card takes the last, and so leaves the stock's order as it is.
  const first = table.reserveTop === UNSEEN ? unseen.length - 1 : 0;
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    table.load(start);
    table.show(shuffled(unseen, random), first, table.bytes[TALON_SIZE]);
    sum +=
      nodes > 0
        ? explorer.explore({ nodes, endings: 1, margin: QUICK_MARGIN })[0].worth
        : worthOf(explorer.score());
  }
  table.load(start);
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
  const table = new Table(rules, position);
  const explorer = new Explorer(table, network, 0);
  if (isLookFree(rules, position)) return { steps: [], worth: worthBeforeLook(explorer) };
  const start = table.words.slice();
  const worthAfter = (step: number): number => {
    table.load(start);
    table.play(step);
    return worthBeforeLook(explorer);
  };
  const list = new StepList(table);
  list.fill();
  const waste = position.waste.length;
  const atHand = [...list.steps.subarray(0, list.count)].filter(
    (step) => cardOf(step) !== DRAW && !hasShift(step) && [0, waste].includes(placeOf(step)),
  );
  const turn = packStep(DRAW, 0) | packTurning(Math.min(table.bytes[TALON_SIZE], waste + rules.turn), false);
  const turning = { steps: [] as number[], worth: worthAfter(turn) };
  return atHand
    .map((step) => ({ steps: [step], worth: worthAfter(step) }))
    .reduce((best, plan) => (plan.worth > best.worth ? plan : best), turning);
}
