import { Choices } from './choices.ts';
import { NO_MOVE, WASTE } from './move.ts';
import type { Table } from './table.ts';

/** After this many turnings over with no card moved, a whole pass has played nothing. */
const IDLE = 2;

/** Plays as a person does: a look at the table after each turn of the stock, and no undo. */
export abstract class Player {
  protected readonly table: Table;
  protected readonly choices: Choices;

  constructor(table: Table) {
    this.table = table;
    this.choices = new Choices(table);
  }

  /** One of `choices`, or NO_MOVE to turn the stock. A player who is stuck must take a move if there is one. */
  protected abstract choose(isStuck: boolean): number;

  /** Plays the table's deal from the start, and says whether it was won. */
  protected playOut(withShifts: boolean): boolean {
    const { table, choices } = this;
    let turnsOver = 0;
    let hasLeftMove = false;
    table.restart();
    choices.list(withShifts);
    for (;;) {
      const move = choices.count > 0 ? this.choose(turnsOver >= IDLE || !table.canTurn) : NO_MOVE;
      if (move !== NO_MOVE) {
        table.play(move);
        choices.list(withShifts);
        turnsOver = 0;
        continue;
      }
      if (!table.canTurn) return table.isWon;
      hasLeftMove ||= choices.count > 0;
      table.turn();
      if (table.size(WASTE) === 0) {
        if (++turnsOver >= IDLE && !hasLeftMove) return false;
        hasLeftMove = false;
      }
      choices.listAfterTurn();
    }
  }
}
