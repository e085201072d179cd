import type { Principle } from '../../engine/principles.ts';
import { cardAt, NONE, rankOf } from '../board/cards.ts';
import { cardOf, targetOf, TO_HOME } from '../board/move.ts';
import { KIND, type View } from './view.ts';

/** What a move is worth. One that is worth less than nothing waits until a whole pass has played nothing. */
const WORTH = {
  tableHome: 6,
  join: 5,
  reserve: 4,
  wasteHome: 3,
  wanted: 2,
  fits: 1,
  later: -1,
  kept: -2,
  idle: -3,
};

/**
 * The principles of play as habits that a person can follow from the cards seen. `words/principles.ts` puts each
 * into words, and must change with it. With none, every move that fits is taken, and home comes first.
 */
export class Habits {
  private readonly view: View;
  private readonly has: Partial<Record<Principle, boolean>>;

  constructor(view: View, principles: readonly Principle[]) {
    this.view = view;
    this.has = Object.fromEntries(principles.map((principle) => [principle, true]));
  }

  get isLooking(): boolean {
    const { hasTurnedOver, rules } = this.view;
    return this.has.look === true && !hasTurnedOver && rules.passes === Infinity;
  }

  worthOf(move: number): number {
    const { has, view } = this;
    const card = cardOf(move);
    switch (view.kindOf(move)) {
      case KIND.wasteHome:
      case KIND.wasteBuild:
        return this.worthFromWaste(card, targetOf(move));
      case KIND.reserveBuild:
        return has.reserve ? WORTH.reserve : WORTH.fits;
      case KIND.join:
        return has.space ? WORTH.join : WORTH.fits;
      case KIND.pileHome:
        return !view.isBottom(card) && this.keeps(card) ? WORTH.kept : WORTH.tableHome;
      default:
        return WORTH.tableHome;
    }
  }

  private worthFromWaste(card: number, to: number): number {
    const { has, view } = this;
    if (has.threes && this.wantsLaterCard()) return WORTH.later;
    if (to === TO_HOME) return this.keeps(card) && this.fitsPile(card) ? WORTH.kept : WORTH.wasteHome;
    if (this.leadsOn(card) || (view.isNextHome(card) && this.keeps(card))) return WORTH.wanted;
    if (has.threes && this.wants(view.recall(view.wasteSize - 2))) return WORTH.wanted;
    return has.patience ? WORTH.idle : WORTH.fits;
  }

  /** Whether a card that could sit on this one is not home yet. Base cards go straight home, and need no seat. */
  private keeps(card: number): boolean {
    const { view } = this;
    const rankBelow = rankOf(card) - 1;
    if (!this.has.keep || rankBelow < 1) return false;
    for (let suit = 0; suit < 4; suit++)
      if (view.heights[suit] < rankBelow && view.sitsOn(cardAt(rankBelow, suit), card)) return true;
    return false;
  }

  private fitsPile(card: number): boolean {
    return this.view.tops.some((top) => this.view.sitsOn(card, top));
  }

  private isSeat(card: number): boolean {
    const { has, view } = this;
    return Boolean(
      (has.reserve && view.sitsOn(view.reserveTop, card)) || (has.space && view.seatsPile(card)),
    );
  }

  /** Whether a card is a seat worth having, or takes one that the stock will turn up. */
  private leadsOn(card: number): boolean {
    const { view } = this;
    return this.isSeat(card) || this.turnsUp(0, (next) => view.sitsOn(next, card) && this.isSeat(next));
  }

  private wants(card: number): boolean {
    return card !== NONE && (this.view.isNextHome(card) || (this.fitsPile(card) && this.leadsOn(card)));
  }

  /** Only while the pass is in step with the next, so that the card left now will come up again. */
  private wantsLaterCard(): boolean {
    const waste = this.view.wasteSize;
    return waste % this.view.rules.turn === 0 && this.turnsUp(waste, (card) => this.wants(card));
  }

  /** Whether turning on from a waste of some size brings up a card of some kind that has been seen before. */
  private turnsUp(waste: number, isOfKind: (card: number) => boolean): boolean {
    const { view } = this;
    while (waste < view.talonSize) {
      waste = view.placeAfter(waste);
      if (isOfKind(view.recall(waste - 1))) return true;
    }
    return false;
  }
}
