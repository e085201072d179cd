import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { placeOf, turningOf } from '../board/move.ts';
import { easiestLines } from './easiest-lines.ts';
import { SeenBoard } from './seen-board.ts';

const MOST_BOARDS = 300;

const withoutTurning = (step: number): number => step ^ turningOf(step);

/** The same steps, in the order that comes to the same position with the fewest turns of the stock. */
export function withFewestTurns(
  rules: Rules,
  position: SeenPosition,
  steps: readonly number[],
): readonly number[] {
  if (steps.filter((step) => placeOf(step) > 0).length < 2) return steps;
  const board = new SeenBoard(rules, position);
  const start = board.snapshot();
  for (const step of steps) board.play(step);
  const { key } = board;
  board.load(start);
  const planned = new Set(steps.map(withoutTurning));
  const best = easiestLines(board, {
    waste: position.waste.length,
    mostBoards: MOST_BOARDS,
    isGoal: () => board.key === key,
    allows: (step) => planned.has(withoutTurning(step)),
  }).next();
  return best.done ? steps : best.value.steps;
}
