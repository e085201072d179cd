import { NONE, UNSEEN } from '../../board/cards.ts';
import { MoveList, NO_PILE } from '../../board/move-list.ts';
import { cardOf, turningOf } from '../../board/move.ts';

/** The card moves that a plan can be made of. */
export class PlanMoves extends MoveList {
  /** Starts the list with the reserve's top card, cards that go home from the piles, and whole piles. */
  fillFromTable(): void {
    const { board } = this;
    this.start('first space');
    if (board.reserveTop !== UNSEEN) this.addSingle(board.reserveCard);
    for (let slot = 0; slot < board.tops.length; slot++) this.addPile(slot);
  }

  addWasteTop(): void {
    this.addSingle(this.board.wasteTop);
  }

  /** The moves of every card that turning can bring up. */
  addTalon(): void {
    const { reach } = this;
    for (let i = 0, count = this.findReach(); i < count; i++)
      this.addSingle(cardOf(reach[i]), turningOf(reach[i]));
  }

  addSplits(): void {
    const { board } = this;
    for (let from = 0; from < board.tops.length; from++)
      for (let card = board.tops[from]; board.maySplitAt(card, from); card = board.under[card])
        this.addToPiles(card, this.landingsFor(card, from));
  }

  addTakeBacks(): void {
    for (let suit = 0; suit < 4; suit++) {
      const card = this.board.backFrom(suit);
      if (card !== NONE) this.addToPiles(card, this.landingsFor(card, NO_PILE));
    }
  }
}
