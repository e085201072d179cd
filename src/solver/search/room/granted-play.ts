import { MOST_PILES, type Rules } from '../../../engine/rules.ts';
import { GROUND } from '../../board/board.ts';
import { isBase, NONE } from '../../board/cards.ts';
import { firstPile } from '../../board/move-list.ts';
import type { SearchBoard } from '../search-board.ts';
import { Moment } from './moment.ts';
import { IN_A, IN_B } from './ring.ts';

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
  /** For each size of the reserve, the cards of the tableau and those that have left the reserve by then. */
  private readonly dealtA = new Int32Array(53);
  private readonly dealtB = new Int32Array(53);
  /** For each place in the talon, the cards before it. */
  private readonly turnedA = new Int32Array(53);
  private readonly turnedB = new Int32Array(53);
  private playedA = 0;
  private playedB = 0;
  /** The bottom cards, and the reserve cards that may have filled a space. */
  private headsA = 0;
  private headsB = 0;
  /** The places of the cards left in the waste, the top one last. */
  private readonly waiting = new Uint8Array(52);
  /** The set of piles that cover a base card. For each, its lowest such card, and how far it has been dug. */
  private toDig = 0;
  private readonly bases = new Uint8Array(MOST_PILES);
  private readonly tops = new Uint8Array(MOST_PILES);
  private board!: SearchBoard;
  private smallestReserve = 0;
  /** The talon cards that are certainly out. */
  private outA = 0;
  private outB = 0;

  constructor(rules: Rules) {
    this.moment = new Moment(rules);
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
    const { dealtA, dealtB, turnedA, turnedB, moment } = this;
    const { reserve, reserveSize, talon } = board;
    this.board = board;
    this.smallestReserve = reserveSize;
    this.toDig = this.outA = this.outB = this.playedA = this.playedB = this.headsA = this.headsB = 0;
    moment.floor = board.packedHeights;
    moment.buriedA = moment.buriedB = dealtA[reserveSize] = dealtB[reserveSize] = 0;
    for (let slot = 0; slot < board.tops.length; slot++) if (board.tops[slot] !== NONE) this.takeUpPile(slot);
    for (let size = reserveSize - 1; size >= 0; size--) {
      dealtA[size] = dealtA[size + 1] | IN_A[reserve[size]];
      dealtB[size] = dealtB[size + 1] | IN_B[reserve[size]];
    }
    for (let at = 0; at < board.talonSize; at++) {
      turnedA[at + 1] = turnedA[at] | IN_A[talon[at]];
      turnedB[at + 1] = turnedB[at] | IN_B[talon[at]];
    }
  }

  private takeUpPile(slot: number): void {
    const { under, tops, bottoms, reserveSize, rules } = this.board;
    this.addHead(bottoms[slot]);
    this.tops[slot] = tops[slot];
    this.bases[slot] = NONE;
    for (let card = tops[slot]; card !== GROUND; card = under[card]) {
      this.dealtA[reserveSize] |= IN_A[card];
      this.dealtB[reserveSize] |= IN_B[card];
      if (isBase(card) && card !== tops[slot]) this.bases[slot] = card;
    }
    if (this.bases[slot] === NONE || rules.runs === 'any') return;
    this.toDig |= 1 << slot;
    this.toggleBuriedUnder(tops[slot]);
  }

  private playTalon(): boolean {
    const { board, waiting } = this;
    const { talon, talonSize } = board;
    let [waste, count] = [0, 0];
    for (let place = board.wasteSize; ; place = board.placeAfter(place)) {
      while (waste < place) waiting[count++] = waste++;
      for (; count > 0; count--) {
        const at = waiting[count - 1];
        this.setOut(at + 1, place);
        if (!this.canPlay(talon[at], 0) && !this.hasSpace()) break;
        this.playedA |= IN_A[talon[at]];
        this.playedB |= IN_B[talon[at]];
        this.setOut(at, place);
        this.settle();
      }
      if (place === talonSize) return count === 0;
    }
  }

  private setOut(from: number, to: number): void {
    this.outA = this.turnedA[to] ^ this.turnedA[from];
    this.outB = this.turnedB[to] ^ this.turnedB[from];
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
    const { board, moment, dealtA, dealtB } = this;
    const piles = board.tops.length;
    // A card that could sit may by now be able to fill a space instead. Granting that costs less than asking.
    this.headsA |= dealtA[this.smallestReserve] ^ dealtA[board.reserveSize];
    this.headsB |= dealtB[this.smallestReserve] ^ dealtB[board.reserveSize];
    for (let size = this.smallestReserve; size > 0; size = --this.smallestReserve) {
      const card = board.reserve[size - 1];
      this.lay(size, size);
      if (moment.holds(piles - 1)) this.addHead(card);
      else if (!moment.takes(card, piles, 0, false)) return;
    }
  }

  /** Lifts the cards that it can off the base cards, and says whether there were any. */
  private dig(): boolean {
    const { tops } = this;
    let hasDug = false;
    for (let piles = this.toDig; piles !== 0; piles &= piles - 1) {
      const slot = firstPile(piles);
      while (tops[slot] !== this.bases[slot] && this.canPlay(tops[slot], 1)) {
        this.toggleBuried((tops[slot] = this.board.under[tops[slot]]));
        hasDug = true;
      }
      if (tops[slot] !== this.bases[slot]) continue;
      this.toDig ^= 1 << slot;
      this.toggleBuriedUnder(tops[slot]);
    }
    return hasDug;
  }

  private canPlay(card: number, leaves: 0 | 1): boolean {
    return this.canPlayWithin(card, leaves, this.smallestReserve, this.board.reserveSize);
  }

  /** With a reserve of some size in a range. The whole range is first tried at once, with all that any size grants. */
  private canPlayWithin(card: number, leaves: 0 | 1, smallest: number, largest: number): boolean {
    const { moment } = this;
    this.lay(smallest, largest);
    moment.possibleA &= ~IN_A[card];
    moment.possibleB &= ~IN_B[card];
    moment.certainA &= ~IN_A[card];
    moment.certainB &= ~IN_B[card];
    if (!moment.takes(card, this.board.tops.length, leaves, smallest < largest)) return false;
    const middle = (smallest + largest) >> 1;
    return (
      smallest === largest ||
      this.canPlayWithin(card, leaves, smallest, middle) ||
      this.canPlayWithin(card, leaves, middle + 1, largest)
    );
  }

  /** Sets out a moment with a reserve of some size in a range. Once it is out, a space takes a waste card. */
  private lay(smallest: number, largest: number): void {
    const { moment, dealtA, dealtB, playedA, playedB } = this;
    moment.possibleA = dealtA[smallest] | playedA;
    moment.possibleB = dealtB[smallest] | playedB;
    moment.certainA = dealtA[largest] | this.outA;
    moment.certainB = dealtB[largest] | this.outB;
    moment.headsA = this.headsA | (smallest === 0 ? playedA : 0);
    moment.headsB = this.headsB | (smallest === 0 ? playedB : 0);
  }

  private addHead(card: number): void {
    this.headsA |= IN_A[card];
    this.headsB |= IN_B[card];
  }

  private toggleBuried(card: number): void {
    this.moment.buriedA ^= IN_A[card];
    this.moment.buriedB ^= IN_B[card];
  }

  private toggleBuriedUnder(top: number): void {
    const { under } = this.board;
    for (let card = under[top]; card !== GROUND; card = under[card]) this.toggleBuried(card);
  }
}
