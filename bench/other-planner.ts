// A check on the panel of an open reserve, which shares only the board with it. It has no habits and no whims: it
// knows the stock, weighs every line of a few card moves, and plays the first move of the one that ends best.
import type { Position } from '../src/engine/position.ts';
import type { Rules } from '../src/engine/rules.ts';
import { Board } from '../src/solver/board/board.ts';
import { NONE } from '../src/solver/board/cards.ts';
import { MoveList, NO_PILE } from '../src/solver/board/move-list.ts';
import { cardOf, turningOf } from '../src/solver/board/move.ts';

const MOVES_AHEAD = 3;
const MOST_MOVES = 300;

class EveryMove extends MoveList {
  list(): number[] {
    const { board, reach } = this;
    this.start('first space');
    this.addSingle(board.reserveCard);
    board.tops.forEach((top, slot) => {
      this.addPile(slot);
      for (let card = top; board.maySplitAt(card, slot); card = board.under[card])
        this.addToPiles(card, this.landingsFor(card, slot));
    });
    for (const found of reach.slice(0, this.findReach())) this.addSingle(cardOf(found), turningOf(found));
    for (const card of [0, 1, 2, 3].map((suit) => board.backFrom(suit)))
      if (card !== NONE) this.addToPiles(card, this.landingsFor(card, NO_PILE));
    return this.toArray();
  }
}

/** It likes few reserve cards, a space in hand, and cards home. */
const looks = (board: Board): number =>
  3 * board.cardsHome - 10 * board.reserveSize + (board.tops.includes(NONE) ? 12 : 0);

export function otherPlannerWins(rules: Rules, start: Position): boolean {
  const board = new Board(rules, start);
  const moves = new EveryMove(board);
  const pool = new Int32Array(MOVES_AHEAD * board.stride);
  const name = (): string => `${board.under.join()} ${board.pass}`;
  const met = new Set([name()]);

  /** Of lines that end as well, the shortest is best. */
  function bestLine(depth: number): { move?: number; worth: number } {
    let best: ReturnType<typeof bestLine> = { worth: depth === 0 ? -Infinity : looks(board) - depth / 10 };
    if (depth === MOVES_AHEAD) return best;
    board.store(pool, depth);
    for (const move of moves.list()) {
      board.play(move);
      const worth = depth === 0 && met.has(name()) ? -Infinity : bestLine(depth + 1).worth;
      if (worth > best.worth) best = { move, worth };
      board.load(pool, depth);
    }
    return best;
  }

  for (let played = 0; played < MOST_MOVES && board.cardsHome < 52; played++) {
    const { move } = bestLine(0);
    if (move === undefined) break;
    board.play(move);
    met.add(name());
  }
  return board.cardsHome === 52;
}
