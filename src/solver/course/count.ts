import type { Principle } from '../../engine/principles.ts';
import { AT_HOME, type Board } from '../board/board.ts';
import { isBase, NONE, PACK, twinOf, UNSEEN } from '../board/cards.ts';

/** Small enough to add up in the head. The Learn sheet lists them, and must change with them. */
const POINTS = { reserveCard: 4, homeCard: 2, canPlay: 1, leadsOn: 1, lostSeat: -1 };

/** The cards that the next pass will bring to the top, as far as they have been seen. */
export function nextPassTops(board: Board): number[] {
  const tops: number[] = [];
  for (let place = board.placeAfter(0); place > 0; place = board.placeAfter(place))
    if (board.talon[place - 1] !== UNSEEN) tops.push(board.talon[place - 1]);
  return tops;
}

/** What a pupil makes of a Medium table, counting only what its lessons have taught it to. */
export class Count {
  private readonly board: Board;
  private readonly knows: ReadonlySet<Principle>;

  constructor(board: Board, knows: ReadonlySet<Principle>) {
    this.board = board;
    this.knows = knows;
  }

  /** `upcoming` are the stock's cards that the pupil expects to come up. */
  of(upcoming: readonly number[]): number {
    const { board, knows } = this;
    let points = POINTS.homeCard * board.cardsHome;
    if (knows.has('reserve')) points -= POINTS.reserveCard * board.reserveSize;
    if (knows.has('keep')) points += POINTS.lostSeat * this.lostSeats();
    if (!knows.has('patience')) return points;
    for (const card of upcoming)
      if (this.canPlay(card)) points += POINTS.canPlay + (this.leadsOn(card) ? POINTS.leadsOn : 0);
    return points + POINTS.canPlay * this.tableMoves();
  }

  private hasSeat(card: number): boolean {
    return this.board.tops.some((top) => this.board.sitsOn(card, top));
  }

  private canPlay(card: number): boolean {
    return this.board.isNextHome(card) || this.hasSeat(card) || this.board.tops.includes(NONE);
  }

  private leadsOn(card: number): boolean {
    const { board, knows } = this;
    return (
      board.isNextHome(card) ||
      (knows.has('reserve') && board.sitsOn(board.reserveTop, card)) ||
      (knows.has('space') && board.bottoms.some((bottom) => board.sitsOn(bottom, card)))
    );
  }

  private tableMoves(): number {
    const { board, knows } = this;
    const { reserveTop, tops, bottoms } = board;
    let moves = Number(knows.has('reserve') && (board.isNextHome(reserveTop) || this.hasSeat(reserveTop)));
    for (let slot = 0; slot < tops.length; slot++)
      if (board.isNextHome(tops[slot]) || (knows.has('space') && this.hasSeat(bottoms[slot]))) moves++;
    return moves;
  }

  /** Each card that is home while one that could sit on it is not. Base cards go straight home, and need no seat. */
  private lostSeats(): number {
    const { under, families } = this.board;
    const isHome = (card: number): number => Number(under[card] === AT_HOME);
    let lost = 0;
    for (const card of PACK.slice(0, -4))
      if (!isBase(card) && !isHome(card))
        lost += isHome(families.parent[card]) + isHome(twinOf(families.parent[card]));
    return lost;
  }
}
