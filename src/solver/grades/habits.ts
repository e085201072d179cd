import type { Principle } from '../../engine/advice.ts';
import { NONE } from '../puzzle.ts';
import { fromOf, HOME, RESERVE, toOf, WASTE } from './move.ts';
import type { Table } from './table.ts';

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
 * The principles of play as habits that a person can follow from the cards seen. `PRINCIPLE_TEXTS` puts each into
 * words, and must change with it. With none, every move that fits is taken, and home comes first.
 */
export class Habits {
  private readonly table: Table;
  private readonly has: Partial<Record<Principle, boolean>>;

  constructor(table: Table, principles: readonly Principle[]) {
    this.table = table;
    this.has = Object.fromEntries(principles.map((principle) => [principle, true]));
  }

  get isLooking(): boolean {
    const { pass, rules } = this.table;
    return this.has.look === true && pass === 1 && rules.passes === Infinity;
  }

  worthOf(move: number): number {
    const { has, table } = this;
    const from = fromOf(move);
    const goesHome = toOf(move) === HOME;
    if (from === WASTE) return this.worthFromWaste(table.top(WASTE), toOf(move));
    if (from === RESERVE) return goesHome ? WORTH.tableHome : has.reserve ? WORTH.reserve : WORTH.fits;
    if (!goesHome) return has.space ? WORTH.join : WORTH.fits;
    return table.size(from) > 1 && this.keeps(table.top(from)) ? WORTH.kept : WORTH.tableHome;
  }

  private worthFromWaste(card: number, to: number): number {
    const { has, table } = this;
    if (has.threes && this.wantsLaterCard()) return WORTH.later;
    if (to === HOME) return this.keeps(card) && this.pileFor(card) !== NONE ? WORTH.kept : WORTH.wasteHome;
    if (this.leadsOn(card) || (table.isNextHome(card) && this.keeps(card))) return WORTH.wanted;
    if (has.threes && this.wants(table.recall(table.size(WASTE) - 2))) return WORTH.wanted;
    return has.patience ? WORTH.idle : WORTH.fits;
  }

  /** Whether a card that could sit on this one is not home yet. Base cards go straight home, and need no seat. */
  private keeps(card: number): boolean {
    const { table } = this;
    const rankBelow = (card >> 2) - 1;
    if (!this.has.keep || rankBelow < 1) return false;
    for (let suit = 0; suit < 4; suit++)
      if (table.height(suit) < rankBelow && table.sitsOn(4 * rankBelow + suit, card)) return true;
    return false;
  }

  private pileFor(card: number): number {
    for (let pile = 0; pile < 4; pile++) if (this.table.sitsOn(card, this.table.top(pile))) return pile;
    return NONE;
  }

  private isSeat(card: number): boolean {
    const { has, table } = this;
    return Boolean(
      (has.reserve && table.sitsOn(table.top(RESERVE), card)) || (has.space && table.seatsPile(card)),
    );
  }

  /** Whether a card is a seat worth having, or takes one that the stock will turn up. */
  private leadsOn(card: number): boolean {
    const { table } = this;
    return this.isSeat(card) || this.turnsUp(0, (next) => table.sitsOn(next, card) && this.isSeat(next));
  }

  private wants(card: number): boolean {
    return (
      card !== NONE && (this.table.isNextHome(card) || (this.pileFor(card) !== NONE && this.leadsOn(card)))
    );
  }

  /** Only while the pass is in step with the next, so that the card left now will come up again. */
  private wantsLaterCard(): boolean {
    const waste = this.table.size(WASTE);
    return waste % this.table.rules.turn === 0 && this.turnsUp(waste, (card) => this.wants(card));
  }

  /** Whether turning on from a waste of some size brings up a card of some kind that has been seen before. */
  private turnsUp(waste: number, isOfKind: (card: number) => boolean): boolean {
    const { table } = this;
    while (waste < table.talonSize) {
      waste = Math.min(table.talonSize, waste + table.rules.turn);
      if (isOfKind(table.recall(waste - 1))) return true;
    }
    return false;
  }
}
