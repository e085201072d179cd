import { MOST_PILES } from '../../../engine/rules.ts';
import { GROUND } from '../../board/board.ts';
import { isBase, NONE, suitOf } from '../../board/cards.ts';
import { firstPile } from '../../board/move-list.ts';
import type { SearchBoard } from '../search-board.ts';
import { Moment } from './moment.ts';
import type { Ring } from './ring.ts';

/** A row of sets of cards, each set being four masks. */
const sets = (count: number): Int32Array => new Int32Array(4 * count);

/**
 * Plays the last pass of a game so much easier that there is nothing to choose: every card is played as soon as it
 * can be. A card that has been played is only *possibly* out, so it serves as a link and takes no room.
 *
 * Take any real play of a waste card. The cards turned after it have been played, and with those now on the tableau
 * and those that have left the reserve, they are *certainly* out. Each is home or on a pile, so the play needs a
 * moment with room for them all. So does a reserve card's play, with one pile fewer if it fills the space; and so
 * does the first move of each card over a base card, unless any run moves. Each of those is tried whenever a talon
 * card has been played, with that card out for certain: if it were not, an earlier try had all that was needed.
 *
 * By induction, whatever has really been done by some turn of the stock has been done here by then. So anything left
 * over means a loss.
 */
export class GrantedPlay {
  private readonly moment: Moment;
  private readonly bit: Int32Array;
  /** For each size of the reserve, the cards of the tableau and those that have left the reserve by then. */
  private readonly dealt = sets(53);
  /** For each place in the talon, the cards before it. */
  private readonly turned = sets(53);
  private readonly played = sets(1);
  /** The bottom cards, and the reserve cards that may have filled a space. */
  private readonly heads = sets(1);
  /** The places of the cards left in the waste, the top one last. */
  private readonly waiting = new Uint8Array(52);
  /** The set of piles that cover a base card. For each, its lowest such card, and how far it has been dug. */
  private toDig = 0;
  private readonly bases = new Uint8Array(MOST_PILES);
  private readonly tops = new Uint8Array(MOST_PILES);
  private board!: SearchBoard;
  private smallestReserve = 0;
  /** The stretch of the talon that is certainly out. */
  private from = 0;
  private to = 0;

  constructor(ring: Ring) {
    this.bit = ring.bit;
    this.moment = new Moment(ring);
  }

  get tries(): number {
    return this.moment.tries;
  }

  playsOut(board: SearchBoard): boolean {
    this.takeUp(board);
    this.settle();
    return this.playTalon() && this.smallestReserve === 0 && this.toDig === 0;
  }

  private takeUp(board: SearchBoard): void {
    const { dealt, played, heads, moment } = this;
    const { reserve, reserveSize } = board;
    this.board = board;
    moment.floor = board.packedHeights;
    this.smallestReserve = reserveSize;
    this.toDig = this.from = this.to = 0;
    for (let suit = 0; suit < 4; suit++)
      dealt[4 * reserveSize + suit] = played[suit] = heads[suit] = moment.buried[suit] = 0;
    for (let slot = 0; slot < board.tops.length; slot++) if (board.tops[slot] !== NONE) this.takeUpPile(slot);
    for (let size = reserveSize - 1; size >= 0; size--) this.extend(dealt, size + 1, size, reserve[size]);
  }

  private takeUpPile(slot: number): void {
    const { board } = this;
    const { under } = board;
    const top = board.tops[slot];
    this.add(this.heads, 0, board.bottoms[slot]);
    this.tops[slot] = top;
    this.bases[slot] = NONE;
    for (let card = top; card !== GROUND; card = under[card]) {
      this.add(this.dealt, board.reserveSize, card);
      if (isBase(card) && card !== top) this.bases[slot] = card;
    }
    if (this.bases[slot] === NONE || board.rules.runs === 'any') return;
    this.toDig |= 1 << slot;
    for (let card = under[top]; card !== GROUND; card = under[card]) this.add(this.moment.buried, 0, card);
  }

  private playTalon(): boolean {
    const { board, waiting } = this;
    const { talon, talonSize } = board;
    for (let at = 0; at < talonSize; at++) this.extend(this.turned, at, at + 1, talon[at]);
    let [waste, count] = [0, 0];
    for (let place = board.wasteSize; ; place = board.placeAfter(place)) {
      while (waste < place) waiting[count++] = waste++;
      for (this.to = place; count > 0; count--) {
        const at = waiting[count - 1];
        this.from = at + 1;
        if (!this.canPlay(talon[at], 0) && !this.hasSpace()) break;
        this.add(this.played, 0, talon[at]);
        this.from = at;
        this.settle();
      }
      if (place === talonSize) return count === 0;
    }
  }

  private hasSpace(): boolean {
    if (this.smallestReserve > 0) return false;
    this.lay(0, 0);
    return this.moment.holds(this.board.tops.length - 1);
  }

  private settle(): void {
    do this.playReserve();
    while (this.dig());
  }

  private playReserve(): void {
    const { board, moment, heads } = this;
    const piles = board.tops.length;
    // A card that could sit may by now be able to fill a space instead. Granting that costs less than asking.
    for (let suit = 0; suit < 4; suit++)
      heads[suit] |= this.dealt[4 * this.smallestReserve + suit] ^ this.dealt[4 * board.reserveSize + suit];
    for (let size = this.smallestReserve; size > 0; size = --this.smallestReserve) {
      const card = board.reserve[size - 1];
      this.lay(size, size);
      if (moment.holds(piles - 1)) this.add(heads, 0, card);
      else if (!moment.takes(card, piles, 0, false)) return;
    }
  }

  /** Lifts the cards that it can off the base cards, and says whether there were any. */
  private dig(): boolean {
    const { tops, bit } = this;
    const { buried } = this.moment;
    const { under } = this.board;
    let hasDug = false;
    for (let piles = this.toDig; piles !== 0; piles &= piles - 1) {
      const slot = firstPile(piles);
      while ((this.toDig >> slot) & 1 && this.canPlay(tops[slot], 1)) {
        let card = (tops[slot] = under[tops[slot]]);
        hasDug = true;
        buried[suitOf(card)] ^= bit[card];
        if (card === this.bases[slot]) {
          this.toDig ^= 1 << slot;
          while ((card = under[card]) !== GROUND) buried[suitOf(card)] ^= bit[card];
        }
      }
    }
    return hasDug;
  }

  private canPlay(card: number, leaves: 0 | 1): boolean {
    return this.canPlayWithin(card, leaves, this.smallestReserve, this.board.reserveSize);
  }

  /** With a reserve of some size in a range. The whole range is first tried at once, with all that any size grants. */
  private canPlayWithin(card: number, leaves: 0 | 1, smallest: number, largest: number): boolean {
    this.lay(smallest, largest, card);
    if (!this.moment.takes(card, this.board.tops.length, leaves, smallest < largest)) return false;
    const middle = (smallest + largest) >> 1;
    return (
      smallest === largest ||
      this.canPlayWithin(card, leaves, smallest, middle) ||
      this.canPlayWithin(card, leaves, middle + 1, largest)
    );
  }

  /** Sets out a moment with a reserve of some size in a range, and perhaps a card in the air. */
  private lay(smallest: number, largest: number, lifted = NONE): void {
    const { moment, dealt, turned, played, heads, from, to } = this;
    for (let suit = 0; suit < 4; suit++) {
      const isDown = lifted !== NONE && suit === suitOf(lifted) ? ~this.bit[lifted] : -1;
      const out = dealt[4 * smallest + suit];
      const certain =
        (dealt[4 * largest + suit] | (turned[4 * to + suit] ^ turned[4 * from + suit])) & isDown;
      // Once the reserve is out, a space takes a waste card.
      const mayHead = (heads[suit] & out) | (smallest === 0 ? played[suit] : 0);
      moment.certain[suit] = certain;
      moment.possible[suit] = (out | played[suit]) & isDown;
      moment.heads[suit] = mayHead;
      moment.sitters[suit] = certain & ~mayHead;
    }
  }

  private add(row: Int32Array, index: number, card: number): void {
    row[4 * index + suitOf(card)] |= this.bit[card];
  }

  private extend(row: Int32Array, from: number, to: number, card: number): void {
    for (let suit = 0; suit < 4; suit++) row[4 * to + suit] = row[4 * from + suit];
    this.add(row, to, card);
  }
}
