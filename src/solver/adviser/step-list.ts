import type { Board } from '../board/board.ts';
import { NONE, UNSEEN } from '../board/cards.ts';
import { firstPile, MoveList, NO_PILE } from '../board/move-list.ts';
import { cardOf, packMove, packShift, TO_HOME, TURN, turningOf } from '../board/move.ts';

/**
 * The adviser's moves from a board that is not waiting, which it calls *steps*. Every seen talon card that turning can
 * reach is one step, and so is turning on to the first unseen one. A shift comes paired with the card that it lets
 * go home or on to the tableau, so every step is for good, and no line of steps goes round in a circle.
 */
export class StepList extends MoveList {
  /** With `singleShifts`, shifts are steps by themselves. */
  fill(singleShifts = false): void {
    const { board, reach } = this;
    this.start('first space');
    const safe = safeCard(board);
    if (safe !== NONE) return this.add(packMove(safe, TO_HOME));
    this.addSingle(board.reserveCard);
    for (let slot = 0; slot < board.tops.length; slot++) this.addPile(slot);
    const inReach = this.findReach();
    for (let i = 0; i < inReach; i++) {
      if (cardOf(reach[i]) === UNSEEN) this.add(TURN | turningOf(reach[i]));
      else this.addSingle(cardOf(reach[i]), turningOf(reach[i]));
    }
    for (let slot = 0; slot < board.tops.length; slot++) this.addSplits(slot, singleShifts);
    for (let suit = 0; suit < 4; suit++) this.addComingBack(board.backFrom(suit), inReach, singleShifts);
  }

  private addSplits(from: number, areSingle: boolean): void {
    const { board } = this;
    const { under } = board;
    for (let card = board.tops[from]; board.maySplitAt(card, from); card = under[card]) {
      let piles = this.landingsFor(card, from);
      if (areSingle) this.addToPiles(card, piles);
      for (; !areSingle && piles !== 0; piles &= piles - 1) {
        const shift = packShift(card, firstPile(piles));
        this.addHome(under[card], shift);
        this.addSitter(board.reserveCard, under[card], from, shift);
      }
    }
  }

  private addComingBack(card: number, inReach: number, isSingle: boolean): void {
    if (card === NONE) return;
    if (isSingle) return this.addToPiles(card, this.landingsFor(card, NO_PILE));
    const { board, reach } = this;
    for (let piles = this.landingsFor(card, NO_PILE); piles !== 0; piles &= piles - 1) {
      const to = firstPile(piles);
      const shift = packShift(card, to);
      this.addSitter(board.reserveCard, card, to, shift);
      for (let i = 0; i < inReach; i++)
        this.addSitter(cardOf(reach[i]), card, to, shift | turningOf(reach[i]));
    }
  }

  /** Adds a card's move to a pile, if it sits on the `seat` that a shift leaves on top there. */
  private addSitter(card: number, seat: number, slot: number, before: number): void {
    if (this.board.sitsOn(card, seat)) this.add(packMove(card, slot) | before);
  }
}

/** A card on top of a pile or the reserve that loses nothing by going home, or NONE. */
function safeCard(board: Board): number {
  const { tops } = board;
  for (let slot = 0; slot <= tops.length; slot++) {
    const card = slot < tops.length ? tops[slot] : board.reserveCard;
    if (board.isNextHome(card) && board.isSpare(card)) return card;
  }
  return NONE;
}

export function stepsFrom(board: Board): number[] {
  const list = new StepList(board);
  list.fill();
  return list.toArray();
}
