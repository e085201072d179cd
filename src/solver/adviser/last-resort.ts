import type { SeenPosition } from '../../engine/seen.ts';
import { easiestLines } from './easiest-lines.ts';
import type { SeenBoard } from './seen-board.ts';

const MOST_BOARDS = 20_000;

/** A way to a goal by any legal moves, which leaves the board there. If it finds none, that may be a proof. */
export function lastResort(
  board: SeenBoard,
  { waste }: SeenPosition,
  isGoal: () => boolean,
): { steps?: readonly number[]; isImpossible: boolean } {
  const quest = { waste: waste.length, mostBoards: MOST_BOARDS, isGoal, singleShifts: true };
  const first = easiestLines(board, quest).next();
  return first.done ? { isImpossible: first.value } : { steps: first.value.steps, isImpossible: false };
}
