import type { Card } from '../../engine/cards.ts';
import type { Game } from '../../engine/game.ts';
import { type SeenPile, seenIn } from '../../engine/seen.ts';
import { playsIfTurnedUp, reachableCards } from '../../engine/stuck.ts';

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
  /** Whether its top card has come within reach by the loss of another. */
  readonly isNew?: boolean;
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

const remembered = ({ rules, position }: Game, cards: SeenPile): Remembered[] =>
  cards.map((card) => (card ? { card, fits: playsIfTurnedUp(rules, position, card) } : { fits: false }));

const grouped = (game: Game, cards: SeenPile): Remembered[][] => {
  const { turn } = game.rules;
  return Array.from({ length: Math.ceil(cards.length / turn) }, (_, index) =>
    remembered(game, cards.slice(index * turn, (index + 1) * turn)),
  );
};

/** How the next pass would turn, if the waste's top card were played. Nothing, where that could shift no card. */
export function regrouped(game: Game): Turn[] | undefined {
  const { rules, position } = game;
  const { stock, waste } = seenIn(game).position;
  if (rules.turn === 1 || position.pass === rules.passes || stock.length + waste.length < 2) return undefined;
  const inReach = reachableCards(rules, position);
  return grouped(game, [...waste.slice(0, -1), ...stock.toReversed()]).map((cards) => ({
    cards,
    isNew: cards.slice(-1).some(({ card }) => card && !inReach.includes(card)),
  }));
}

/** The stock and the waste as a player with a perfect memory knows them. */
export function stockMemory(game: Game): StockMemory {
  const { rules, position } = game;
  const { stock, waste } = seenIn(game).position;
  const turnsFor = ({ length }: SeenPile): number => Math.ceil(length / rules.turn);
  const inTurns = (cards: SeenPile, awayOf: (index: number) => number): Turn[] =>
    grouped(game, cards).map((turned, index) => ({
      cards: turned,
      away: awayOf(index),
      spendsPass: rules.passes < Infinity && awayOf(index) > turnsFor(stock),
    }));
  const toCome = stock.toReversed();
  const thisPass = toCome.some(Boolean) ? inTurns(toCome, (index) => index + 1) : undefined;
  if (position.pass === rules.passes) {
    const fromTop = remembered(game, waste.toReversed());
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
