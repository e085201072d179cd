// The moves that the game may make for the player. They rest on cards that the player has seen.
import { type CardMove, type Move, movedCard } from './actions.ts';
import { type Card, PACK, rankOf, stepsAbove, suitIndex } from './cards.ts';
import { applyMove, refuseMove, sitsOn } from './moves.ts';
import { isWon, type Pile, type Position } from './position.ts';
import type { Rules } from './rules.ts';

/** How many cards have not been shown face up on the way to this position. */
export function unseenCards(rules: Rules, { reserve, stock, pass }: Position): number {
  return (rules.openReserve ? 0 : Math.max(0, reserve.length - 1)) + (pass === 1 ? stock.length : 0);
}

function homeward(rules: Rules, position: Position, piles: readonly Pile[]): CardMove[] {
  return piles
    .flatMap((pile) => pile.slice(-1))
    .map((card): CardMove => `${card}f`)
    .filter((move) => !refuseMove(rules, position, move));
}

/** A win by turning and sending cards home alone, once every card has been seen. */
export function finishingLine(rules: Rules, start: Position): Move[] | undefined {
  if (unseenCards(rules, start) > 0) return undefined;
  const line: Move[] = [];
  let position = start;
  let lastProgress = start.pass;
  while (!isWon(position)) {
    const move =
      homeward(rules, position, [position.reserve, ...position.tableau, position.waste]).at(0) ?? 'd';
    if (move !== 'd') lastProgress = position.pass;
    else if (refuseMove(rules, position, move) || position.pass > lastProgress + 1) return undefined;
    line.push(move);
    position = applyMove(rules, position, move);
  }
  return line;
}

/**
 * Whether no card still out could need to sit on this one. Base cards count as safe, as players expect,
 * except while a card of the last rank that could use one is still in the reserve or heads a pile.
 */
function isSafeHome(rules: Rules, position: Position, card: Card): boolean {
  const { base, foundations, reserve, tableau } = position;
  const sitters = PACK.filter((other) => sitsOn(rules, base, other, card));
  if (rankOf(card) !== base) return sitters.every((other) => foundations[suitIndex(other)].includes(other));
  const shown = [...reserve.slice(rules.openReserve ? 0 : -1), ...tableau.map((pile) => pile[0])];
  return !sitters.some((other) => stepsAbove(rankOf(other), base) === 12 && shown.includes(other));
}

/** The next card to send home automatically, leaving alone the cards in `keep`. */
export function safeMove(rules: Rules, position: Position, keep: readonly Card[]): CardMove | undefined {
  // Where three are turned, taking a waste card changes which cards come up on the next pass.
  const piles = [position.reserve, ...position.tableau, rules.turn === 1 ? position.waste : []];
  const card = homeward(rules, position, piles)
    .map(movedCard)
    .find((candidate) => !keep.includes(candidate) && isSafeHome(rules, position, candidate));
  return card && `${card}a`;
}
