import { MOST_PILES, type Rules } from '../../engine/rules.ts';
import { AT_HOME, type Board, GROUND } from '../board/board.ts';
import { isBase, NONE, rankOf, suitOf, twinOf } from '../board/cards.ts';
import type { SearchBoard } from './search-board.ts';

const tops = new Uint8Array(MOST_PILES);
/** For each pile, the last card lifted off it that could not go home, while no twin since could head a pile. */
const riders = new Uint8Array(MOST_PILES);
// For each suit, a bit for each rank that is covered, and for each at which it is open which twin is which.
const covered = new Int32Array(4);
const open = new Int32Array(4);

/** Whether the argument below fits some rules. */
export const canDeadlock = ({ runs, spaces, backFromFoundation }: Rules): boolean =>
  runs !== 'any' && spaces === 'filled' && !backFromFoundation;

/** A base card that lies under another and may stay there, or NONE. */
function buriedBase(board: Board): number {
  if (!canDeadlock(board.rules)) return NONE;
  for (let base = 0; base < 4; base++) if (board.isCovered(base)) return base;
  return NONE;
}

/** Whether no lower card of its suit is surely covered. An open card may go home if either twin may. */
function mayGoHome(card: number): boolean {
  const wild = open[suitOf(card)];
  const own = covered[suitOf(card)];
  const twins = covered[suitOf(twinOf(card))];
  const bit = 1 << rankOf(card);
  return (
    (own & (~wild | twins) & (bit - 1)) === 0 ||
    ((wild & bit) !== 0 && (twins & (~wild | own) & (bit - 1)) === 0)
  );
}

/** Whether another card of this one's family is, or may come to be, on top of a pile. */
function hasStandIn(under: Uint8Array, card: number, others: number): boolean {
  for (let flip = 3; flip > 3 - others; flip--) {
    if (under[card ^ flip] !== AT_HOME && ((covered[suitOf(card ^ flip)] >> rankOf(card)) & 1) === 0)
      return true;
  }
  return false;
}

/**
 * Whether some card can never be uncovered, where part of a pile moves only one card at a time.
 *
 * A card is first uncovered when the one on it goes home, which needs every lower card of its suit uncovered, or
 * moves to another card of the same family, which must be uncovered and not home. If a *rider*, some card that lay
 * above that mover, cannot go home, it now lies in another pile. That pile does not reach up past the mover's
 * family, as the mover leaves one card of the next family and takes the other. So it is headed by the twin of the
 * mover or of a card between the two, for a card that has sat on another never heads a pile. Granting all else (any
 * reserve or talon card at any time, any number of piles) uncovers all that play can, so a card left covered means a
 * loss. Piles that cover no base card run straight down and cannot block.
 *
 * It needs filled spaces and cards that stay home: a free space takes any cover, and a card that comes back is a
 * stand-in that was not counted. The rider's argument needs families of two.
 */
export function isDeadlocked(board: SearchBoard): boolean {
  const base = buriedBase(board);
  if (base === NONE) return false;
  for (let suit = 0; suit < 4; suit++) open[suit] = board.wildRanks(suit);
  return staysBuried(board, base, true);
}

/** The weaker test that the adviser's networks learnt from: it follows a rider only from directly on the mover. */
export function isPlainlyDeadlocked(board: Board): boolean {
  const base = buriedBase(board);
  open.fill(0);
  return base !== NONE && staysBuried(board, base, false);
}

function staysBuried(board: Board, base: number, followsRiders: boolean): boolean {
  const { under } = board;
  const piles = board.tops.length;
  const others = board.families.size - 1;
  for (let suit = 0; suit < 4; suit++) covered[suit] = board.covered[suit];
  for (let slot = 0; slot < piles; slot++) {
    tops[slot] = board.tops[slot];
    riders[slot] = NONE;
  }
  for (
    let slot = board.slotOf(base), idle = 0;
    idle < piles;
    slot = slot + 1 < piles ? slot + 1 : 0, idle++
  ) {
    for (let card = tops[slot]; card !== NONE && under[card] !== GROUND; card = tops[slot]) {
      const below = under[card];
      const twinPlace = under[twinOf(card)];
      const twinMayHead = others !== 1 || (twinPlace >= GROUND && twinPlace !== AT_HOME);
      if (!mayGoHome(card)) {
        if (!hasStandIn(under, below, others)) break;
        if (!twinMayHead && riders[slot] !== NONE && !mayGoHome(riders[slot])) break;
        riders[slot] = card;
      } else if (twinMayHead || !followsRiders) riders[slot] = NONE;
      tops[slot] = below;
      covered[suitOf(below)] ^= 1 << rankOf(below);
      if (isBase(below) && ((covered[0] | covered[1] | covered[2] | covered[3]) & 1) === 0) return false;
      idle = 0;
    }
  }
  return true;
}
