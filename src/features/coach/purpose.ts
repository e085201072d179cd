import {
  type CardMove,
  destination,
  goesHome,
  isCardMove,
  type Move,
  movedCard,
} from '../../engine/actions.ts';
import type { PlayReason, Purpose } from '../../engine/advice.ts';
import { applyLine, applyMove } from '../../engine/moves.ts';
import { cardsIn, isTableau, pileHolding, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

function purposeOf(rules: Rules, position: Position, move: CardMove, later: readonly CardMove[]): Purpose {
  const card = movedCard(move);
  const from = pileHolding(position, card);
  const after = applyMove(rules, position, move);
  const left = cardsIn(after, from).at(-1);
  if (from === 'reserve') return { code: 'reserve' };
  if (left && after.reserve.length < position.reserve.length) return { code: 'refill', opens: left };
  if (isTableau(from)) return left ? { code: 'uncover', opens: left } : { code: 'space' };
  if (goesHome(move)) return { code: 'home' };
  const sitter = later.find((next) => destination(next) === destination(move) || movedCard(next) === card);
  return sitter && movedCard(sitter) !== card
    ? { code: 'seat', opens: movedCard(sitter) }
    : { code: 'build' };
}

/** The first card move of a solver's line, with what it is for. */
export function reasonFor(rules: Rules, start: Position, line: readonly Move[]): PlayReason {
  const [play, ...later] = line.filter(isCardMove);
  const turns = line.indexOf(play);
  const position = applyLine(rules, start, line.slice(0, turns)) ?? start;
  const onto = goesHome(play) ? undefined : cardsIn(position, destination(play)).at(-1);
  return {
    code: 'play',
    play,
    turns,
    onto,
    purpose: purposeOf(rules, position, play, later),
    outlook: 'open',
  };
}
