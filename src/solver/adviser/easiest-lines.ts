import { turnIn } from '../../engine/rules.ts';
import { MOST_MOVES } from '../board/move-list.ts';
import { hasShift, isTurn, passesBegun, placeOf, targetOf, TO_HOME } from '../board/move.ts';
import { Heap } from './heap.ts';
import type { SeenBoard } from './seen-board.ts';
import { StepList } from './step-list.ts';

/** The player's effort, in turns of the stock. A card that goes to a pile will have to be moved again. */
const EFFORT = { home: 1, pile: 4 };

export interface Line {
  readonly steps: readonly number[];
  readonly effort: number;
  /** The waste's true size at the end, which the board may have forgotten. */
  readonly waste: number;
  readonly end: Int32Array;
}

interface Quest {
  /** The waste's true size at the start. */
  readonly waste: number;
  readonly mostBoards: number;
  /** A line goes no further than a board that passes. */
  readonly isGoal: () => boolean;
  readonly allows?: (step: number) => boolean;
  /** With these, no legal move is left out but for those that cannot help. */
  readonly singleShifts?: boolean;
}

/** How often the stock is turned for a step, from a waste of some size. */
function turnsFor({ rules, pass, talonSize }: SeenBoard, step: number, waste: number): number {
  const [place, lastPass] = [placeOf(step), pass + (rules.turnShrinks ? passesBegun(step) : 0)];
  let turns = 0;
  for (; place > 0 && (waste !== place || pass < lastPass); turns++) {
    if (waste === talonSize) [waste, pass] = [0, pass + 1];
    else waste = Math.min(talonSize, waste + turnIn(rules, pass));
  }
  return turns;
}

function effortOf(board: SeenBoard, step: number, waste: number): number {
  const effort = (hasShift(step) ? EFFORT.pile : 0) + turnsFor(board, step, waste);
  return effort + (isTurn(step) ? 0 : EFFORT[targetOf(step) === TO_HOME ? 'home' : 'pile']);
}

/**
 * The lines from a board to a goal, the least effort first, each given with the board at its end. It returns whether
 * it has been through every board, and so whether there is no other goal to reach.
 */
export function* easiestLines(board: SeenBoard, quest: Quest): Generator<Line, boolean> {
  const { mostBoards, isGoal, allows = (): boolean => true, singleShifts } = quest;
  const list = new StepList(board);
  const lines: Line[] = [{ steps: [], effort: 0, waste: quest.waste, end: board.snapshot() }];
  const least = new Map([[board.key, 0]]);
  const queue = new Heap(mostBoards + MOST_MOVES);
  let isComplete = true;
  for (queue.push(0, 0); queue.size > 0;) {
    const line = lines[queue.pop()];
    board.load(line.end);
    if (least.get(board.key) !== line.effort) continue;
    if (line.steps.length > 0 && isGoal()) yield line;
    else if (board.isWaiting || lines.length >= mostBoards) isComplete = false;
    else {
      list.fill(singleShifts);
      for (const step of list.toArray().filter(allows)) extend(line, step);
    }
  }
  return isComplete;

  function extend(line: Line, step: number): void {
    board.load(line.end);
    const effort = line.effort + effortOf(board, step, line.waste);
    board.play(step);
    const { key } = board;
    if ((least.get(key) ?? Infinity) <= effort) return;
    least.set(key, effort);
    const waste = placeOf(step) > 0 ? placeOf(step) - 1 : line.waste;
    queue.push(
      lines.push({ steps: [...line.steps, step], effort, waste, end: board.snapshot() }) - 1,
      -effort,
    );
  }
}
