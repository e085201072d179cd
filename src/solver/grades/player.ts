import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { Choices } from './choices.ts';
import { PlayersBoard, type View } from './view.ts';

export const NO_MOVE = -1;
/** After this many turnings over with no card moved, a whole pass has played nothing. */
const IDLE = 2;

/** Plays one position, as often as asked, as a person does: a look at the table after each turn, and no undo. */
export abstract class Player {
  readonly board: PlayersBoard;
  /** After a try, it shows how that ended. */
  readonly view: View;
  protected readonly choices: Choices;

  constructor(rules: Rules, start: Position) {
    this.view = this.board = new PlayersBoard(rules, start);
    this.choices = new Choices(this.board);
  }

  /** One of `choices`, or NO_MOVE to turn the stock. A player who is stuck must take a move if there is one. */
  protected abstract choose(isStuck: boolean): number;

  /** Plays from the start, and says whether it won. */
  protected playOut(withShifts: boolean): boolean {
    const { board, choices } = this;
    let turnsOver = 0;
    let hasLeftMove = false;
    board.restart();
    choices.fill(withShifts);
    for (;;) {
      const move = choices.count > 0 ? this.choose(turnsOver >= IDLE || !board.canTurn) : NO_MOVE;
      if (move !== NO_MOVE) {
        board.play(move);
        choices.fill(withShifts);
        turnsOver = 0;
        continue;
      }
      if (!board.canTurn) return board.cardsHome === 52;
      hasLeftMove ||= choices.count > 0;
      board.play(board.nextTurn);
      if (board.wasteSize === 0) {
        if (++turnsOver >= IDLE && !hasLeftMove) return false;
        hasLeftMove = false;
      }
      choices.refillAfterTurn();
    }
  }
}
