import type { Move } from '../../engine/actions.ts';
import type { Card, Rank } from '../../engine/cards.ts';
import { type Rules, turnIn } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { cardAt, isBase, nameOf, NONE, numberOf, rankOf, suitOf, UNSEEN } from './cards.ts';
import { type Families, familiesOf } from './families.ts';
import {
  cardOf,
  hasShift,
  isTurn,
  packTurning,
  placeOf,
  shiftOf,
  passesBegun,
  targetOf,
  TO_HOME,
  TURN,
  turningOf,
} from './move.ts';

// Where a card lies, when it is not on another card. The cards of the tableau are those that lie on GROUND or less.
export const GROUND = 52;
export const IN_TALON = 53;
export const IN_RESERVE = 54;
export const AT_HOME = 55;

/**
 * A position in about 130 bytes, for everything that searches or simulates. It says what the rules allow and plays
 * it; `MoveList` lists it. It holds just the cards that it is given, so one made from what has been seen cannot peek.
 */
export class Board {
  readonly rules: Rules;
  readonly base: Rank;
  readonly families: Families;
  readonly isEndless: boolean;

  /** For each card, the card that it lies on, or else where it lies. */
  readonly under: Uint8Array;
  /** For each suit, a bit for each rank whose card has another on it. */
  readonly covered: Uint16Array;
  /** For each pile, its top card and its bottom card. Both are NONE in a space. */
  readonly tops: Uint8Array;
  readonly bottoms: Uint8Array;
  /** For each suit, how many of its cards are home. */
  readonly heights: Uint8Array;
  /** The reserve is the first `reserveSize` of these, the top one last. */
  readonly reserve: Uint8Array;
  /** The waste and the stock as one row of `talonSize` cards, in the order of turning. The waste comes first. */
  readonly talon: Uint8Array;
  reserveSize: number;
  talonSize: number;
  wasteSize: number;
  /** Endless passes are all alike, so there it stays at 1. */
  pass: number;

  /** How many words of a pool one position takes. */
  readonly stride: number;
  /** Words of a subclass's own, which are stored and loaded with the position. */
  protected readonly extra: Int32Array;
  /** All that changes: a word for the three sizes and the pass, the extra words, and then the rows above. */
  private readonly words: Int32Array;
  /** The talon's row comes last, so that the part of it that has been played need not be copied. */
  private readonly talonOffset: number;
  private readonly lastPass: number;

  constructor(rules: Rules, position: SeenPosition, extraWords = 0) {
    const { reserve, tableau, waste } = position;
    const talon = [...waste, ...position.stock.toReversed()];
    this.rules = rules;
    this.base = position.base;
    this.families = familiesOf(rules);
    this.isEndless = rules.passes === Infinity;
    this.reserveSize = reserve.length;
    this.talonSize = talon.length;
    this.wasteSize = waste.length;
    this.pass = this.isEndless ? 1 : position.pass;
    this.lastPass = this.isEndless ? 2 : rules.passes;

    const lengths = [52, 4, tableau.length, tableau.length, reserve.length, talon.length];
    const coveredAt = 4 * (1 + extraWords);
    let end = coveredAt + 8;
    this.stride = Math.ceil(lengths.reduce((sum, length) => sum + length, end) / 4);
    this.words = new Int32Array(this.stride);
    this.extra = this.words.subarray(1, 1 + extraWords);
    this.covered = new Uint16Array(this.words.buffer, coveredAt, 4);
    [this.under, this.heights, this.tops, this.bottoms, this.reserve, this.talon] = lengths.map(
      (length) => new Uint8Array(this.words.buffer, (end += length) - length, length),
    );
    this.talonOffset = this.talon.byteOffset;

    this.under.fill(UNSEEN);
    this.tops.fill(NONE);
    this.bottoms.fill(NONE);
    reserve.forEach((card, at) => (this.reserve[at] = card ? this.put(card, IN_RESERVE) : UNSEEN));
    talon.forEach((card, at) => (this.talon[at] = card ? this.put(card, IN_TALON) : UNSEEN));
    tableau.forEach((pile, slot) => pile.forEach((card) => this.moveCard(this.numberOf(card), slot)));
    for (const pile of position.foundations)
      for (const card of pile) this.moveCard(this.numberOf(card), TO_HOME);
  }

  // Keeping positions

  store(pool: Int32Array, index: number): void {
    const { words, stride } = this;
    const at = index * stride;
    pool[at] = this.reserveSize | (this.talonSize << 6) | (this.wasteSize << 12) | (this.pass << 18);
    for (let i = 1, end = this.wordsInUse; i < end; i++) pool[at + i] = words[i];
  }

  load(pool: Int32Array, index = 0): void {
    const { words, stride } = this;
    const at = index * stride;
    const sizes = pool[at];
    this.reserveSize = sizes & 63;
    this.talonSize = (sizes >> 6) & 63;
    this.wasteSize = (sizes >> 12) & 63;
    this.pass = sizes >> 18;
    for (let i = 1, end = this.wordsInUse; i < end; i++) words[i] = pool[at + i];
  }

  /** A pool of just this position. */
  snapshot(): Int32Array {
    const pool = new Int32Array(this.stride);
    this.store(pool, 0);
    return pool;
  }

  private get wordsInUse(): number {
    return (this.talonOffset + this.talonSize + 3) >> 2;
  }

  // The engine's terms

  numberOf(card: Card): number {
    return numberOf(this.base, card);
  }

  nameOf(card: number): Card {
    return nameOf(this.base, card);
  }

  /** A move in the notation, without any shift or turning that comes before its card. */
  written(move: number): Move {
    if (isTurn(move)) return 'd';
    return `${this.nameOf(cardOf(move))}${targetOf(move) === TO_HOME ? 'f' : targetOf(move) + 1}` as Move;
  }

  // What lies where

  get reserveTop(): number {
    return this.reserveSize > 0 ? this.reserve[this.reserveSize - 1] : NONE;
  }

  /** The reserve's top card if it lies face up, and so may play; else NONE. */
  get reserveCard(): number {
    return this.reserveSize > 1 && this.rules.reserve === 'blind' ? NONE : this.reserveTop;
  }

  get wasteTop(): number {
    return this.wasteSize > 0 ? this.talon[this.wasteSize - 1] : NONE;
  }

  get cardsHome(): number {
    const { heights } = this;
    return heights[0] + heights[1] + heights[2] + heights[3];
  }

  /** After this one. With endless passes there is always one more. */
  get passesLeft(): number {
    return this.lastPass - this.pass;
  }

  /** Cards turned at a time in this pass. */
  get turn(): number {
    return turnIn(this.rules, this.pass);
  }

  isCovered(card: number): boolean {
    return ((this.covered[suitOf(card)] >> rankOf(card)) & 1) === 1;
  }

  /** The pile that holds a card of the tableau. */
  slotOf(card: number): number {
    const { under } = this;
    const isCovered = this.isCovered(card);
    const ends = isCovered ? this.bottoms : this.tops;
    while (isCovered && under[card] !== GROUND) card = under[card];
    let slot = 0;
    while (ends[slot] !== card) slot++;
    return slot;
  }

  // What the rules allow

  /** The card that a foundation takes next: 52 or more, once it is full. */
  nextHome(suit: number): number {
    return cardAt(this.heights[suit], suit);
  }

  isNextHome(card: number): boolean {
    return this.heights[suitOf(card)] === rankOf(card);
  }

  sitsOn(card: number, other: number): boolean {
    return this.families.parent[card] === this.families.family[other];
  }

  /** A filled space is open only once the reserve is out, and then only to the waste. */
  mayFillSpace(card: number): boolean {
    return this.under[card] === IN_TALON || this.rules.spaces === 'free';
  }

  /** Whether a pile that is not a space takes no more cards. */
  isFull(slot: number): boolean {
    let room = this.rules.pileLimit;
    if (room === Infinity) return false;
    for (let card = this.tops[slot]; card < GROUND; card = this.under[card]) room--;
    return room <= 0;
  }

  /** Whether a pile may join another whole. */
  mayMoveWhole(slot: number): boolean {
    return this.rules.runs !== 'top' || this.tops[slot] === this.bottoms[slot];
  }

  /** Whether a card of a pile may go to another with those on it, and leave some behind. If not, none below it may. */
  maySplitAt(card: number, slot: number): boolean {
    if (card === this.bottoms[slot]) return false;
    return this.rules.runs === 'any' || (this.rules.runs !== 'whole' && card === this.tops[slot]);
  }

  /** The card that may come back from a foundation, or NONE. */
  backFrom(suit: number): number {
    return this.rules.backFromFoundation && this.heights[suit] > 0 ? this.nextHome(suit) - 4 : NONE;
  }

  get canTurn(): boolean {
    return this.wasteSize < this.talonSize || (this.talonSize > 0 && this.passesLeft > 0);
  }

  /** The size of the waste after one turn from some size. A turn of an empty stock turns the waste over. */
  placeAfter(place: number): number {
    return place === this.talonSize ? 0 : Math.min(this.talonSize, place + this.turn);
  }

  /** The move that turns once. */
  get nextTurn(): number {
    return TURN | packTurning(this.placeAfter(this.wasteSize), Number(this.wasteSize === this.talonSize));
  }

  /**
   * Whether a card that can go home now is of no use on the tableau, so that sending it home loses no win.
   *
   * It is of no use when each card that could sit on it is home, or can go home now and is itself of no use.
   * Take any win, and send such cards home wherever it would have put them on the tableau: the waste is played
   * at the same moments, and no other card wanted them. If that opens a space early, the reserve card that
   * fills it can still make any move that it would have made from the reserve. A base card does not pass, as
   * the last rank sits on it. Where cards come back from the foundations, nothing passes.
   */
  isSpare(card: number): boolean {
    if (this.rules.backFromFoundation) return false;
    const children = this.families.children[card];
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      if (this.under[child] === AT_HOME) continue;
      if (!this.isNextHome(child) || isBase(card) || !this.isSpare(child)) return false;
    }
    return true;
  }

  // Playing

  /** Plays a move that the rules allow. */
  play(move: number): void {
    if (hasShift(move)) this.moveCard(cardOf(shiftOf(move)), targetOf(shiftOf(move)));
    this.turnFor(move);
    if (!isTurn(move)) this.moveCard(cardOf(move), targetOf(move));
  }

  protected turnFor(move: number): void {
    if (turningOf(move) === 0) return;
    this.wasteSize = placeOf(move);
    if (!this.isEndless) this.pass += passesBegun(move);
  }

  /** Moves a card with any that lie on it, and refills the space that this may make. */
  protected moveCard(card: number, to: number): void {
    const { under, tops } = this;
    const top = under[card] <= GROUND ? this.liftFromPile(card) : this.liftSingle(card);
    if (to === TO_HOME) {
      under[card] = AT_HOME;
      this.heights[suitOf(card)]++;
      return;
    }
    if (tops[to] === NONE) this.bottoms[to] = card;
    else this.toggleCovered(tops[to]);
    under[card] = tops[to] === NONE ? GROUND : tops[to];
    tops[to] = top;
  }

  protected toggleCovered(card: number): void {
    this.covered[suitOf(card)] ^= 1 << rankOf(card);
  }

  /** Gives the top card of what comes with it. */
  private liftFromPile(card: number): number {
    const { under, tops } = this;
    const from = this.slotOf(card);
    const top = tops[from];
    if (under[card] !== GROUND) {
      tops[from] = under[card];
      this.toggleCovered(under[card]);
    } else {
      // A card that has not been seen stays in the reserve, and its space waits for it.
      const refill = this.rules.spaces === 'filled' && this.reserveTop !== UNSEEN ? this.reserveTop : NONE;
      if (refill !== NONE) under[this.liftSingle(refill)] = GROUND;
      tops[from] = this.bottoms[from] = refill;
    }
    return top;
  }

  private liftSingle(card: number): number {
    const from = this.under[card];
    if (from === IN_TALON) {
      const { talon } = this;
      for (let at = --this.wasteSize, end = --this.talonSize; at < end; at++) talon[at] = talon[at + 1];
    } else if (from === IN_RESERVE) this.reserveSize--;
    else if (from === AT_HOME) this.heights[suitOf(card)]--;
    return card;
  }

  /** Notes where a card lies, and gives its number. */
  private put(name: Card, where: number): number {
    const card = this.numberOf(name);
    this.under[card] = where;
    return card;
  }
}
