import { type CardMove, destination, goesHome, movedCard } from '../engine/actions.ts';
import { cardsIn, pileHolding, type Position } from '../engine/position.ts';
import { cardName } from './cards.ts';
import { pileName } from './piles.ts';
import { plural } from './text.ts';

/** “7 of hearts and 2 more cards to pile 3”, from the position before the move. */
export function moveName(position: Position, move: CardMove): string {
  const pile = cardsIn(position, pileHolding(position, movedCard(move)));
  const carried = pile.length - 1 - pile.indexOf(movedCard(move));
  const [card, to] = [cardName(movedCard(move)), pileName(destination(move))];
  if (goesHome(move)) return `${card} to its foundation`;
  if (carried === 0) return `${card} to ${to}`;
  return plural(carried, `${card} and 1 more card to ${to}`, `${card} and ${carried} more cards to ${to}`);
}

/** “7 of hearts onto the 8 of clubs”: a move by the cards that the player sees, from the position before it. */
export function moveByCards(position: Position, move: CardMove): string {
  const card = cardName(movedCard(move));
  if (goesHome(move)) return `${card} to its foundation`;
  const under = cardsIn(position, destination(move)).at(-1);
  return under ? `${card} onto the ${cardName(under)}` : `${card} into the space`;
}
