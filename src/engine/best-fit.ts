import { type CardMove, destination } from './actions.ts';
import type { Card } from './cards.ts';
import { movesOf } from './moves.ts';
import { cardsIn, isFoundation, isTableau, pileHolding, type Position } from './position.ts';
import type { Rules } from './rules.ts';

/** What a tap on a card plays: the card itself if it can move, else the shortest run that carries it. */
export function bestFit(rules: Rules, position: Position, card: Card): CardMove | undefined {
  const from = pileHolding(position, card);
  if (isFoundation(from)) return undefined;
  const pile = cardsIn(position, from);
  const heads = isTableau(from) ? pile.slice(0, pile.indexOf(card) + 1).reverse() : [card];
  const toSpace = (move: CardMove): boolean =>
    isTableau(destination(move)) && cardsIn(position, destination(move)).length === 0;
  for (const head of heads) {
    const moves = movesOf(rules, position, head);
    const leavesSpace = isTableau(from) && head === pile[0];
    const best = moves.find((move) => !toSpace(move)) ?? (leavesSpace ? undefined : moves.at(0));
    if (best) return best;
  }
  return undefined;
}
