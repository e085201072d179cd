// A small position that shows how a rule set is played. Lengths are in widths of a card.
import type { Card } from '../../../engine/cards.ts';
import { CASINO } from '../../../engine/casino.ts';
import { faceUpInReserve, type Rules, turnIn } from '../../../engine/rules.ts';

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
  /** What is written under the waste of how the stock is gone through. */
  readonly passes?: { readonly x: number; readonly width: number; readonly text: string };
  /** Where each coin lies, in a game for money. */
  readonly coins: readonly number[];
}

export const HEIGHT = 2.4;
const [COLUMN, GAP, FAN, SIDE_FAN, FACE_DOWN_FAN, SWEEP] = [1.12, 0.28, 0.33, 0.34, 0.24, 1.4];

const RESERVE: readonly Card[] = ['4C', 'JH', '2S', 'QD'];
const WASTE: readonly Card[] = ['3C', 'TD', '8S'];
const RUNS: Record<Rules['build'], readonly Card[]> = {
  alternate: ['9S', '8H', '7C', '6D'],
  suit: ['9H', '8H', '7H', '6H'],
  any: ['9D', '8H', '7C', '6S'],
};
const LONE_CARDS: readonly Card[] = ['KC', '5D', 'JS', '6C', '4S', 'QD', 'TH'];

const fanned = (cards: readonly Card[], x: number, liftedFrom = Infinity): Placed[] =>
  cards.map((card, index) => ({
    card,
    x,
    y: index * FAN,
    covered: index < cards.length - 1 ? 'above' : undefined,
    isLifted: index >= liftedFrom,
  }));

function reserveOf(rules: Rules): Placed[] {
  const hidden = RESERVE.length - faceUpInReserve(rules, RESERVE.length);
  if (hidden === 0) return fanned(RESERVE, 0);
  return RESERVE.map((card, index) => ({
    card: index < hidden ? undefined : card,
    x: 0,
    y: index * FACE_DOWN_FAN,
  }));
}

/** The count of passes, or where they differ, how many cards each turns. */
function passesText(rules: Rules): string {
  if (!rules.turnShrinks) return `↻${rules.passes}`;
  return Array.from({ length: rules.passes }, (_, index) => turnIn(rules, index + 1)).join('·');
}

/** Piles with a limit lie as they do on the table, about the reserve. The first is full. */
function inWings(rules: Rules): Arrangement {
  const { layout, build, pileLimit } = rules;
  const half = layout.piles / 2;
  const piles = [RUNS[build].slice(0, pileLimit), ...LONE_CARDS.map((card) => [card])].slice(0, layout.piles);
  const wings = piles.flatMap((pile, slot) => {
    const column = slot < half ? slot : slot + 1;
    const drop = SWEEP * (1 - (Math.abs(column - half) / half) ** 2);
    return fanned(pile, column * COLUMN).map((placed) => ({ ...placed, y: placed.y + drop }));
  });
  const body = reserveOf(rules).map((placed) => ({ ...placed, x: half * COLUMN, y: placed.y + 0.6 * SWEEP }));
  return { width: layout.piles * COLUMN + 1, cards: [...wings, ...body], spaces: [], coins: [] };
}

/** The reserve, the piles and the waste, from left to right. What is lifted is the kind of run that may move. */
function inColumns(rules: Rules): Arrangement {
  const { layout, build, runs, spaces, turn, passes } = rules;
  const start = COLUMN + GAP;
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
  const liftedFrom = { any: 1, whole: 0, top: 2, 'top-or-whole': Infinity }[runs];
  // A run that is lifted hangs lower, so it has room for a card less.
  const run = fanned(RUNS[build].slice(0, liftedFrom < Infinity ? -1 : undefined), start, liftedFrom);
  const wasteWidth = 1 + (turn - 1) * SIDE_FAN;
  return {
    width: wasteAt + wasteWidth,
    cards: [...reserveOf(rules), ...lone, ...waste, ...run],
    spaces: emptied.map(({ x }) => x),
    passes: passes < Infinity ? { x: wasteAt, width: wasteWidth, text: passesText(rules) } : undefined,
    coins: rules.id === CASINO ? lone.map(({ x }) => x) : [],
  };
}

export const arrangementOf = (rules: Rules): Arrangement =>
  (rules.pileLimit < Infinity ? inWings : inColumns)(rules);
