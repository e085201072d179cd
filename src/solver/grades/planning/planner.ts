import type { Position } from '../../../engine/position.ts';
import type { Rules } from '../../../engine/rules.ts';
import { Board } from '../../board/board.ts';
import { UNSEEN } from '../../board/cards.ts';
import type { Random } from '../../random.ts';
import { PlayersBoard } from '../view.ts';
import { Foresight, type Look } from './foresight.ts';
import { drawStyle, type Style } from './style.ts';

/** Careful players of an open reserve, a new one for each try. They remember the cards seen, and never undo. */
export class Planner {
  readonly board: PlayersBoard;
  private readonly style?: Style;
  /** The table in the mind's eye. Plans are made here, where no unseen card is. */
  private readonly picture: Board;
  private readonly foresight: Foresight;

  /** Given a `style`, every try is made in it. */
  constructor(rules: Rules, start: Position, style?: Style) {
    this.style = style;
    this.board = new PlayersBoard(rules, start);
    this.picture = new Board(rules, start);
    this.foresight = new Foresight(this.picture);
  }

  wins(random: Random): boolean {
    const { board } = this;
    const style = this.style ?? drawStyle(board.rules, random);
    board.restart();
    for (;;) {
      // Until the stock is known, and wherever passes are counted, it is taken one turn at a time.
      const turnsStock = board.isEndless && board.hasTurnedOver;
      const playsPlan = (kind: Look['kind']): boolean => this.playsPlan({ style, random, turnsStock, kind });
      if (playsPlan('glance')) continue;
      if (!turnsStock && board.canTurn) board.play(board.nextTurn);
      else if (!playsPlan('study') && !playsPlan('last resort')) return board.cardsHome === 52;
    }
  }

  /** Says whether there was one. */
  private playsPlan(look: Look): boolean {
    this.pictureTable(look.style);
    const plan = this.foresight.plan(look);
    for (const move of plan ?? []) this.board.turnToAndPlay(move);
    return plan !== undefined;
  }

  private pictureTable({ readsReserve }: Style): void {
    const { board, picture } = this;
    board.showSeenTo(picture);
    if (!readsReserve) for (let at = 0; at < board.reserveSize - 1; at++) picture.reserve[at] = UNSEEN;
  }
}
