// Finds the positions in which a tempting move shuts a card in the reserve for good, and a short line frees it.
import { type CardMove, destination, isCardMove, movedCard } from '../../src/engine/actions.ts';
import { type Play, playOf } from '../../src/engine/advice.ts';
import { bestFit } from '../../src/engine/best-fit.ts';
import type { Card } from '../../src/engine/cards.ts';
import { Game } from '../../src/engine/game.ts';
import { applyMove } from '../../src/engine/moves.ts';
import { type Position } from '../../src/engine/position.ts';
import type { Rules } from '../../src/engine/rules.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { reachableCards } from '../../src/engine/stuck.ts';
import type { Setback } from '../../src/engine/way.ts';
import type { Rehearsal } from '../../src/solver/adviser/rehearsal.ts';
import { LONGEST_SEQUEL, movesLeft, setbackOf, type Task, waysToDo } from '../../src/solver/course/way.ts';

/** A trap is clearly wrong only if a person could go through all that is left after it. */
const MOST_BOARDS = { way: 1000, trap: 400 };
const LONGEST_ANSWER = 5;
/** How far down an open reserve the card to be freed may lie. */
const DEEPEST = 3;

export interface Trap {
  /** It stands at the position, with the trap's card in view. */
  readonly game: Game;
  readonly task: Task;
  readonly way: Rehearsal;
  readonly plays: readonly Play[];
  readonly tempting: Play;
  readonly setback: Setback;
  /** How many cards could be played first. */
  readonly choices: number;
}

/** The position with a card of the stock turned up. Any other card is in view as it is. */
function showing(rules: Rules, start: Position, card: Card): { position: Position; turns: number } {
  let [position, turns] = [start, 0];
  for (; position.stock.includes(card); turns++) position = applyMove(rules, position, 'd');
  return { position, turns };
}

/** What a tap would play, on each card that gets somewhere by it. */
function tapMoves(rules: Rules, start: Position): CardMove[] {
  const { reserve, tableau } = start;
  const cards = [
    ...reserve.slice(-1),
    ...tableau.flatMap((pile) => pile.slice(-1)),
    ...reachableCards(rules, start),
  ];
  const isShift = (move: CardMove): boolean =>
    tableau.some((pile) => pile.indexOf(movedCard(move)) > 0) && destination(move).startsWith('tableau');
  return cards
    .flatMap((card) => bestFit(rules, showing(rules, start, card).position, card) ?? [])
    .filter((move) => !isShift(move));
}

/** The sizes that a task may ask a reserve to be brought down to, the nearest first. */
export const sizesToReach = ({ reserve }: Rules, size: number): number[] =>
  Array.from({ length: Math.min(size, reserve === 'open' ? DEEPEST : 1) }, (_, above) => size - 1 - above);

const isShut = (task: Task): boolean => waysToDo(task, MOST_BOARDS.trap).next().value === true;

function trapAt(start: Game, seen: Position, move: CardMove, choices: number): Trap | undefined {
  const { rules } = start;
  const { position, turns } = showing(rules, seen, movedCard(move));
  const after = applyMove(rules, position, move);
  const left = sizesToReach(rules, position.reserve.length).find(
    (left) => left < after.reserve.length && isShut({ rules, position: after, left }),
  );
  if (left === undefined) return undefined;
  const task = { rules, position, left };
  const { value: way } = waysToDo(task, MOST_BOARDS.way).next();
  if (typeof way === 'boolean') return undefined;
  const plays = way.moves.flatMap((next, at) => (isCardMove(next) ? [playOf(way.positions[at], next)] : []));
  const setback = setbackOf(way, after);
  const diesSoon = movesLeft({ ...task, position: after }, LONGEST_SEQUEL + 1).length <= LONGEST_SEQUEL;
  if (!setback || !diesSoon || plays.length > LONGEST_ANSWER) return undefined;
  const game = Game.replay({ ...start.record, actions: [...start.actions, ...Array<'d'>(turns).fill('d')] });
  return { game, task, way, plays, tempting: playOf(position, move), setback, choices };
}

/** The traps of a game that stands at the start of a pass, with the whole stock seen. */
export function trapsIn(game: Game): Trap[] {
  const { rules } = game;
  // The engine moves unseen cards without looking at them, and so nothing found here can turn on one.
  const seen = seenIn(game).position as Position;
  const moves = tapMoves(rules, seen);
  return moves.flatMap((move) => trapAt(game, seen, move, moves.length) ?? []);
}
