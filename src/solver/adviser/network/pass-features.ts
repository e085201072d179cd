import { MOST_PILES } from '../../../engine/rules.ts';
import { type Board, IN_TALON } from '../../board/board.ts';
import { NONE, rankOf, suitOf, UNSEEN } from '../../board/cards.ts';
import { bands, Numbering } from './numbering.ts';

const STOCK_BAND = bands(1, 4, 8, 13, 19, 26);
const STAGE_BAND = bands(1, 10, 20);
const WASTE_BAND = bands(1, 2, 3, 5, 7, 9, 12, 15, 19);
const HOME_BAND = bands(3, 5, 8, 12, 16, 21, 27, 35);
const DEPTH_BAND = bands(1, 2, 4, 7, 11);
const WAIT_BAND = bands(1, 2, 3, 5, 7, 10);
const COUNT_BAND = bands(2, 3, 5, 8, 12);
const MOST_LINKS = 5;

const numbering = new Numbering();
const STOCK_AND_RESERVE = numbering.group(3 * 7 * 14);
const STOCK_AND_HOME = numbering.group(3 * 7 * 9);
const SPACES = numbering.group(3 * 4 * (MOST_PILES + 1));
const SUIT_HEIGHT = numbering.group(4 * 14);
const SUIT_ROUNDS = numbering.group(3 * 6);
const TAKEN_FAMILIES = numbering.group(MOST_PILES + 1);
const PILE_LINKS = numbering.group(2 * (MOST_LINKS + 1));
const PILE_ENDS = numbering.group(13 * 13);
const RESERVE_LINKS = numbering.group(MOST_LINKS + 1);
const WASTE_LINKS = numbering.group(3 * (MOST_LINKS + 1));
const STOCK_AND_WASTE = numbering.group(7 * 10);
const WASTE_RANK = numbering.group(4 * 13 * 3);
const WASTE_WAIT = numbering.group(6 * 7);
const WASTE_STEP = numbering.group(13 * 2);
const RUNS_WAITING = numbering.group(8 * 6);
const MOST_RUNS_WAITING = numbering.group(4 * 8);
export const PASS_FEATURES = numbering.count;

/** How many unbroken runs there are in a set of ranks. */
function runsIn(ranks: number): number {
  let count = 0;
  for (let ends = ranks & ~(ranks >> 1); ends !== 0; ends &= ends - 1) count++;
  return count;
}

/**
 * More facts, for a game of counted passes: how far it has come for the stock that is left, how near the piles are
 * to taking a card, and how hard the last waste will be to dig out.
 */
export class PassFeatures {
  private readonly board: Board;
  private readonly add: (feature: number) => void;
  /** For each family, whether a pile shows it and has room. */
  private readonly isShown = new Uint8Array(64);
  /** For each card of the talon, its place there. */
  private readonly places = new Uint8Array(64);
  /** For each suit, a bit for each rank that is neither home nor in the part of the waste gone through. */
  private readonly loose = new Int32Array(4);
  /** For each suit, a bit for each rank that cannot go home before a card in that part. */
  private readonly blocked = new Int32Array(4);
  /** For each count of runs waiting, at how many depths of the waste there are at least that many. */
  private readonly depthsWithRuns = new Uint8Array(8);

  constructor(board: Board, add: (feature: number) => void) {
    this.board = board;
    this.add = add;
  }

  describe(): void {
    const { board } = this;
    const stock = board.talonSize - board.wasteSize;
    const passes = Math.min(2, board.passesLeft);
    const time = 7 * passes + STOCK_BAND[stock];
    this.add(STOCK_AND_RESERVE + 14 * time + Math.min(13, board.reserveSize));
    this.add(STOCK_AND_HOME + 9 * time + HOME_BAND[board.cardsHome]);
    for (let suit = 0; suit < 4; suit++) this.add(SUIT_HEIGHT + 14 * STAGE_BAND[stock] + board.heights[suit]);
    this.describePiles(4 * passes + STAGE_BAND[stock]);
    if (board.rules.passes > 1) this.describeRounds(passes);
    if (passes === 0) this.describeLastWaste(stock);
  }

  private describePiles(stage: number): void {
    const { board, isShown } = this;
    const { tops, bottoms, families, reserveCard } = board;
    let spaces = 0;
    let taken = 0;
    isShown.fill(0);
    for (let slot = 0; slot < tops.length; slot++) {
      if (tops[slot] === NONE) spaces++;
      else if (!board.isFull(slot) && isShown[families.family[tops[slot]]]++ === 0) taken++;
    }
    this.add(SPACES + (MOST_PILES + 1) * stage + spaces);
    this.add(TAKEN_FAMILIES + taken);
    for (let slot = 0; slot < tops.length; slot++) {
      if (tops[slot] === NONE) continue;
      this.add(PILE_ENDS + 13 * rankOf(bottoms[slot]) + rankOf(tops[slot]));
      if (board.mayMoveWhole(slot))
        this.add(PILE_LINKS + 2 * this.linksFor(bottoms[slot]) + Number(board.reserveSize > 0));
    }
    if (reserveCard !== NONE && reserveCard !== UNSEEN) this.add(RESERVE_LINKS + this.linksFor(reserveCard));
  }

  /** How many cards must be laid before some pile takes this one. */
  private linksFor(card: number): number {
    const { parent } = this.board.families;
    let links = 0;
    for (let seat = parent[card]; links < MOST_LINKS && !this.isShown[seat]; seat = parent[seat]) links++;
    return links;
  }

  /** For each suit, how often the stock must come round for its seen talon cards to come up in order. */
  private describeRounds(passes: number): void {
    const { board, places } = this;
    const { talon, under } = board;
    for (let at = 0; at < board.talonSize; at++) places[talon[at]] = at + 1;
    for (let suit = 0; suit < 4; suit++) {
      let rounds = 0;
      for (let card = board.nextHome(suit), place = board.wasteSize; card < 52; card += 4) {
        if (under[card] !== IN_TALON) continue;
        if (places[card] < place - 1) rounds++;
        place = places[card];
      }
      this.add(SUIT_ROUNDS + 6 * passes + Math.min(5, rounds));
    }
  }

  private describeLastWaste(stock: number): void {
    const { board, loose, blocked, depthsWithRuns } = this;
    const { talon, heights, wasteSize } = board;
    const stage = STAGE_BAND[stock];
    let mostRuns = 0;
    depthsWithRuns.fill(0);
    this.add(STOCK_AND_WASTE + 10 * STOCK_BAND[stock] + WASTE_BAND[wasteSize]);
    for (let suit = 0; suit < 4; suit++) {
      loose[suit] = 0x1fff & (-1 << heights[suit]);
      blocked[suit] = 0;
    }
    for (let at = 0; at < wasteSize && talon[at] !== UNSEEN; at++) {
      const card = talon[at];
      const rank = rankOf(card);
      const suit = suitOf(card);
      const depth = wasteSize - 1 - at;
      const isBlocked = (blocked[suit] >> rank) & 1;
      const isBlocking = (loose[suit] & ~blocked[suit]) >> (rank + 1) !== 0;
      this.add(WASTE_RANK + 3 * (13 * stage + rank) + (isBlocked ? 2 : Number(isBlocking)));
      this.add(WASTE_WAIT + 7 * DEPTH_BAND[depth] + WAIT_BAND[rank - heights[suit]]);
      if (at > 0) {
        const step = (13 + rank - rankOf(talon[at - 1])) % 13;
        this.add(WASTE_STEP + 2 * step + Number(suit === suitOf(talon[at - 1])));
      }
      if (depth < 3) this.add(WASTE_LINKS + 3 * this.linksFor(card) + depth);
      loose[suit] ^= 1 << rank;
      blocked[suit] |= -2 << rank;
      const runs = Math.min(7, this.runsWaiting());
      for (let least = 1; least <= runs; least++) depthsWithRuns[least]++;
      mostRuns = Math.max(mostRuns, runs);
    }
    for (let runs = 1; runs <= mostRuns; runs++)
      this.add(RUNS_WAITING + 6 * runs + COUNT_BAND[depthsWithRuns[runs]]);
    this.add(MOST_RUNS_WAITING + 8 * stage + mostRuns);
  }

  /** The cards that must wait on the tableau while the waste is dug this deep fall into so many runs of rank. */
  private runsWaiting(): number {
    const { loose, blocked } = this;
    // The ranks with at least one card waiting, two, three and four.
    let [one, two, three, four] = [0, 0, 0, 0];
    for (let suit = 0; suit < 4; suit++) {
      const waiting = loose[suit] & blocked[suit];
      four |= three & waiting;
      three |= two & waiting;
      two |= one & waiting;
      one |= waiting;
    }
    return runsIn(one) + runsIn(two) + runsIn(three) + runsIn(four);
  }
}
