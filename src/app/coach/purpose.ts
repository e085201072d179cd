import {
  type CardMove,
  destination,
  goesHome,
  isCardMove,
  type Move,
  movedCard,
} from '../../engine/actions.ts';
import { cardName } from '../../engine/cards.ts';
import { applyMove } from '../../engine/moves.ts';
import { cardsIn, isFoundation, isTableau, pileHolding, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { capitalised, counted } from '../../engine/text.ts';
import { moveName } from '../words.ts';

function purposeOf(rules: Rules, position: Position, move: CardMove, later: readonly CardMove[]): string {
  const card = movedCard(move);
  const from = pileHolding(position, card);
  const after = applyMove(rules, position, move);
  const uncovered = cardsIn(after, from).at(-1);
  if (from === 'reserve') return uncovered ? 'to work down the reserve' : 'to clear the reserve';
  if (after.reserve.length < position.reserve.length) return 'to make a space for the reserve';
  if (isTableau(from) && !uncovered) return 'to make a space';
  if (uncovered && later.slice(0, 2).some((next) => movedCard(next) === uncovered))
    return `to free the ${cardName(uncovered)}`;
  if (goesHome(move)) return 'to build it up';
  const sitter = later.find((next) => destination(next) === destination(move) || movedCard(next) === card);
  if (sitter && movedCard(sitter) !== card && !isTableau(from))
    return `to make a place for the ${cardName(movedCard(sitter))}`;
  if (uncovered && (isTableau(from) || isFoundation(from))) return `to uncover the ${cardName(uncovered)}`;
  return rules.turn > 1 && rules.passes > position.pass
    ? 'to change which cards the stock turns up'
    : 'to get it out of the waste';
}

/** The first move of a line in words, with what it is for. */
export function explainMove(rules: Rules, position: Position, line: readonly Move[]): string {
  const [move] = line;
  const cardMoves = line.filter(isCardMove);
  const name = capitalised(moveName(position, move));
  if (move !== 'd') return `${name}, ${purposeOf(rules, position, move, cardMoves.slice(1))}.`;
  return `${name}: the ${cardName(movedCard(cardMoves[0]))} is ${counted(line.indexOf(cardMoves[0]), 'turn')} away.`;
}
