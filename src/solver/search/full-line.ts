import { type CardMove, goesHome, type Move, movedCard } from '../../engine/actions.ts';
import { applyMove, refuseMove } from '../../engine/moves.ts';
import { cardsHome, isFoundation, type Pile, pileHolding, type Position } from '../../engine/position.ts';
import { lastNewPass, type Rules } from '../../engine/rules.ts';

/** Turning on until the next pass has begun. */
export const NEXT_PASS = 'next-pass';
/**
 * A part of a line: a card move, after the fewest turns that bring its card up. Where the turn shrinks, a card may be
 * better taken in a later pass than the first that shows it, and the line says so.
 */
export type Stride = CardMove | typeof NEXT_PASS;

function toNextPass(rules: Rules, start: Position, line?: Move[]): Position | undefined {
  let position = start;
  while (position.pass === start.pass) {
    if (refuseMove(rules, position, 'd')) return undefined;
    position = applyMove(rules, position, 'd');
    line?.push('d');
  }
  return position;
}

/** Plays a card move after the turns that bring its card up, noting them in `line`; undefined if it cannot. */
function reach(rules: Rules, start: Position, move: Stride, line?: Move[]): Position | undefined {
  if (move === NEXT_PASS) return toNextPass(rules, start, line);
  const card = movedCard(move);
  let position = start;
  if (start.stock.includes(card) || start.waste.includes(card)) {
    while (position.waste.at(-1) !== card) {
      if (refuseMove(rules, position, 'd') || position.pass > lastNewPass(rules, start.pass))
        return undefined;
      position = applyMove(rules, position, 'd');
      line?.push('d');
    }
  }
  if (refuseMove(rules, position, move)) return undefined;
  line?.push(move);
  return applyMove(rules, position, move);
}

/** The full line for some card moves, played through the engine, which so checks every line that is given out. */
export function withTurns(rules: Rules, start: Position, moves: readonly Stride[]): Move[] {
  const line: Move[] = [];
  let position: Position | undefined = start;
  for (const move of moves) {
    position = reach(rules, position, move, line);
    if (!position) throw new Error(`The solver's line fails at ${move}`);
  }
  return line;
}

const sameCards = (a: readonly Pile[], b: readonly Pile[]): boolean =>
  a.every(
    (pile, slot) => pile.length === b[slot].length && pile.every((card, index) => card === b[slot][index]),
  );

function isSame(rules: Rules, a: Position, b: Position): boolean {
  const samePass = rules.passes === Infinity || a.pass === b.pass;
  return (
    samePass &&
    a.waste.length === b.waste.length &&
    sameCards(a.tableau, b.tableau) &&
    sameCards([a.reserve, ...a.foundations], [b.reserve, ...b.foundations])
  );
}

/**
 * The positions that some moves pass through. `known` holds those of a line that ends with the same moves: once
 * the two meet, the rest need not be played.
 */
function positionsAlong(
  rules: Rules,
  start: Position,
  moves: readonly Stride[],
  known: readonly Position[] = [],
): Position[] | undefined {
  const positions = [start];
  for (const move of moves) {
    const here = positions[positions.length - 1];
    const twin = known.length - 2 - moves.length + positions.length;
    if (twin >= 0 && isSame(rules, here, known[twin])) return [...positions, ...known.slice(twin + 1)];
    const next = reach(rules, here, move);
    if (!next) return undefined;
    positions.push(next);
  }
  return positions;
}

/** Ways to do without the first of some moves, of which the one at `next` is its card's next, or -1 for none. */
function shortcuts(position: Position, [first, ...rest]: readonly Stride[], next: number): Stride[][] {
  if (first === NEXT_PASS) return [rest];
  if (next < 0) return goesHome(first) ? [] : [rest];
  const others = rest.filter((_, index) => index !== next - 1);
  const wasHome = isFoundation(pileHolding(position, movedCard(first)));
  const dropBoth = goesHome(rest[next - 1] as CardMove) && !goesHome(first) && !wasHome ? [] : [others];
  return [...dropBoth, rest, [rest[next - 1], ...others]];
}

/** Takes out every move that the line can do without and still bring as many cards home. */
export function shortened(rules: Rules, start: Position, line: readonly Stride[]): Stride[] {
  let moves = [...line];
  let positions = positionsAlong(rules, start, moves);
  if (!positions) return moves;
  const goal = cardsHome(positions[moves.length]);
  for (let before = Infinity; moves.length < before;) {
    before = moves.length;
    for (let index = moves.length - 1; index >= 0; index--) {
      const tail = moves.slice(index);
      const card = tail[0]?.slice(0, 2);
      const next = tail.findIndex((move, at) => at > 0 && move.startsWith(card));
      for (const rest of tail.length > 0 ? shortcuts(positions[index], tail, next) : []) {
        const after = positionsAlong(
          rules,
          positions[index],
          rest,
          positions.slice(index + Math.max(0, next) + 1),
        );
        if (!after || cardsHome(after[rest.length]) < goal) continue;
        moves = [...moves.slice(0, index), ...rest];
        positions = [...positions.slice(0, index), ...after];
        break;
      }
    }
  }
  return moves;
}
