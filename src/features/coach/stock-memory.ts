import type { Card } from '../../engine/cards.ts';
import type { Game } from '../../engine/game.ts';
import { movesOf } from '../../engine/moves.ts';
import { type SeenPile, seenIn } from '../../engine/seen.ts';

/** A card of the stock or the waste, if it has been seen, and whether it has a place to go as the table stands. */
export interface Remembered {
  readonly card?: Card;
  readonly fits: boolean;
}

/** The cards of each turn, in the order of turning. The last of each lies on top. */
export type Turns = readonly (readonly Remembered[])[];

export interface StockMemory {
  /** Given only where this pass will not turn the stock as the next does. */
  readonly thisPass?: Turns;
  readonly nextPass?: Turns;
  /** On the last pass, the waste from its top down. */
  readonly waste?: readonly Remembered[];
}

/** The stock and the waste as a player with a perfect memory knows them. */
export function stockMemory(game: Game): StockMemory {
  const { rules, position } = game;
  const { stock, waste } = seenIn(game).position;
  const remembered = (cards: SeenPile): Remembered[] =>
    cards.map((card) => {
      if (!card) return { fits: false };
      return { card, fits: movesOf(rules, { ...position, stock: [], waste: [card] }, card).length > 0 };
    });
  const inTurns = (cards: SeenPile): Turns =>
    Array.from({ length: Math.ceil(cards.length / rules.turn) }, (_, turn) =>
      remembered(cards.slice(turn * rules.turn, (turn + 1) * rules.turn)),
    );
  const toCome = stock.toReversed();
  const thisPass = toCome.some(Boolean) ? inTurns(toCome) : undefined;
  if (position.pass === rules.passes) return { thisPass, waste: remembered(waste.toReversed()) };
  return {
    thisPass: waste.length % rules.turn === 0 ? undefined : thisPass,
    nextPass: inTurns([...waste, ...toCome]),
  };
}
