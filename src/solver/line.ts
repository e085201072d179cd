import { type CardMove, goesHome, type Move, movedCard } from '../engine/actions.ts';
import { applyMove, refuseMove } from '../engine/moves.ts';
import { cardsHome, type Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** Plays a card move after the turns that bring its card up, noting them in `line`; undefined if it cannot. */
function reach(rules: Rules, start: Position, move: CardMove, line?: Move[]): Position | undefined {
  const card = movedCard(move);
  let position = start;
  if (start.stock.includes(card) || start.waste.includes(card)) {
    while (position.waste.at(-1) !== card) {
      if (refuseMove(rules, position, 'd') || position.pass > start.pass + 1) return undefined;
      position = applyMove(rules, position, 'd');
      line?.push('d');
    }
  }
  if (refuseMove(rules, position, move)) return undefined;
  line?.push(move);
  return applyMove(rules, position, move);
}

/** The full line for some card moves, played through the engine, which so checks every line that is given out. */
export function withTurns(rules: Rules, start: Position, moves: readonly CardMove[]): Move[] {
  const line: Move[] = [];
  let position: Position | undefined = start;
  for (const move of moves) {
    position = reach(rules, position, move, line);
    if (!position) throw new Error(`The solver's line fails at ${move}`);
  }
  return line;
}

function positionsAlong(rules: Rules, start: Position, moves: readonly CardMove[]): Position[] | undefined {
  const positions = [start];
  for (const move of moves) {
    const next = reach(rules, positions[positions.length - 1], move);
    if (!next) return undefined;
    positions.push(next);
  }
  return positions;
}

/** Ways to do without the first move: drop it, make its card's next move in its place, or drop both. */
function shortcuts([first, ...rest]: readonly CardMove[]): CardMove[][] {
  const next = rest.findIndex((move) => movedCard(move) === movedCard(first));
  if (next < 0) return goesHome(first) ? [] : [rest];
  const others = rest.filter((_, index) => index !== next);
  return [...(goesHome(rest[next]) && !goesHome(first) ? [] : [others]), rest, [rest[next], ...others]];
}

/** Takes out every move that the line can do without and still bring as many cards home. */
export function shortened(rules: Rules, start: Position, line: readonly CardMove[]): CardMove[] {
  let moves = [...line];
  let positions = positionsAlong(rules, start, moves);
  if (!positions) return moves;
  const goal = cardsHome(positions[moves.length]);
  for (let before = Infinity; moves.length < before;) {
    before = moves.length;
    for (let index = moves.length - 1; index >= 0; index--) {
      for (const rest of index < moves.length ? shortcuts(moves.slice(index)) : []) {
        const after = positionsAlong(rules, positions[index], rest);
        if (!after || cardsHome(after[rest.length]) < goal) continue;
        moves = [...moves.slice(0, index), ...rest];
        positions = [...positions.slice(0, index), ...after];
        break;
      }
    }
  }
  return moves;
}
