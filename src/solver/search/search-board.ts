import type { CardMove } from '../../engine/actions.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { Board, GROUND, IN_TALON } from '../board/board.ts';
import { NONE, PACK, rankOf, suitOf, twinOf } from '../board/cards.ts';
import { cardOf, isTurn, packMove, passesBegun, targetOf, TO_HOME, TURN } from '../board/move.ts';
import { NEXT_PASS, type Stride } from './full-line.ts';
import { NOISE } from './noise.ts';

/** Where a talon card lies that may be taken at any time. */
export const AT_HAND = 56;
/** A target: the foundation of the card's twin, which it turns out to be. */
export const TO_HOME_AS_TWIN = TO_HOME + 1;
/** A key has room to count the cards spent on this many piles. With more, such positions are just told apart. */
const MOST_COUNTED_PILES = 4;

/**
 * The solver's board, of the real game or of an easier one, in which only the `front` of the talon has to be
 * turned up and the rest is *at hand*. Which front cards come up depends on them alone, and the last of them is
 * granted on every pass, so whatever wins the real game wins the easier one: a loss there is a loss here.
 *
 * Twins that both start at hand differ in nothing until one of them goes home, so which is which is left open
 * till then: they are *wild*. A card at hand is played only as part of the move that needs it, as a link for that
 * move's card to sit on or as a step up its foundation. No win is lost, since any earlier play can wait till then.
 */
export class SearchBoard extends Board {
  /** How many talon cards started out having to be turned up. */
  readonly front: number;
  readonly anyAtHand: boolean;
  /**
   * Where any run moves, it does not matter which twin lies in which pile: whenever one is uncovered, the other can
   * be, by moving its cover across. Only a pile of 26, which may be its own only place to go, breaks that.
   * The argument is for families of two, and so needs alternating colours.
   */
  readonly anyRun: boolean;
  /** Two words that stand for the cards left in the talon. */
  readonly talonHash = this.extra;
  /** The cards that started at hand, where a count says which of them lie on a card: with no choice but of twins. */
  readonly spendable = new Uint8Array(64);
  /** For each card, the one that stands for it in a key. */
  readonly aliases = Uint8Array.from(PACK);
  private readonly startsAtHand = new Uint8Array(52);
  /** For each suit, a bit for each rank at which both twins started at hand. */
  private readonly pairs = new Int32Array(4);
  private log: number[] | undefined = undefined;

  constructor(rules: Rules, position: Position, front = Infinity) {
    super(rules, position, 2);
    const { startsAtHand, families } = this;
    this.front = Math.min(front, this.talonSize);
    this.anyAtHand = this.front < this.talonSize;
    this.anyRun = rules.runs === 'any' && rules.build === 'alternate' && !this.anyAtHand;
    for (const card of this.talon) this.toggleInHash(card);
    for (const card of this.talon.subarray(this.front)) startsAtHand[card] = 1;
    this.takeInHand();
    if (families.size <= 2 && this.tops.length <= MOST_COUNTED_PILES) this.spendable.set(startsAtHand);
    for (const card of rules.build === 'alternate' ? PACK : []) {
      if (!startsAtHand[card] || !startsAtHand[twinOf(card)]) continue;
      this.pairs[suitOf(card)] |= 1 << rankOf(card);
      this.aliases[card] = families.family[card];
    }
  }

  /** Takes up a position of a harder game. */
  ease(pool: Int32Array, index: number): void {
    this.load(pool, index);
    this.takeInHand();
  }

  /** Whether nothing is left but cards at hand, which can only go home. */
  get isCleared(): boolean {
    return this.reserveSize === 0 && this.talonSize === 0 && this.tops.every(isNone);
  }

  /** The heights of the foundations, in four bits each. */
  get packedHeights(): number {
    const { heights } = this;
    return heights[0] | (heights[1] << 4) | (heights[2] << 8) | (heights[3] << 12);
  }

  /** A bit for each rank at which this suit's card is wild. */
  wildRanks(suit: number): number {
    return this.pairs[suit] & (-1 << Math.max(this.heights[suit], this.heights[twinOf(suit)]));
  }

  isWild(card: number): boolean {
    return this.anyAtHand && ((this.wildRanks(suitOf(card)) >> rankOf(card)) & 1) === 1;
  }

  /** A card at hand that can sit on this one. */
  linkOn(card: number): number {
    const children = this.families.children[card];
    for (let i = 0; i < children.length; i++) if (this.under[children[i]] === AT_HAND) return children[i];
    return NONE;
  }

  /** A card at hand of the given family. */
  atHand(family: number): number {
    for (let card = family; card <= (family | 3); card++) {
      if (this.under[card] === AT_HAND && this.families.family[card] === family) return card;
    }
    return NONE;
  }

  /** The card moves, as the real game would make them, that these moves stand for. */
  spellOut(moves: readonly number[]): Stride[] {
    this.log = [];
    for (const move of moves) this.play(move);
    const line = this.log.map((move) => (isTurn(move) ? NEXT_PASS : (this.written(move) as CardMove)));
    this.log = undefined;
    return line;
  }

  /** Plays a move, after the moves that it takes for granted. */
  override play(move: number): void {
    if (this.log && this.rules.turnShrinks) this.log.push(...Array<number>(passesBegun(move)).fill(TURN));
    this.turnFor(move);
    if (isTurn(move)) return;
    const card = targetOf(move) === TO_HOME_AS_TWIN ? this.swapTwins(cardOf(move)) : cardOf(move);
    const to = Math.min(targetOf(move), TO_HOME);
    if (to === TO_HOME) {
      if (this.anyRun && this.isCovered(card)) this.uncover(card);
      if (this.anyAtHand) this.sendStepsHome(card);
    } else if (this.anyAtHand && (this.tops[to] !== NONE || !this.mayFillSpace(card)))
      this.layLinks(card, to);
    if (this.under[card] === IN_TALON) this.toggleInHash(card);
    this.moveAndLog(card, to);
  }

  private moveAndLog(card: number, to: number): void {
    this.moveCard(card, to);
    this.log?.push(packMove(card, to));
  }

  /** Hands over the talon cards beyond the front. */
  private takeInHand(): void {
    const { talon } = this;
    while (this.talonSize > 0 && this.startsAtHand[talon[this.talonSize - 1]]) {
      const card = talon[--this.talonSize];
      this.under[card] = AT_HAND;
      this.toggleInHash(card);
    }
    this.wasteSize = Math.min(this.wasteSize, this.talonSize);
  }

  private toggleInHash(card: number): void {
    this.talonHash[0] ^= NOISE[128 + 2 * card];
    this.talonHash[1] ^= NOISE[129 + 2 * card];
  }

  /** Exchanges the places of a card and its twin, and gives the twin. */
  private swapTwins(card: number): number {
    const { under, tops, bottoms } = this;
    const twin = twinOf(card);
    const place = under[card];
    under[card] = under[twin];
    under[twin] = place;
    if (this.isCovered(card) !== this.isCovered(twin)) {
      this.toggleCovered(card);
      this.toggleCovered(twin);
    }
    const children = this.families.children[card];
    for (let i = 0; i < children.length; i++)
      if (under[children[i]] < GROUND) under[children[i]] = twinOf(under[children[i]]);
    for (let slot = 0; slot < tops.length; slot++) {
      if (tops[slot] === card || tops[slot] === twin) tops[slot] = twinOf(tops[slot]);
      if (bottoms[slot] === card || bottoms[slot] === twin) bottoms[slot] = twinOf(bottoms[slot]);
    }
    this.log &&= withTwinsSwapped(this.log, card);
    return twin;
  }

  /** Moves what lies on a card to another of its family. */
  private uncover(card: number): void {
    const { under, tops } = this;
    let cover = tops[this.slotOf(card)];
    while (under[cover] !== card) cover = under[cover];
    let to = 0;
    while (!this.sitsOn(cover, tops[to])) to++;
    this.moveAndLog(cover, to);
  }

  /** Sends cards home from the hand until this one is the next of its suit. */
  private sendStepsHome(card: number): void {
    for (let step = this.nextHome(suitOf(card)); step < card; step += 4) {
      if (this.under[step] !== AT_HAND) this.swapTwins(step);
      this.moveAndLog(step, TO_HOME);
    }
  }

  /** Lays cards from the hand on a pile until it takes this one. */
  private layLinks(card: number, slot: number): void {
    for (let top = this.tops[slot]; !this.sitsOn(card, top);) {
      top = top === NONE ? this.atHand(this.families.parent[card]) : this.linkOn(top);
      this.moveAndLog(top, slot);
    }
  }
}

const isNone = (card: number): boolean => card === NONE;

const withTwinsSwapped = (moves: readonly number[], card: number): number[] =>
  moves.map((move) =>
    cardOf(move) === card || cardOf(move) === twinOf(card)
      ? packMove(twinOf(cardOf(move)), targetOf(move))
      : move,
  );

/**
 * A board of the game itself. Where one card is turned without end, the whole talon really is at hand. That needs
 * cards to stay home, or twins would turn wild again after a line had told them apart.
 */
export function realBoard(rules: Rules, position: Position): SearchBoard {
  const isAllAtHand = rules.passes === Infinity && rules.turn === 1 && !rules.backFromFoundation;
  return new SearchBoard(rules, position, isAllAtHand ? 0 : Infinity);
}
