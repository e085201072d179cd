import { type CardMove, destination, goesHome, movedCard } from '../engine/actions.ts';
import { type Play, playOf } from '../engine/advice.ts';
import { cardsIn, pileHolding, type Position } from '../engine/position.ts';
import { cardName } from './cards.ts';
import { type Noun, noun, plural, t } from './language.ts';
import { pileName } from './piles.ts';

/** “7 of hearts and 2 more cards to pile 3”, from the position before the move. */
export function moveName(position: Position, move: CardMove): string {
  const cards = cardsIn(position, pileHolding(position, movedCard(move)));
  const carried = cards.length - 1 - cards.indexOf(movedCard(move));
  const [card, pile] = [cardName(movedCard(move)), pileName(destination(move))];
  if (goesHome(move)) return t`${card} to its foundation`;
  if (carried === 0) return t`${card} to ${pile}`;
  return plural(
    carried,
    `${card} and 1 more card to ${pile}`,
    t`${card} and ${carried} more cards to ${pile}`,
  );
}

/** “7 of hearts onto the 8 of clubs”: a move by the cards that the player sees. */
export function playName({ move, onto }: Play): Noun {
  const card = cardName(movedCard(move));
  if (goesHome(move)) return noun`${card} to its foundation`;
  return onto ? noun`${card} onto the ${cardName(onto)}` : noun`${card} into a space`;
}

/** The same for a move that can be made in a position, where any space that it takes is in view. */
export function moveByCards(position: Position, move: CardMove): Noun {
  const play = playOf(position, move);
  return play.onto || goesHome(move) ? playName(play) : noun`${cardName(movedCard(move))} into the space`;
}
