import type { Card } from '../../engine/cards.ts';
import type { Game } from '../../engine/game.ts';
import { movesOf } from '../../engine/moves.ts';
import { type SeenPile, seenIn } from '../../engine/seen.ts';

/** A card of the stock or the waste, if it has been seen, and whether it has a place to go as the table stands. */
export interface Remembered {
  readonly card?: Card;
  readonly fits: boolean;
}

export interface Turn {
  /** In the order of turning, so the last lies on top. */
  readonly cards: readonly Remembered[];
  /** How many turns of the stock bring it up. None can, for a buried card on the last pass. */
  readonly away?: number;
  /** Whether those use up one of a limited number of passes. */
  readonly spendsPass?: boolean;
}

export interface StockMemory {
  /** Given only where this pass will not turn the stock as the next does. */
  readonly thisPass?: readonly Turn[];
  readonly nextPass?: readonly Turn[];
  /** On the last pass, the waste from its top down. */
  readonly waste?: readonly Turn[];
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
  const turnsFor = ({ length }: SeenPile): number => Math.ceil(length / rules.turn);
  const inTurns = (cards: SeenPile, awayOf: (index: number) => number): Turn[] =>
    Array.from({ length: turnsFor(cards) }, (_, index) => ({
      cards: remembered(cards.slice(index * rules.turn, (index + 1) * rules.turn)),
      away: awayOf(index),
      spendsPass: rules.passes < Infinity && awayOf(index) > turnsFor(stock),
    }));
  const toCome = stock.toReversed();
  const thisPass = toCome.some(Boolean) ? inTurns(toCome, (index) => index + 1) : undefined;
  if (position.pass === rules.passes) {
    const fromTop = remembered(waste.toReversed());
    return {
      thisPass,
      waste: fromTop.map((card, index) => ({ cards: [card], away: index ? undefined : 0 })),
    };
  }
  const isInStep = waste.length % rules.turn === 0 || stock.length === 0;
  // One more turn takes the waste back to the stock.
  const awayOf = (index: number): number =>
    isInStep && index + 1 >= turnsFor(waste) ? index + 1 - turnsFor(waste) : turnsFor(stock) + index + 2;
  return { thisPass: isInStep ? undefined : thisPass, nextPass: inTurns([...waste, ...toCome], awayOf) };
}
