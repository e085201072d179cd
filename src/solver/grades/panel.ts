import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Random } from '../random.ts';
import { Choices } from './choices.ts';
import { NO_MOVE, Player } from './player.ts';
import { PlayersBoard } from './view.ts';

/** After this many turnings over with no card moved, a whole pass has played nothing. */
const IDLE = 2;

/** Ordinary players at one position, a new one for each try. Each looks at the table after every turn, and never undoes. */
export class Panel {
  /** After a try, it shows how that ended. */
  readonly board: PlayersBoard;
  private readonly choices: Choices;

  constructor(rules: Rules, start: Position) {
    this.board = new PlayersBoard(rules, start);
    this.choices = new Choices(this.board);
  }

  wins(random: Random): boolean {
    const { board, choices } = this;
    const player = new Player(board, random);
    const { shifts } = player.temperament;
    let turnsOver = 0;
    let hasLeftMove = false;
    board.restart();
    choices.fill(shifts);
    for (;;) {
      const move = choices.count > 0 ? player.choose(choices, turnsOver >= IDLE || !board.canTurn) : NO_MOVE;
      if (move !== NO_MOVE) {
        board.play(move);
        choices.fill(shifts);
        turnsOver = 0;
        continue;
      }
      if (!board.canTurn) return board.cardsHome === 52;
      hasLeftMove ||= choices.count > 0;
      board.play(board.nextTurn);
      // Where the turn shrinks, each pass brings up new cards, so an idle one is no reason to stop.
      if (board.wasteSize === 0 && !board.rules.turnShrinks) {
        if (++turnsOver >= IDLE && !hasLeftMove) return false;
        hasLeftMove = false;
      }
      choices.refillAfterTurn();
    }
  }
}
