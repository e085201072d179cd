import { rankOf } from '../board/cards.ts';
import type { SearchBoard } from './search-board.ts';

// In alternating colours the 26 families form one ring, each sitting on the one before. A set of cards is two
// 26-bit masks round that ring, one for clubs and diamonds and one for their twins.
const RING = (1 << 26) - 1;
const BIT = Int32Array.from({ length: 64 }, (_, card) => {
  if (card >= 52) return 0;
  const place = 12 - rankOf(card);
  const red = (card ^ (card >> 1)) & 1;
  return 1 << (place % 2 === red ? place : place + 13);
});
/** For each card, the higher cards of its suit. */
const HIGHER = BIT.map((_, card) =>
  BIT.reduce((mask, bit, other) => (other > card && (other - card) % 4 === 0 ? mask | bit : mask), 0),
);

const addRound = (a: number, b: number): number => a + b + ((a + b) >> 26);

/** How many unbroken stretches of `available` hold a `needed` bit: adding carries one bit out of each. */
function stretches(available: number, needed: number): number {
  let count = 0;
  for (let ends = addRound(available, needed) & ~available & RING; ends; ends &= ends - 1) count++;
  return count;
}

/** The fewest piles that can hold the needed cards, with available ones as links. */
function pilesToHold(availableA: number, availableB: number, neededA: number, neededB: number): number {
  return (
    stretches(availableA | availableB, neededA | neededB) +
    stretches(availableA & availableB, neededA & neededB)
  );
}

// The heaps that play from the top, by where each starts in `masks`. For each count of its cards left, a heap has
// four masks: the two of those cards, and the two of the higher cards of their suits, which they block.
const IN_WASTE = 0;
const IN_STOCK = 256;
const IN_RESERVE = 512;
const masks = new Int32Array(768);
/** The two masks of the cards not home, the families that head a pile, and the place of the whole reserve's masks. */
const table = { outA: 0, outB: 0, bottoms: 0, wholeReserve: 0, piles: 0 };
/** How many sizes a heap can have. */
const SIZES = 53;
/** For each size of the waste and of the reserve, the largest stock that has been tried with them. */
const tried = new Int8Array(SIZES * SIZES);

function stack(heap: number, size: number, card: number): void {
  const at = heap + 4 * size;
  const twin = -((card >> 1) & 1);
  masks[at] = masks[at - 4] | (BIT[card] & ~twin);
  masks[at + 1] = masks[at - 3] | (BIT[card] & twin);
  masks[at + 2] = masks[at - 2] | (HIGHER[card] & ~twin);
  masks[at + 3] = masks[at - 1] | (HIGHER[card] & twin);
}

/** Whether the piles have room at a moment when so many cards are left in each heap. */
function hasRoom(waste: number, reserve: number, stock: number): boolean {
  const w = IN_WASTE + 4 * waste;
  const r = IN_RESERVE + 4 * reserve;
  const s = IN_STOCK + 4 * stock;
  const availableA = table.outA & ~(masks[w] | masks[r] | masks[s]);
  const availableB = table.outB & ~(masks[w + 1] | masks[r + 1] | masks[s + 1]);
  const neededA = availableA & (masks[w + 2] | masks[r + 2] | masks[s + 2]);
  const neededB = availableB & (masks[w + 3] | masks[r + 3] | masks[s + 3]);
  if (reserve > 0) {
    const { bottoms, wholeReserve } = table;
    const heads = bottoms | (masks[wholeReserve] ^ masks[r]) | (masks[wholeReserve + 1] ^ masks[r + 1]);
    const available = availableA | availableB;
    if ((neededA | neededB) & ~((addRound(available, heads) ^ available) | heads)) return false;
  }
  return pilesToHold(availableA, availableB, neededA, neededB) <= table.piles;
}

/** Whether each waste card in turn has a moment with room, as the other two heaps shrink from these sizes. */
function canDig(waste: number, reserve: number, stock: number, turn: number): boolean {
  if (waste === 0) return true;
  for (let left = 0; left <= reserve; left++) {
    const failed = tried[SIZES * waste + left];
    if (stock <= failed) continue;
    tried[SIZES * waste + left] = stock;
    // The earliest moment leaves the most choice to the cards below.
    let unturned = stock;
    while (unturned > failed && !hasRoom(waste, left, unturned))
      unturned = unturned === 0 ? -1 : Math.max(0, unturned - turn);
    if (unturned > failed && canDig(waste - 1, left, unturned, turn)) return true;
  }
  return false;
}

/**
 * Whether the waste, on the last pass, cannot be dug out for want of room.
 *
 * Take any waste card, at the moment when it is played. It, the cards under it and what is left of the stock and
 * the reserve have blocked their suits till then. So each other card that is higher in one of those suits is on the
 * tableau, in piles whose links are in none of those heaps. If the reserve is not out, each pile is headed by a
 * card that has left it, or that heads a pile already. The waste comes off in order, the reserve never grows,
 * and the stock shrinks by whole turns. When no run of such moments has room at each, the game is lost.
 *
 * It needs alternating colours, for the ring; filled spaces, for the heads; cards that stay home, for the links; and
 * no cards at hand, which wait without a pile.
 */
export function overflows(board: SearchBoard): boolean {
  if (board.passesLeft > 0 || board.anyAtHand) return false;
  const { rules, talon, talonSize, wasteSize, reserveSize, bottoms } = board;
  if (rules.build !== 'alternate' || rules.spaces !== 'filled' || rules.backFromFoundation) return false;
  const stockSize = talonSize - wasteSize;
  for (let size = 1; size <= wasteSize; size++) stack(IN_WASTE, size, talon[size - 1]);
  for (let size = 1; size <= stockSize; size++) stack(IN_STOCK, size, talon[talonSize - size]);
  for (let size = 1; size <= reserveSize; size++) stack(IN_RESERVE, size, board.reserve[size - 1]);
  table.piles = bottoms.length;
  table.wholeReserve = IN_RESERVE + 4 * reserveSize;
  table.outA = table.outB = table.bottoms = 0;
  for (let suit = 0; suit < 4; suit++) {
    const next = board.nextHome(suit);
    if (suit < 2) table.outA |= BIT[next] | HIGHER[next];
    else table.outB |= BIT[next] | HIGHER[next];
  }
  for (let slot = 0; slot < bottoms.length; slot++) table.bottoms |= BIT[bottoms[slot]];
  for (let waste = 0; waste <= wasteSize; waste++)
    for (let left = 0; left <= reserveSize; left++) tried[SIZES * waste + left] = -1;
  return !canDig(wasteSize, reserveSize, stockSize, board.turn);
}
