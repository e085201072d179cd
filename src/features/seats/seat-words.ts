import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { cardName, letterOf } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { pileName } from '../../words/piles.ts';
import { dotted, listed, sentences, withFullStop } from '../../words/prose.ts';
import type { Seat, Seats } from './seats.ts';

/** Whether any of a card can be seen on the table. */
type Shows = (seat: Seat) => boolean;

/** A line about the piles, and one about home if there is anything to say. */
interface Lines {
  readonly piles: string;
  readonly home?: string;
}

const SIGNS = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** As on its corner. The marks keep it left to right, and keep a phone from drawing an emoji. */
const indexOf = (card: Card, letters?: string): string =>
  `\u2066${letterOf(rankOf(card), letters).replace('T', '10')}${SIGNS[suitOf(card)]}\uFE0E\u2069`;

/**
 * With the reserve open, a card that is nowhere on the table can only be in the stock or the waste. Which of the two,
 * and where in it, would be the help that Cards seen gives, so that is not said.
 */
function placeOf(seat: Seat, shows: Shows): string {
  const { pile, isUnder } = seat;
  if (isUnder) return t`under it`;
  return !shows(seat) && (pile === 'stock' || pile === 'waste') ? t`stock or waste` : String(pileName(pile));
}

function linesOf(found: Seats, nameOf: (card: Card) => string, where: (seat: Seat) => string): Lines {
  const byPlace = (some: readonly Seat[]): string =>
    dotted(
      ...[...new Set(some.map(where))].sort().map((place) => {
        const cards = listed(some.filter((seat) => where(seat) === place).map((seat) => nameOf(seat.card)));
        return place ? t`${cards} (${place})` : cards;
      }),
    );
  const [card, seats] = [nameOf(found.card), byPlace(found.seats)];
  const before = found.follows && byPlace([found.follows]);
  return {
    piles: seats ? t`${card} can sit on ${seats}` : t`${card} can sit on no card seen so far`,
    home: found.home ? t`Can go home once it is free` : before && t`Goes home after ${before}`,
  };
}

/** Short, to fit over a phone's table. A ring says where a card is. */
export const shownLines = (found: Seats, shows: Shows, letters?: string): Lines =>
  linesOf(
    found,
    (card) => indexOf(card, letters),
    (seat) => (shows(seat) && !seat.isUnder ? '' : placeOf(seat, shows)),
  );

export function spokenText(found: Seats, shows: Shows): string {
  const { piles, home } = linesOf(
    found,
    (card) => String(cardName(card)),
    (seat) => placeOf(seat, shows),
  );
  return sentences(withFullStop(piles), home && withFullStop(home));
}
