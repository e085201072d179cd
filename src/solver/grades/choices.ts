import { firstPile, MoveList } from '../board/move-list.ts';
import { packShift } from '../board/move.ts';

/** The card moves that show to a player. None can be played back, so every game comes to an end. */
export class Choices extends MoveList {
  /** How many of the moves leave the waste alone. Turning the stock does not change those. */
  private beforeWaste = 0;

  fill(withShifts: boolean): void {
    const { board } = this;
    this.start('every space');
    this.addSingle(board.reserveCard);
    for (let slot = 0; slot < board.tops.length; slot++) {
      this.addPile(slot);
      if (withShifts) this.addShifts(slot);
    }
    this.beforeWaste = this.count;
    this.addSingle(board.wasteTop);
  }

  refillAfterTurn(): void {
    this.count = this.beforeWaste;
    this.addSingle(this.board.wasteTop);
  }

  /** Part of a pile moves only for the card under it to go home. */
  private addShifts(from: number): void {
    const { board } = this;
    for (let card = board.tops[from]; board.maySplitAt(card, from); card = board.under[card]) {
      for (let piles = this.landingsFor(card, from); piles !== 0; piles &= piles - 1)
        this.addHome(board.under[card], packShift(card, firstPile(piles)));
    }
  }
}
