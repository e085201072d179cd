import { NONE } from '../puzzle.ts';
import { HOME, packMove, RESERVE, SHIFT, WASTE } from './move.ts';
import type { Table } from './table.ts';

/** The card moves that show on a table. None can be played back, so every game comes to an end. */
export class Choices {
  readonly moves = new Int32Array(256);
  count = 0;
  private readonly table: Table;
  /** How many of the moves leave the waste alone. Turning the stock does not change those. */
  private beforeWaste = 0;

  constructor(table: Table) {
    this.table = table;
  }

  list(withShifts: boolean): void {
    const { table } = this;
    this.count = 0;
    this.addTop(RESERVE, table.rules.spaces === 'free');
    for (let pile = 0; pile < 4; pile++) {
      const size = table.size(pile);
      if (size === 0) continue;
      if (table.isNextHome(table.top(pile))) this.add(packMove(pile, HOME));
      this.addLandings(table.inPile(pile, 0), packMove(pile, 0, size), pile, false);
      if (withShifts && size > 1) this.addShifts(pile);
    }
    this.beforeWaste = this.count;
    this.addTop(WASTE, true);
  }

  listAfterTurn(): void {
    this.count = this.beforeWaste;
    this.addTop(WASTE, true);
  }

  private add(move: number): void {
    this.moves[this.count++] = move;
  }

  private addTop(from: number, takesSpace: boolean): void {
    const card = this.table.top(from);
    if (card === NONE) return;
    if (this.table.isNextHome(card)) this.add(packMove(from, HOME));
    this.addLandings(card, packMove(from, 0), from, takesSpace);
  }

  /** Adds `move`, which lacks its target, for each pile that takes its card. */
  private addLandings(card: number, move: number, from: number, takesSpace: boolean): void {
    const { table } = this;
    for (let to = 0; to < 4; to++) {
      const under = table.top(to);
      if (under === NONE ? takesSpace : to !== from && table.sitsOn(card, under))
        this.add(move | packMove(0, to, 0));
    }
  }

  private addShifts(pile: number): void {
    const { table } = this;
    const { runs, spaces } = table.rules;
    const size = table.size(pile);
    const most = runs === 'any' ? size - 1 : runs === 'whole' ? 0 : 1;
    for (let cards = 1; cards <= most; cards++) {
      if (!table.isNextHome(table.inPile(pile, size - cards - 1))) continue;
      const head = table.inPile(pile, size - cards);
      this.addLandings(head, packMove(pile, 0, cards) | SHIFT, pile, spaces === 'free');
    }
  }
}
