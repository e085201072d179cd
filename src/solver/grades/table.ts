import type { CardMove, Move } from '../../engine/actions.ts';
import { type Card, rankAbove, type Rank, rankOf, stepsAbove, suitIndex, SUITS } from '../../engine/cards.ts';
import { dealPosition } from '../../engine/deal.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { NONE, Puzzle } from '../puzzle.ts';
import { cardsOf, fromOf, HOME, isShift, packMove, RESERVE, toOf, WASTE } from './move.ts';

const ROW = 52;
const TALON = WASTE * ROW;

/**
 * A deal that can be played many times over, with cards numbered as in `Puzzle`. Its cards are private, and no
 * method gives one that has not lain face up, so a player cannot peek.
 */
export class Table {
  readonly rules: Rules;
  /** Set it to have the moves written down. */
  log?: Move[];
  pass = 1;
  talonSize = 0;
  private readonly puzzle: Puzzle;
  /** A row for each pile, the reserve and the talon, whose first cards are the waste. */
  private readonly cards = new Uint8Array(HOME * ROW);
  /** Of each place, and then of each foundation. */
  private readonly sizes = new Uint8Array(HOME + 4);
  private readonly start = { cards: this.cards.slice(), sizes: this.sizes.slice(), talonSize: 0 };
  private base: Rank = 'A';
  private talonSeen = 0;

  constructor(rules: Rules) {
    this.rules = rules;
    // Counted from the base rank, what sits on what is the same in every deal.
    this.puzzle = new Puzzle(rules, dealPosition(rules, 1));
  }

  /** Takes the cards of a fresh deal, which `restart` then lays out. */
  deal({ base, tableau, reserve, stock, foundations }: Position): void {
    const number = (card: Card): number => 4 * stepsAbove(rankOf(card), base) + suitIndex(card);
    [...tableau, reserve, stock.toReversed()].forEach((pile, place) => {
      this.start.cards.set(pile.map(number), place * ROW);
    });
    this.start.sizes.set([...tableau, reserve, [], ...foundations].map((pile) => pile.length));
    this.start.talonSize = stock.length;
    this.base = base;
  }

  restart(): void {
    this.cards.set(this.start.cards);
    this.sizes.set(this.start.sizes);
    this.talonSize = this.start.talonSize;
    this.talonSeen = 0;
    this.pass = 1;
  }

  get isWon(): boolean {
    return this.height(0) + this.height(1) + this.height(2) + this.height(3) === 52;
  }

  get canTurn(): boolean {
    return this.sizes[WASTE] < this.talonSize || (this.talonSize > 0 && this.pass < this.rules.passes);
  }

  size(place: number): number {
    return this.sizes[place];
  }

  height(suit: number): number {
    return this.sizes[HOME + suit];
  }

  top(place: number): number {
    const size = this.sizes[place];
    return size > 0 ? this.cards[place * ROW + size - 1] : NONE;
  }

  /** A card of one of the four piles, counted from the bottom. */
  inPile(pile: number, index: number): number {
    return pile < RESERVE && index < this.sizes[pile] ? this.cards[pile * ROW + index] : NONE;
  }

  /** A card of the talon, in the order of turning, if it has been seen. */
  recall(index: number): number {
    return index >= 0 && index < this.talonSeen ? this.cards[TALON + index] : NONE;
  }

  isNextHome(card: number): boolean {
    return this.sizes[HOME + (card & 3)] === card >> 2;
  }

  sitsOn(card: number, under: number): boolean {
    return this.puzzle.parent[card] === this.puzzle.family[under];
  }

  /** Whether a whole pile could move on to a card. */
  seatsPile(card: number): boolean {
    for (let pile = 0; pile < 4; pile++) if (this.sitsOn(this.inPile(pile, 0), card)) return true;
    return false;
  }

  /** Turns the stock, or the waste over. */
  turn(): void {
    const { sizes, talonSize } = this;
    if (sizes[WASTE] === talonSize) {
      sizes[WASTE] = 0;
      this.pass++;
    } else sizes[WASTE] = Math.min(talonSize, sizes[WASTE] + this.rules.turn);
    this.talonSeen = Math.max(this.talonSeen, sizes[WASTE]);
    this.log?.push('d');
  }

  play(move: number): void {
    const { cards, sizes } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const count = cardsOf(move);
    sizes[from] -= count;
    const first = from * ROW + sizes[from];
    this.log?.push(this.written(cards[first], to));
    if (to === HOME) sizes[HOME + (cards[first] & 3)]++;
    else for (let i = 0; i < count; i++) cards[to * ROW + sizes[to]++] = cards[first + i];
    if (from === WASTE) {
      for (let at = first, end = TALON + --this.talonSize; at < end; at++) cards[at] = cards[at + 1];
      this.talonSeen--;
    } else if (sizes[from] === 0 && sizes[RESERVE] > 0 && this.rules.spaces === 'filled') {
      cards[from * ROW + sizes[from]++] = cards[RESERVE * ROW + --sizes[RESERVE]];
    }
    if (isShift(move)) this.play(packMove(from, HOME));
  }

  private written(card: number, to: number): CardMove {
    return `${rankAbove(this.base, card >> 2)}${SUITS[card & 3]}${to === HOME ? 'f' : to + 1}` as CardMove;
  }
}
