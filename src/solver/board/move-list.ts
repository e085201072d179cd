import { MOST_PILES, turnIn } from '../../engine/rules.ts';
import { type Board, GROUND } from './board.ts';
import { NONE, UNSEEN } from './cards.ts';
import { packMove, packTurning, placeOf, TO_HOME } from './move.ts';

/** More moves than any list can hold, even with eight piles. */
export const MOST_MOVES = 512;

/** In place of a pile, for a card that comes from none. */
export const NO_PILE = MOST_PILES;

/** The lowest pile of a set, in which each pile is a bit. `piles &= piles - 1` takes it out. */
export const firstPile = (piles: number): number => 31 - Math.clz32(piles & -piles);

/**
 * Lists legal moves. The solver, the adviser and the panel each choose which of these kinds of move to consider,
 * and in what order; none of them decides what is legal.
 */
export abstract class MoveList<Of extends Board = Board> {
  readonly moves = new Int32Array(MOST_MOVES);
  count = 0;
  protected readonly board: Of;
  /** For each family, the set of piles that show one of its cards and are not full. */
  protected readonly showing = new Uint8Array(64);
  /** The set of spaces to consider. */
  protected spaces = 0;
  /** The talon cards that `findReach` found, each with its turning. */
  protected readonly reach = new Int32Array(2 * 52);
  private readonly showingWords = new Int32Array(this.showing.buffer);

  constructor(board: Of) {
    this.board = board;
  }

  /** A copy of the moves, for callers that are not in a hurry. */
  toArray(): number[] {
    return [...this.moves.subarray(0, this.count)];
  }

  /** Starts a list, with a look at the piles. All spaces are alike, so a search needs only the first. */
  protected start(spaces: 'first space' | 'every space'): void {
    const { showing, showingWords } = this;
    const { tops, families } = this.board;
    let empty = 0;
    // For so few words, a loop is much quicker than `fill`.
    for (let i = 0; i < 13; i++) showingWords[i] = 0;
    for (let slot = 0; slot < tops.length; slot++) {
      if (tops[slot] === NONE) empty |= 1 << slot;
      else if (!this.board.isFull(slot)) showing[families.family[tops[slot]]] |= 1 << slot;
    }
    this.spaces = spaces === 'first space' ? empty & -empty : empty;
    this.count = 0;
  }

  /** The set of piles whose top card takes this one, other than its own. */
  protected seatsFor(card: number, from: number): number {
    return this.showing[this.board.families.parent[card]] & ~(1 << from);
  }

  /** The set of spaces that take a card. A whole pile gains nothing in another space, so it is given none. */
  protected spacesFor(card: number): number {
    const { board, spaces } = this;
    return spaces !== 0 && board.mayFillSpace(card) && board.under[card] !== GROUND ? spaces : 0;
  }

  protected landingsFor(card: number, from: number): number {
    return this.seatsFor(card, from) | this.spacesFor(card);
  }

  protected add(move: number): void {
    this.moves[this.count++] = move;
  }

  /** `before` is any shift or turning that comes before the card's move. */
  protected addHome(card: number, before = 0): void {
    if (this.board.isNextHome(card)) this.add(packMove(card, TO_HOME) | before);
  }

  protected addToPiles(card: number, piles: number, before = 0): void {
    for (; piles !== 0; piles &= piles - 1) this.add(packMove(card, firstPile(piles)) | before);
  }

  /** The moves of the reserve's top card or the waste's, if there is one. */
  protected addSingle(card: number, before = 0): void {
    if (card === NONE) return;
    this.addHome(card, before);
    this.addToPiles(card, this.landingsFor(card, NO_PILE), before);
  }

  /** A pile's top card going home, and the whole pile joining another. */
  protected addPile(slot: number): void {
    const { tops, bottoms } = this.board;
    if (tops[slot] === NONE) return;
    this.addHome(tops[slot]);
    if (this.board.mayMoveWhole(slot)) this.addToPiles(bottoms[slot], this.landingsFor(bottoms[slot], slot));
  }

  /**
   * Fills `reach` with each card that turning can bring to the top of the waste, and gives their count: the rest of
   * this pass, then what only later ones reach. It stops with the first card that is UNSEEN.
   */
  protected findReach(): number {
    const { board, reach } = this;
    const { talon, talonSize, wasteSize } = board;
    const { turn, turnShrinks } = board.rules;
    let count = 0;
    for (let place = wasteSize || board.placeAfter(0); place > 0; place = board.placeAfter(place)) {
      reach[count++] = talon[place - 1] | packTurning(place, 0);
      if (talon[place - 1] === UNSEEN) return count;
    }
    if (board.passesLeft === 0) return count;
    if (turnShrinks) return this.findReachOfShrinkingTurns(count);
    const end = wasteSize % turn === 0 ? wasteSize : talonSize;
    for (let place = turn; place < end; place += turn)
      reach[count++] = talon[place - 1] | packTurning(place, 1);
    return count;
  }

  /**
   * A later pass is of another kind, so a card taken there is another move than the same card taken now: it leaves
   * the waste out of step in its own way. Where one is turned there is no step, and only new cards are listed.
   */
  private findReachOfShrinkingTurns(found: number): number {
    const { board, reach } = this;
    const { talon, talonSize, rules, pass } = board;
    let count = found;
    for (let begun = 1; begun <= board.passesLeft; begun++) {
      const turn = turnIn(rules, pass + begun);
      for (let place = 0; place < talonSize;) {
        place = Math.min(talonSize, place + turn);
        if (turn > 1 || !this.isReached(place, count))
          reach[count++] = talon[place - 1] | packTurning(place, begun);
      }
    }
    return count;
  }

  private isReached(place: number, count: number): boolean {
    for (let i = 0; i < count; i++) if (placeOf(this.reach[i]) === place) return true;
    return false;
  }
}
