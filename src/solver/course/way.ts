// A position of a course asks for a card to be freed from the reserve. This finds the way, or proves that there is none.
import { type CardMove, isCardMove, type Move } from '../../engine/actions.ts';
import { playOf } from '../../engine/advice.ts';
import { decisionsIn } from '../../engine/decisions.ts';
import { rulesOf } from '../../engine/house-rules.ts';
import type { GameRecord } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import type { Setback, Way } from '../../engine/way.ts';
import { easiestLines } from '../adviser/easiest-lines.ts';
import { reasonAt } from '../adviser/explain.ts';
import { Rehearsal } from '../adviser/rehearsal.ts';
import { SeenBoard } from '../adviser/seen-board.ts';
import { stepsFrom } from '../adviser/step-list.ts';
import { Catchup } from '../review/cost.ts';

const MOST_BOARDS = 20_000;
/** In card moves: enough to show a game dying, and not so many as to bore. */
export const LONGEST_SEQUEL = 5;

/** To bring the reserve down to `left` cards. */
export interface Task {
  readonly rules: Rules;
  readonly position: SeenPosition;
  readonly left: number;
}

function rehearsed({ rules, position }: Task, moves: readonly Move[]): Rehearsal {
  const game = new Rehearsal({ rules, position, takenBack: [], safeCards: false });
  game.follow(moves);
  return game;
}

/** The search sends safe cards home as it goes, and takes any card that saves a turn. Neither belongs in a lesson. */
function withoutIdleMoves(task: Task, moves: readonly Move[]): Rehearsal {
  const shorter = moves
    .map((_, at) => moves.toSpliced(at, 1))
    .find((rest) => rehearsed(task, rest).position.reserve.length <= task.left);
  return shorter ? withoutIdleMoves(task, shorter) : rehearsed(task, moves);
}

/** The ways to do a task, the easiest first. It returns whether it is proved that there are no more. */
export function* waysToDo(task: Task, mostBoards = MOST_BOARDS): Generator<Rehearsal, boolean> {
  const board = new SeenBoard(task.rules, task.position);
  const isGoal = (): boolean => board.reserveSize <= task.left;
  const lines = easiestLines(board, {
    waste: task.position.waste.length,
    mostBoards,
    isGoal,
    singleShifts: true,
  });
  for (let next = lines.next(); ; next = lines.next()) {
    if (next.done) return next.value;
    yield withoutIdleMoves(task, board.spell(next.value.steps));
  }
}

/** Where a way fails, if it is tried from the position that some other move has left. */
export function setbackOf(way: Rehearsal, after: SeenPosition): Setback | undefined {
  const catchup = new Catchup(way.rules, after as Position);
  for (const [at, move] of way.moves.entries()) {
    const key = isCardMove(move) && playOf(way.positions[at], move);
    const hindrance = key && catchup.tryNext(key, way.positions[at].pass);
    if (hindrance) return { key, hindrance };
  }
  return undefined;
}

/** The card moves that are left to make, as far as `most`. */
export function movesLeft({ rules, position }: Task, most: number): CardMove[] {
  const board = new SeenBoard(rules, position);
  const moves: Move[] = [];
  for (let step; moves.length < most && (step = stepsFrom(board).at(0)) !== undefined; board.play(step))
    moves.push(...board.spell([step]));
  return moves.filter(isCardMove);
}

/** With no card left to play, a pass through the stock shows as much. */
function sequelOf(task: Task): Move[] {
  const { stock, waste } = task.position;
  const { moves } = rehearsed(task, movesLeft(task, LONGEST_SEQUEL));
  const turns = stock.length + waste.length && 1 + Math.ceil((stock.length + waste.length) / task.rules.turn);
  return moves.length > 0 ? moves : Array<Move>(turns).fill('d');
}

/** How a task stands at the end of a record, in which the whole stock has been seen. It was set `since` that step. */
export function* wayIn(record: GameRecord, left: number, since: number): Generator<void, Way> {
  const rules = rulesOf(record.rules);
  const { decisions, last } = decisionsIn(record);
  const task = { rules, position: last, left };
  const { value: way } = waysToDo(task).next();
  if (way === false) return { kind: 'unknown' };
  if (way !== true) return { kind: 'open', line: way.moves, reason: reasonAt(way, 0, 'open') };
  // A quick player may have made several moves since the one that did the harm.
  for (const { before, after } of decisions.slice(since).reverse()) {
    yield;
    const { value: lost } = waysToDo({ ...task, position: before }).next();
    if (lost instanceof Rehearsal)
      return { kind: 'shut', setback: setbackOf(lost, after), sequel: sequelOf(task) };
  }
  return { kind: 'shut', sequel: sequelOf(task) };
}
