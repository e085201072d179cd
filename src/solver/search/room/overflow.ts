import type { Rules } from '../../../engine/rules.ts';
import { GROUND } from '../../board/board.ts';
import { mix } from '../../random.ts';
import { NOISE } from '../noise.ts';
import type { SearchBoard } from '../search-board.ts';
import { GrantedPlay } from './granted-play.ts';

const REMEMBERED_BITS = 14;
/** About this many tries of a moment take as long as a position of a search. */
const TRIES_A_POSITION = 8;

/**
 * The test needs a ring of all the families, which building in suit has not; filled spaces, for the heads; and cards
 * that stay home, for the links.
 */
export const canOverflow = ({ passes, build, spaces, backFromFoundation }: Rules): boolean =>
  passes < Infinity && build !== 'suit' && spaces === 'filled' && !backFromFoundation;

/** Finds positions of one game's last pass that are lost for want of room. It remembers its latest answers. */
export class Overflow {
  private play?: GrantedPlay;
  /** Two words of hash for each position, with the answer in the last bit. */
  private known?: Int32Array;
  private counted = 0;

  /** The work done since this was last asked, in positions. */
  takeWork(): number {
    const work = Math.floor((this.play?.tries ?? 0) / TRIES_A_POSITION) - this.counted;
    this.counted += work;
    return work;
  }

  /** Cards at hand wait without a pile, so an easier game never overflows. */
  isLost(board: SearchBoard): boolean {
    if (board.passesLeft > 0 || board.anyAtHand || !canOverflow(board.rules)) return false;
    const play = (this.play ??= new GrantedPlay(board.rules));
    const known = (this.known ??= new Int32Array(2 << REMEMBERED_BITS));
    const [a, b] = [hashOf(board, 0), hashOf(board, 1) & ~1];
    const at = 2 * (a >>> (32 - REMEMBERED_BITS));
    if (known[at] !== a || (known[at + 1] & ~1) !== b) {
      known[at] = a;
      known[at + 1] = b | Number(!play.playsOut(board));
    }
    return (known[at + 1] & 1) === 1;
  }
}

/** Of all that the test looks at. Which pile holds which card matters only where a base card is covered. */
function hashOf(board: SearchBoard, word: 0 | 1): number {
  const { bottoms, tops, under } = board;
  const sizes = board.packedHeights | (board.reserveSize << 16) | (board.wasteSize << 24);
  let hash = mix(sizes ^ NOISE[word]) ^ board.talonHash[word];
  for (let slot = 0; slot < bottoms.length; slot++) hash ^= NOISE[2 * bottoms[slot] + word];
  for (let base = 0; base < 4; base++) {
    if (!board.isCovered(base)) continue;
    for (let card = tops[board.slotOf(base)]; card !== GROUND; card = under[card])
      hash = (Math.imul(hash, 0x9e3779b1) + NOISE[2 * card + word]) | 0;
  }
  return mix(hash);
}
