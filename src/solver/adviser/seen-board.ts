import type { Move } from '../../engine/actions.ts';
import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { Board, IN_RESERVE, IN_TALON } from '../board/board.ts';
import { NONE, PACK, UNSEEN } from '../board/cards.ts';
import { passesBegun, unpaired } from '../board/move.ts';
import { seededRandom } from '../random.ts';
import { NEXT_PASS, type Stride } from '../search/full-line.ts';

const random = seededRandom(1);
/** A row of 64 for each card, by where it lies, and then one for each count of passes left, by the waste's size. */
const NOISE = Int32Array.from({ length: 64 * 64 }, () => random(2 ** 32));
const ALL_UNSEEN = PACK.reduce((hash, card) => hash ^ NOISE[64 * card + UNSEEN], 0);

/** With endless passes, a waste that is in step with a fresh pass is as good as none. */
const isFreelyTurned = ({ passes, turn }: Rules, waste: number, talon: number): boolean =>
  passes === Infinity && (waste % turn === 0 || waste === talon);

/** The same position for all those that differ only by free turns of the stock. */
export function withoutFreeTurns<Of extends SeenPosition>(rules: Rules, position: Of): Of {
  const { stock, waste } = position;
  const pass = rules.passes === Infinity ? 1 : position.pass;
  return isFreelyTurned(rules, waste.length, waste.length + stock.length)
    ? { ...position, pass, fan: 0, waste: [], stock: [...stock, ...waste.toReversed()] }
    : { ...position, pass, fan: 0 };
}

/** The adviser's board. A move that brings up an unseen card leaves it *waiting* to be shown one. */
export class SeenBoard extends Board {
  constructor(rules: Rules, position: SeenPosition) {
    super(rules, position);
    this.forgetFreeTurns();
  }

  /** A hash that leaves out the order of the piles. It seeds the samples too, so advice changes if it does. */
  get key(): number {
    const { under } = this;
    let hash = ALL_UNSEEN ^ NOISE[64 * (52 + this.passesLeft) + this.wasteSize];
    for (let card = 0; card < 52; card++) hash ^= NOISE[64 * card + under[card]];
    return hash;
  }

  /** The stock is seen from its top down, so its last card is the last to be seen. */
  get hasUnseenStock(): boolean {
    return this.talonSize > 0 && this.talon[this.talonSize - 1] === UNSEEN;
  }

  get isWaiting(): boolean {
    return this.waitsForReserve || this.wasteTop === UNSEEN;
  }

  /** Whether an unseen card of the reserve is due to show, on top of it or in a space. */
  get waitsForReserve(): boolean {
    return this.reserveCard === UNSEEN || this.unfilledSpace >= 0;
  }

  /** The space that a blind reserve has yet to fill, or -1. */
  private get unfilledSpace(): number {
    const { reserve, spaces } = this.rules;
    return reserve === 'blind' && spaces === 'filled' && this.reserveSize > 0 ? this.tops.indexOf(NONE) : -1;
  }

  unseenCards(pack: readonly number[] = PACK): number[] {
    return pack.filter((card) => this.under[card] === UNSEEN);
  }

  /** Supposes that what the board waits for is the unseen cards from `first` on, taken in a ring. */
  show(unseen: readonly number[], first: number, talonPlaces = this.wasteSize): void {
    let next = first;
    const put = (row: Uint8Array, at: number, where: number): void => {
      row[at] = unseen[next++ % unseen.length];
      this.under[row[at]] = where;
    };
    const space = this.unfilledSpace;
    if (space >= 0) {
      put(this.reserve, this.reserveSize - 1, IN_RESERVE);
      this.moveCard(this.reserveTop, space);
    }
    if (this.reserveCard === UNSEEN) put(this.reserve, this.reserveSize - 1, IN_RESERVE);
    for (let at = talonPlaces - 1; at >= 0 && this.talon[at] === UNSEEN; at--) put(this.talon, at, IN_TALON);
  }

  override play(move: number): void {
    super.play(move);
    this.forgetFreeTurns();
  }

  /** Steps in the notation, without their turns. Turning on to an unseen card is one `d`. */
  spell(steps: readonly number[]): Move[] {
    return steps.flatMap(unpaired).map((step) => this.written(step));
  }

  /** The same for a rehearsal. Where the turn shrinks, it matters in which pass a card is taken. */
  strides(steps: readonly number[]): (Move | Stride)[] {
    return steps.flatMap(unpaired).flatMap((step) => {
      const passes = this.rules.turnShrinks ? passesBegun(step) : 0;
      return [...Array<Stride>(passes).fill(NEXT_PASS), this.written(step)];
    });
  }

  private forgetFreeTurns(): void {
    if (isFreelyTurned(this.rules, this.wasteSize, this.talonSize)) this.wasteSize = 0;
  }
}
