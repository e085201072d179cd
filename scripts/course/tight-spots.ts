// A quick sieve: the points of simulated games at which one move shuts a card in the reserve, and another does not.
import { isCardMove, type Move } from '../../src/engine/actions.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { Game } from '../../src/engine/game.ts';
import { applyMove } from '../../src/engine/moves.ts';
import type { Position } from '../../src/engine/position.ts';
import { type Course, COURSES, type Principle } from '../../src/engine/principles.ts';
import { RULES } from '../../src/engine/rules.ts';
import { SeenBoard } from '../../src/solver/adviser/seen-board.ts';
import { StepList } from '../../src/solver/adviser/step-list.ts';
import { hasShift } from '../../src/solver/board/move.ts';
import { pupilsGame } from '../../src/solver/course/pupil.ts';
import { Panel } from '../../src/solver/grades/panel.ts';
import { seededRandom } from '../../src/solver/random.ts';
import { sizesToReach } from './traps.ts';

/** So that every rank is easy to read on a small phone, and the cards seen fit in their strip. */
const MOST = { pile: 8, talon: 27, choices: 7, boards: 60 };
const ORDINARY_GAMES = 12;
/** A game is lost in its last few card moves, if it is lost in a way that a person can see. */
const LAST_MOVES = 7;

class Sieve {
  private readonly board: SeenBoard;
  private readonly list: StepList;
  private readonly pool: Int32Array;
  private readonly met = new Set<number>();

  constructor(board: SeenBoard) {
    this.board = board;
    this.list = new StepList(board);
    this.pool = new Int32Array((MOST.boards + 2) * board.stride);
  }

  get isTight(): boolean {
    const { board, pool } = this;
    const steps = this.stepsHere(0);
    if (steps.length < 2 || steps.length > MOST.choices) return false;
    return sizesToReach(board.rules, board.reserveSize).some((left) => {
      const outcomes = steps.map((step) => {
        this.met.clear();
        board.load(pool, 0);
        board.play(step);
        return this.mayFree(left, 1);
      });
      return outcomes.includes(true) && steps.some((step, at) => !outcomes[at] && !hasShift(step));
    });
  }

  private stepsHere(depth: number): number[] {
    this.board.store(this.pool, depth);
    this.list.fill();
    return this.list.toArray();
  }

  /** A search that grows large gives the benefit of the doubt. */
  private mayFree(left: number, depth: number): boolean {
    const { board, met } = this;
    if (board.reserveSize <= left || met.size > MOST.boards) return true;
    if (met.size === met.add(board.key).size) return false;
    return this.stepsHere(depth).some((step) => {
      board.load(this.pool, depth);
      board.play(step);
      return this.mayFree(left, depth + 1);
    });
  }
}

/** Those that were lost, by ordinary players and by planners with each a lesson missing. */
function lostGames(course: Course, start: Position, deal: number): Move[][] {
  const [panel, random] = [new Panel(RULES[course], start), seededRandom(deal)];
  const ordinary = Array.from({ length: ORDINARY_GAMES }, () => {
    const moves = (panel.board.log = []);
    return { won: panel.wins(random), moves };
  });
  const lessons: readonly Principle[] = course === 'superior' ? COURSES[course] : [];
  const pupils = lessons.map((missed) =>
    pupilsGame(
      course,
      start,
      lessons.filter((lesson) => lesson !== missed),
    ),
  );
  return [...ordinary, ...pupils].filter(({ won }) => !won).map(({ moves }) => moves);
}

/** Each is a game that has been turned on to the start of a pass, with the whole stock seen. */
export function* tightSpots(course: Course, deal: number): Generator<Game> {
  const rules = RULES[course];
  const start = dealPosition(rules, deal);
  const met = new Set<number>();
  for (const moves of lostGames(course, start, deal)) {
    let cardMovesLeft = moves.filter(isCardMove).length;
    let position = start;
    for (const [at, move] of moves.entries()) {
      position = applyMove(rules, position, move);
      const { reserve, tableau, stock, waste, pass } = position;
      if (reserve.length === 0) break;
      if (!isCardMove(move) || --cardMovesLeft > LAST_MOVES) continue;
      if (pass === 1 || stock.length + waste.length > MOST.talon) continue;
      if (tableau.some(({ length }) => length > MOST.pile)) continue;
      const board = new SeenBoard(rules, {
        ...position,
        waste: [],
        stock: [...stock, ...waste.toReversed()],
      });
      if (met.size === met.add(board.key).size || !new Sieve(board).isTight) continue;
      const game = Game.replay({ rules: course, deal, actions: moves.slice(0, at + 1) });
      while (game.position.waste.length > 0) game.play('d');
      yield game;
    }
  }
}
