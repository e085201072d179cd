import { MOST_PILES } from '../../engine/rules.ts';
import { GROUND } from '../board/board.ts';
import { mix } from '../random.ts';
import { NOISE } from './noise.ts';
import type { SearchBoard } from './search-board.ts';

/**
 * A key is five words. The first three, of which the third is never zero, are the same for positions that differ
 * only in the order of their piles and in *free* moves: turning the stock, and playing cards from the hand. The
 * fourth is the *time*, or how far the stock has been turned. The fifth counts the cards *spent* from the hand, on
 * top of each pile and each foundation, in three bits and a spare one.
 *
 * The first two words are a hash, and the third is exact, so two different positions are confused less than once in
 * ten million of the longest searches.
 */
export const KEY = 5;
const MOST_SPENT = 7;
const SPARE_BITS = 0x88888888 | 0;
/** The bits of a time that say how far the waste is out of step with a fresh pass. */
const OFFSET = 3 << 6;

/**
 * Whether free moves lead from one position to another with the same first three words. If so, the first is at
 * least as good, and no further from a win in other moves. So a search may skip the second even while the first is
 * open: the move that brings a win nearer is never the one skipped.
 */
export function covers(time: number, spent: number, laterTime: number, laterSpent: number): boolean {
  return (
    time <= laterTime &&
    ((laterTime & OFFSET) === 0 || time >> 6 === laterTime >> 6) &&
    (((laterSpent | SPARE_BITS) - spent) & SPARE_BITS) === SPARE_BITS
  );
}

const pileHashes = new Int32Array(MOST_PILES);

export function writeKey(board: SearchBoard, out: Int32Array, at: number): void {
  const { under, tops, bottoms, aliases, spendable, talonHash, wasteSize } = board;
  let a = 0;
  let b = 0;
  let onPiles = 0;
  let onlyBottomsMatter = board.anyRun;
  for (let slot = 0; slot < tops.length; slot++) {
    let card = tops[slot];
    let length = 0;
    for (; spendable[card] && under[card] !== GROUND && length < MOST_SPENT; length++) card = under[card];
    onPiles |= length << (4 * slot);
    let x = 0;
    let y = 0;
    for (; card < GROUND; card = under[card], length++) {
      x = (Math.imul(x, 0x9e3779b1) + aliases[card] + 1) | 0;
      y = (Math.imul(y, 0x297a2d3b) + aliases[card] + 1) | 0;
    }
    pileHashes[slot] = (x << 3) | slot;
    a = (a + mix(x)) | 0;
    b = (b + mix(y)) | 0;
    if (length >= 26) onlyBottomsMatter = false;
  }
  if (onlyBottomsMatter) {
    a = b = 0;
    for (let slot = 0; slot < bottoms.length; slot++) {
      a ^= NOISE[2 * bottoms[slot]];
      b ^= NOISE[2 * bottoms[slot] + 1];
    }
  }
  const onFoundations = board.anyAtHand ? spentAtHome(board) : 0;
  const offset = wasteSize === board.talonSize ? 0 : wasteSize % board.turn;
  out[at] = a ^ talonHash[0];
  out[at + 1] = b ^ talonHash[1];
  out[at + 2] = (board.packedHeights - onFoundations) | (board.reserveSize << 16) | ((board.front + 1) << 24);
  // Without end, all positions that are in step lead to each other, and count as the start of the next pass.
  out[at + 3] = board.isEndless && offset === 0 ? 2 << 8 : (board.pass << 8) | (offset << 6) | wasteSize;
  out[at + 4] = (onFoundations << 16) | inOrderOfHash(onPiles, tops.length);
}

/** A card that had to go home is not counted, or the position before that one move would cover the one after it. */
function spentAtHome(board: SearchBoard): number {
  if (board.isCleared) return 0;
  let counts = 0;
  for (let suit = 0; suit < 4; suit++) {
    let card = board.nextHome(suit) - 4;
    for (let count = 0; card >= 0 && count < MOST_SPENT; card -= 4, count++) {
      if (!board.spendable[card] || board.isSpare(card)) break;
      counts += 1 << (4 * suit);
    }
  }
  return counts;
}

function inOrderOfHash(counts: number, piles: number): number {
  let ordered = 0;
  for (let slot = 0; counts > 0; slot++, counts >>= 4) {
    let place = 0;
    for (let other = 0; other < piles; other++) place += Number(pileHashes[other] < pileHashes[slot]);
    ordered |= (counts & 15) << (4 * place);
  }
  return ordered;
}
