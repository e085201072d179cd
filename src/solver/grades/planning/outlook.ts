import type { Board } from '../../board/board.ts';
import { cardAt, NONE } from '../../board/cards.ts';
import type { Worth } from './style.ts';

/** How much a place counts for each of the reserve's next cards, from the top. */
const SEAT_SHARES = [1, 0.625, 0.375];

function hasPlace(board: Board, card: number): boolean {
  const { tops } = board;
  for (let slot = 0; slot < tops.length; slot++) if (board.sitsOn(card, tops[slot])) return true;
  return board.isNextHome(card);
}

/** How good a table looks to a planner. */
export function outlookOf(board: Board, worth: Worth): number {
  const { tops, reserve, reserveSize } = board;
  let outlook =
    worth.homeCard * board.cardsHome - worth.reserveCard * reserveSize - worth.talonCard * board.talonSize;
  for (let slot = 0, spaces = 0; slot < tops.length; slot++)
    if (tops[slot] === NONE) outlook += spaces++ === 0 ? worth.firstSpace : worth.furtherSpace;
  for (let suit = 0; suit < 4; suit++) if (board.isCovered(cardAt(0, suit))) outlook -= worth.buriedBase;
  for (let down = 0; down < SEAT_SHARES.length && down < reserveSize; down++)
    if (hasPlace(board, reserve[reserveSize - 1 - down])) outlook += worth.seat * SEAT_SHARES[down];
  return outlook;
}
