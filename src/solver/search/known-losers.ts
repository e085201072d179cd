import { AT_HOME, GROUND, IN_RESERVE, IN_TALON } from '../board/board.ts';
import { NONE, rankOf, suitOf, twinOf } from '../board/cards.ts';
import { cardOf, isTurn, targetOf, TO_HOME } from '../board/move.ts';
import type { SearchBoard } from './search-board.ts';
import { withRoom } from './search.ts';

// What a move touches is a set of bits: one for each pile, from bit 0, and then these.
const foundation = (suit: number): number => 1 << (TO_HOME + suit);
const TALON = foundation(4);
const RESERVE = TALON << 1;
const EVERYTHING = -1;
/** The cards at hand, of the ranks from one up to another. */
const hand = (lowest: number, highest: number): number => ((2 << highest) - (1 << lowest)) * 2 * RESERVE;

function touchedAtSource(board: SearchBoard, card: number): number {
  const place = board.under[card];
  if (place < GROUND) return 1 << board.slotOf(card);
  if (place === GROUND) return (1 << board.slotOf(card)) | (board.reserveSize > 0 ? RESERVE : 0);
  if (place === AT_HOME) return foundation(suitOf(card));
  return place === IN_TALON ? TALON : place === IN_RESERVE ? RESERVE : 0;
}

/** The links or steps that a move may take from the hand, and its own rank, at which twins may change places. */
function touchedInHand(board: SearchBoard, card: number, to: number): number {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (to >= TO_HOME) {
    const height = board.heights[to === TO_HOME ? suit : twinOf(suit)];
    return foundation(suit) | foundation(twinOf(suit)) | hand(height, rank);
  }
  const { family, parent } = board.families;
  const top = board.tops[to];
  let touched = hand(rank, rank);
  for (let link = parent[card]; link !== family[top]; link = parent[link]) {
    touched |= hand(rankOf(link), rankOf(link));
    if (top === NONE) break;
  }
  return touched;
}

/** Two moves that touch nothing in common may be played in either order, to the same position. */
export function touchedBy(board: SearchBoard, move: number): number {
  if (isTurn(move)) return TALON;
  // There a move home may shift a cover to any pile.
  if (board.anyRun) return EVERYTHING;
  const [card, to] = [cardOf(move), targetOf(move)];
  const target = to < TO_HOME ? 1 << to : foundation(suitOf(card));
  return touchedAtSource(board, card) | target | (board.anyAtHand ? touchedInHand(board, card, to) : 0);
}

/**
 * For each position on a search's path, the moves that are known to lose there. A move that loses still loses after
 * any other that touches nothing in common with it, as that other could have come second.
 */
export class KnownLosers {
  /** Each move, and then what it touches. Those of one depth follow those of the depth before. */
  private entries: Int32Array = new Int32Array(256);
  private readonly ends: number[] = [];

  /** Starts a depth with the losers of the one before that a move, which touched these, has left alone. */
  inherit(depth: number, touched = EVERYTHING): void {
    const [first, last] = [this.endOf(depth - 2), this.endOf(depth - 1)];
    this.ends[depth] = last;
    for (let at = first; at < last; at += 2)
      if ((this.entries[at + 1] & touched) === 0) this.add(depth, this.entries[at], this.entries[at + 1]);
  }

  add(depth: number, move: number, touched: number): void {
    const at = this.ends[depth];
    const entries = (this.entries = withRoom(this.entries, at + 2));
    entries[at] = move;
    entries[at + 1] = touched;
    this.ends[depth] += 2;
  }

  has(depth: number, move: number): boolean {
    for (let at = this.endOf(depth - 1); at < this.ends[depth]; at += 2)
      if (this.entries[at] === move) return true;
    return false;
  }

  private endOf(depth: number): number {
    return depth < 0 ? 0 : this.ends[depth];
  }
}
