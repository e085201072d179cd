import type { Move } from '../../../engine/actions.ts';
import type { Position } from '../../../engine/position.ts';
import { type Principle, principlesFor } from '../../../engine/principles.ts';
import type { Rules } from '../../../engine/rules.ts';
import { Board, IN_TALON } from '../../board/board.ts';
import { UNSEEN } from '../../board/cards.ts';
import { cardOf, packMove, targetOf } from '../../board/move.ts';
import type { Random } from '../../random.ts';
import { PlayersBoard } from '../view.ts';
import { Foresight, type Look } from './foresight.ts';
import { drawStyle, type Style } from './style.ts';

/** Careful players of an open reserve, a new one for each try. They remember the cards seen, and never undo. */
export class Planner {
  /** Set it to have the moves written down. */
  log: Move[] | undefined = undefined;
  private readonly principles: readonly Principle[];
  private readonly board: PlayersBoard;
  /** The table in the mind's eye. Plans are made here, where no unseen card is. */
  private readonly picture: Board;
  private readonly foresight: Foresight;

  /** With fewer principles than all, it shows what the others are worth. */
  constructor(rules: Rules, start: Position, principles = principlesFor(rules)) {
    this.principles = principles;
    this.board = new PlayersBoard(rules, start);
    this.picture = new Board(rules, start);
    this.foresight = new Foresight(this.picture);
  }

  wins(random: Random): boolean {
    const { board } = this;
    const style = drawStyle(board.rules, this.principles, random);
    board.restart();
    for (;;) {
      // Until the stock is known, and wherever passes are counted, it is taken one turn at a time.
      const turnsStock = board.isEndless && board.hasTurnedOver;
      const playsPlan = (kind: Look['kind']): boolean => this.playsPlan({ style, random, turnsStock, kind });
      if (playsPlan('glance')) continue;
      if (!turnsStock && board.canTurn) this.play(board.nextTurn);
      else if (!playsPlan('study') && !playsPlan('last resort')) return board.cardsHome === 52;
    }
  }

  /** Says whether there was one. */
  private playsPlan(look: Look): boolean {
    this.pictureTable(look.style);
    const plan = this.foresight.plan(look);
    for (const move of plan ?? []) this.turnToAndMove(cardOf(move), targetOf(move));
    return plan !== undefined;
  }

  private pictureTable({ readsReserve }: Style): void {
    const { board, picture } = this;
    board.showSeenTo(picture);
    if (!readsReserve) for (let at = 0; at < board.reserveSize - 1; at++) picture.reserve[at] = UNSEEN;
  }

  private turnToAndMove(card: number, to: number): void {
    const { board } = this;
    while (board.under[card] === IN_TALON && board.wasteTop !== card) this.play(board.nextTurn);
    this.play(packMove(card, to));
  }

  private play(move: number): void {
    this.board.play(move);
    this.log?.push(this.board.written(move));
  }
}
