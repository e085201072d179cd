// The finish that the game may play for the player. It rests on cards that the player has seen.
import type { CardMove, Move } from './actions.ts';
import { applyMove, refuseMove } from './moves.ts';
import { isWon, type Pile, type Position } from './position.ts';
import { faceUpInReserve, lastNewPass, type Rules } from './rules.ts';

/** Whether the stock holds cards that have not been turned up on the way to this position. */
export const stockHidesCards = ({ stock, pass }: Position): boolean => pass === 1 && stock.length > 0;

/** The moves home of these piles' top cards. */
export function homeward(rules: Rules, position: Position, piles: readonly Pile[]): CardMove[] {
  return piles
    .flatMap((pile) => pile.slice(-1))
    .map((card): CardMove => `${card}f`)
    .filter((move) => !refuseMove(rules, position, move));
}

/** A win by turning and sending cards home alone, once every card has been seen. */
export function finishingLine(rules: Rules, start: Position): Move[] | undefined {
  const { length } = start.reserve;
  if (stockHidesCards(start) || faceUpInReserve(rules, length) < length) return undefined;
  const line: Move[] = [];
  let position = start;
  let lastProgress = start.pass;
  while (!isWon(position)) {
    const move =
      homeward(rules, position, [position.reserve, ...position.tableau, position.waste]).at(0) ?? 'd';
    if (move !== 'd') lastProgress = position.pass;
    else if (refuseMove(rules, position, move) || position.pass > lastNewPass(rules, lastProgress))
      return undefined;
    line.push(move);
    position = applyMove(rules, position, move);
  }
  return line;
}
