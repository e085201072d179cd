import type { Card } from '../../engine/cards.ts';
import type { Game } from '../../engine/game.ts';
import { applyMove, movesOf } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { type Rules, turnIn } from '../../engine/rules.ts';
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

/** A card fits if it does so on each of some tables. */
const remembered = (rules: Rules, tables: readonly Position[], cards: SeenPile): Remembered[] =>
  cards.map((card) =>
    card ? { card, fits: tables.every((table) => playsIfTurnedUp(rules, table, card)) } : { fits: false },
  );

const grouped = (cards: readonly Remembered[], turn: number): Remembered[][] =>
  Array.from({ length: Math.ceil(cards.length / turn) }, (_, index) =>
    cards.slice(index * turn, (index + 1) * turn),
  );

/** How the next pass would turn, if the waste's top card were played. Nothing, where that could shift no card. */
export function regrouped(game: Game): Turn[] | undefined {
  const { rules, position } = game;
  const { stock, waste } = seenIn(game).position;
  const turn = turnIn(rules, position.pass + 1);
  if (turn === 1 || position.pass === rules.passes || stock.length + waste.length < 2) return undefined;
  const inReach = reachableCards(rules, position);
  // The card may take a place that another would have had.
  const played = position.waste
    .slice(-1)
    .flatMap((card) => movesOf(rules, position, card))
    .map((move) => applyMove(rules, position, move));
  const tables = played.length > 0 ? played : [position];
  const left = remembered(rules, tables, [...waste.slice(0, -1), ...stock.toReversed()]);
  return grouped(left, turn).map((cards) => ({
    cards,
    isNew: cards.slice(-1).some(({ card }) => card && !inReach.includes(card)),
  }));
}

/** The stock and the waste as a player with a perfect memory knows them. */
export function stockMemory(game: Game): StockMemory {
  const { rules, position } = game;
  const { stock, waste } = seenIn(game).position;
  const [now, next] = [turnIn(rules, position.pass), turnIn(rules, position.pass + 1)];
  const turnsFor = ({ length }: SeenPile): number => Math.ceil(length / now);
  const inTurns = (cards: SeenPile, turn: number, awayOf: (index: number) => number): Turn[] =>
    grouped(remembered(rules, [position], cards), turn).map((turned, index) => ({
      cards: turned,
      away: awayOf(index),
      spendsPass: rules.passes < Infinity && awayOf(index) > turnsFor(stock),
    }));
  const toCome = stock.toReversed();
  const thisPass = toCome.some(Boolean) ? inTurns(toCome, now, (index) => index + 1) : undefined;
  if (position.pass === rules.passes) {
    const fromTop = remembered(rules, [position], waste.toReversed());
    return {
      thisPass,
      waste: fromTop.map((card, index) => ({ cards: [card], away: index ? undefined : 0 })),
    };
  }
  const isInStep = now === next && (waste.length % now === 0 || stock.length === 0);
  // One more turn takes the waste back to the stock.
  const awayOf = (index: number): number =>
    isInStep && index + 1 >= turnsFor(waste) ? index + 1 - turnsFor(waste) : turnsFor(stock) + index + 2;
  return {
    thisPass: isInStep ? undefined : thisPass,
    nextPass: inTurns([...waste, ...toCome], next, awayOf),
  };
}
