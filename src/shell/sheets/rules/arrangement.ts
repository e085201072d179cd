// A small position that shows how a rule set is played. Lengths are in widths of a card.
import type { Card } from '../../../engine/cards.ts';
import { CASINO } from '../../../engine/casino.ts';
import type { Rules } from '../../../engine/rules.ts';

interface Placed {
  readonly x: number;
  readonly y: number;
  /** A missing card lies face down. */
  readonly card?: Card;
  readonly covered?: 'above' | 'aside';
  /** In the middle of a move. */
  readonly isLifted?: boolean;
}

export interface Arrangement {
  readonly width: number;
  readonly cards: readonly Placed[];
  /** Where each empty place begins. */
  readonly spaces: readonly number[];
  /** How many times the stock is gone through, and where that is said. */
  readonly passes?: { readonly x: number; readonly count: number };
  /** Where each coin lies, in a game for money. */
  readonly coins: readonly number[];
}

export const HEIGHT = 2.4;
const [COLUMN, GAP, FAN, SIDE_FAN, FACE_DOWN_FAN] = [1.12, 0.28, 0.33, 0.34, 0.24];

const RESERVE: readonly Card[] = ['4C', 'JH', '2S', 'QD'];
const WASTE: readonly Card[] = ['3C', 'TD', 'AS'];
const RUNS: Record<Rules['build'], readonly Card[]> = {
  alternate: ['9S', '8H', '7C', '6D'],
  suit: ['9H', '8H', '7H', '6H'],
  any: ['9D', '8H', '7C', '6S'],
};
const LONE_CARDS: readonly Card[] = ['KC', '5D', 'JS', '2H', '4S', 'KD', '3H'];

const fanned = (cards: readonly Card[], x: number, liftedFrom = Infinity): Placed[] =>
  cards.map((card, index) => ({
    card,
    x,
    y: index * FAN,
    covered: index < cards.length - 1 ? 'above' : undefined,
    isLifted: index >= liftedFrom,
  }));

function reserveOf({ layout, reserve }: Rules): Placed[] {
  const cards = RESERVE.slice(Math.max(0, RESERVE.length - layout.reserve));
  if (reserve === 'open') return fanned(cards, 0);
  return cards.map((card, index) => ({
    card: index === cards.length - 1 ? card : undefined,
    x: 0,
    y: index * FACE_DOWN_FAN,
  }));
}

/** The reserve, the piles and the waste, from left to right. What is lifted is the kind of run that may move. */
export function arrangementOf(rules: Rules): Arrangement {
  const { layout, build, runs, spaces, turn, passes } = rules;
  const start = layout.reserve > 0 ? COLUMN + GAP : 0;
  const pileAt = (slot: number): number => start + slot * COLUMN;
  const lone = LONE_CARDS.slice(0, layout.piles - 1).map((card, index) => ({
    card,
    x: pileAt(index + 1),
    y: 0,
  }));
  const emptied = spaces === 'free' ? lone.splice(0, 1) : [];
  const wasteAt = pileAt(layout.piles) + GAP;
  const waste = WASTE.slice(-turn).map((card, index): Placed => ({
    card,
    x: wasteAt + index * SIDE_FAN,
    y: 0,
    covered: index < turn - 1 ? 'aside' : undefined,
  }));
  const liftedFrom = { any: 1, whole: 0, top: Infinity, 'top-or-whole': Infinity }[runs];
  // A run that is lifted hangs lower, so it has room for a card less.
  const run = fanned(RUNS[build].slice(0, liftedFrom < Infinity ? -1 : undefined), start, liftedFrom);
  return {
    width: wasteAt + 1 + (turn - 1) * SIDE_FAN,
    cards: [...reserveOf(rules), ...lone, ...waste, ...run],
    spaces: emptied.map(({ x }) => x),
    passes: passes < Infinity ? { x: wasteAt, count: passes } : undefined,
    coins: rules.id === CASINO ? lone.map(({ x }) => x) : [],
  };
}
