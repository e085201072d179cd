import type { Position } from '../../engine/position.ts';
import type { Principle } from '../../engine/principles.ts';
import { RULES } from '../../engine/rules.ts';
import { Board, GROUND, IN_TALON } from '../board/board.ts';
import { UNSEEN } from '../board/cards.ts';
import { cardOf, placeOf, targetOf, TO_HOME } from '../board/move.ts';
import { PlanMoves } from '../grades/planning/plan-moves.ts';
import { PlayersBoard } from '../grades/view.ts';
import { Count, nextPassTops } from './count.ts';

const CARD_MOVES_AHEAD = 2;
/** A card that can play is worth as much left for later as played now. */
const MOVE_COST = 1;

interface Line {
  readonly moves: readonly number[];
  readonly points: number;
}

/** Plays Medium by some of the course's lessons. It remembers the cards seen, and never undoes. */
export class CountingPupil {
  readonly board: PlayersBoard;
  private readonly knows: ReadonlySet<Principle>;
  /** The table in the mind's eye, where no unseen card is. */
  private readonly picture: Board;
  private readonly count: Count;
  private readonly list: PlanMoves;
  /** The cards that came up before the line that is being weighed. */
  private upcomingNow: readonly number[] = [];

  constructor(start: Position, lessons: readonly Principle[]) {
    this.knows = new Set(lessons);
    this.board = new PlayersBoard(RULES.medium, start);
    this.picture = new Board(RULES.medium, start);
    this.count = new Count(this.picture, this.knows);
    this.list = new PlanMoves(this.picture);
  }

  wins(): boolean {
    const { board } = this;
    board.restart();
    for (;;) {
      const move = this.isLooking && this.knows.has('patience') ? undefined : this.choose();
      if (move !== undefined) board.turnToAndPlay(move);
      else if (this.isLooking) board.play(board.nextTurn);
      else return board.cardsHome === 52;
    }
  }

  private get isLooking(): boolean {
    return !this.board.hasTurnedOver && this.board.canTurn;
  }

  /** The first move of the best line. While cards are still to be seen, that must gain something. */
  private choose(): number | undefined {
    const { board, picture } = this;
    board.showSeenTo(picture);
    picture.reserve.fill(UNSEEN, 0, Math.max(0, board.reserveSize - 1));
    this.upcomingNow = nextPassTops(picture);
    let best: Line = { moves: [], points: this.isLooking ? this.count.of(this.upcomingNow) : -Infinity };
    for (const line of this.linesAfter([])) if (line.points > best.points) best = line;
    return best.moves.at(0);
  }

  /** A line ends where a new reserve card would show. */
  private linesAfter(before: readonly number[]): Line[] {
    const { picture } = this;
    const start = picture.snapshot();
    return this.movesThoughtOf(before.length === 0).flatMap((move) => {
      const moves = [...before, move];
      picture.play(move);
      const points = this.count.of(this.upcoming()) - MOVE_COST * moves.length;
      const goesOn = moves.length < CARD_MOVES_AHEAD && picture.reserveTop !== UNSEEN;
      const lines = [{ moves, points }, ...(goesOn ? this.linesAfter(moves) : [])];
      picture.load(start);
      return lines;
    });
  }

  /** Any first move is seen. A second is foreseen only if a lesson has taught the pupil to look for it. */
  private movesThoughtOf(isFirst: boolean): number[] {
    const { list, knows } = this;
    list.fillFromTable();
    if (this.isLooking) list.addWasteTop();
    else list.addTalon();
    const isForeseen = (move: number): boolean =>
      placeOf(move) > 0
        ? knows.has('threes') || this.upcomingNow.includes(cardOf(move))
        : knows.has('space') || !this.isJoin(move);
    return list.toArray().filter((move) => isFirst || isForeseen(move));
  }

  /** One lesson teaches it to see the cards that a move brings within reach, and another those that drop out. */
  private upcoming(): number[] {
    const { knows, picture, upcomingNow } = this;
    const tops = nextPassTops(picture);
    const gained = knows.has('threes') ? tops.filter((card) => !upcomingNow.includes(card)) : [];
    const isKept = (card: number): boolean =>
      knows.has('spare') ? tops.includes(card) : picture.under[card] === IN_TALON;
    return [...upcomingNow.filter(isKept), ...gained];
  }

  private isJoin(move: number): boolean {
    return this.picture.under[cardOf(move)] === GROUND && targetOf(move) !== TO_HOME;
  }
}
