import { type CardMove, isCardMove } from './actions.ts';
import type { Card } from './cards.ts';
import { applyMove, legalMoves, movesOf, refuseMove } from './moves.ts';
import { cardsHome, isWon, type Position, positionKey } from './position.ts';
import { lastNewPass, type Rules } from './rules.ts';

/** Past this many arrangements of the tableau, no claim is made. */
const MOST_ARRANGEMENTS = 1000;

/** The cards that turning can bring to the top of the waste. */
export function reachableCards(rules: Rules, start: Position): Card[] {
  const cards = new Set<Card>(start.waste.slice(-1));
  for (
    let position = start;
    position.pass <= lastNewPass(rules, start.pass) && !refuseMove(rules, position, 'd');
  ) {
    position = applyMove(rules, position, 'd');
    for (const card of position.waste.slice(-1)) cards.add(card);
  }
  return [...cards];
}

/** Whether a card would have somewhere to go, if it were on top of the waste. */
export const playsIfTurnedUp = (rules: Rules, position: Position, card: Card): boolean =>
  movesOf(rules, { ...position, waste: [card] }, card).length > 0;

/** Whether no sequence of moves can play a reserve or waste card, or raise the count of cards home. */
export function isStuck(rules: Rules, start: Position): boolean {
  if (isWon(start)) return false;
  const reachable = reachableCards(rules, start);
  const home = cardsHome(start);
  // Turning and rearranging do not affect each other, so each arrangement is tried against every reachable card.
  const first: Position = { ...start, stock: [], waste: [] };
  const arrangements = new Map([[positionKey(first, rules.passes), first]]);
  for (const position of arrangements.values()) {
    if (arrangements.size > MOST_ARRANGEMENTS) return false;
    if (reachable.some((card) => playsIfTurnedUp(rules, position, card))) return false;
    for (const move of legalMoves(rules, position).filter<CardMove>(isCardMove)) {
      const next = applyMove(rules, position, move);
      if (next.reserve.length < start.reserve.length || cardsHome(next) > home) return false;
      arrangements.set(positionKey(next, rules.passes), next);
    }
  }
  return true;
}
