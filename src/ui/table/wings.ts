// Piles that are limited stay short, so they can be spread as two wings about the reserve.
import { FOUNDATIONS, type PileId } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  type Anchor,
  ASPECT,
  besideStock,
  grid,
  type Plan,
  type Space,
  STRIP,
  stripFor,
  TABLET_FROM,
  widestStrip,
} from './plans.ts';

/** How far a wing's tip may stand above its root, in widths of a card. */
const SWEEP = { folded: 0.8, spread: 1.7 };
/** The felt between a full pile and whatever lies below it. */
const CLEARANCE = 8;
/** The width of a card that no thumb misses. */
const EASY_CARD = 64;
/** From this height a table on its side keeps a place for the dock. */
const ROOMY_FROM = 440;

/** A pile's column in a row that has the reserve in its middle. */
const columnOf = (at: number, count: number): number => (at < count / 2 ? at : at + 1);

/** The foundations, two rows of piles, and under the thumb the stock. The corner that is left is the dock's. */
function folded(space: Space, { pileLimit, turn }: Rules, piles: readonly PileId[]): Plan {
  const { width, height, caption, docked } = space;
  const [perRow, strips, top] = [piles.length / 2, pileLimit - 1, 3];
  const free = height - top - 2 * caption - 2 * CLEARANCE;
  const widestFor = (sweep: number): number => free / (4 * ASPECT + 2 * strips * STRIP.large + sweep);
  // On a table too short for the whole sweep, cards that are easy to hit come first.
  const widest = Math.max(widestFor(SWEEP.folded), Math.min(EASY_CARD, widestFor(0.1)));
  const { card, gap, x, row, across } = grid(space, perRow + 1, widest);
  const tall = card * ASPECT;
  const room = Math.min(strips * widestStrip(card), (free - 4 * tall) / 2);
  const spare = free - 4 * tall - 2 * room;
  // The tips reach up beside the foundations' caption.
  const lead = caption - CLEARANCE;
  const sweep = Math.min(SWEEP.folded * card, lead + spare);
  const air = (lead + spare - sweep) / 8;
  const root = top + tall + CLEARANCE + sweep + 4 * air;
  const pitch = tall + room + CLEARANCE + Math.min(air, gap);
  const bottom = height - caption - tall;
  const wing = piles.map((id, slot): [PileId, Anchor] => {
    const offset = columnOf(slot % perRow, perRow) - perRow / 2;
    const rise = (sweep * (Math.abs(offset) - 1)) / (perRow / 2 - 1);
    return [id, [width / 2 + offset * (card + gap), root + (slot < perRow ? 0 : pitch) - rise, room]];
  });
  const stock: Anchor = [x(perRow), bottom];
  const isTablet = width >= TABLET_FROM;
  const corner = across(0, perRow - 2);
  const strip = isTablet ? tall : Math.min(tall, stripFor(width, caption, turn));
  return {
    card,
    captionRoom: card + gap,
    foot: bottom - CLEARANCE,
    focus: [corner.x + corner.width / 2, bottom],
    dock: docked || isTablet ? { ...corner, y: bottom + (tall - strip) / 2, height: strip } : undefined,
    anchors: {
      ...row(FOUNDATIONS, (perRow + 1 - FOUNDATIONS.length) / 2, top),
      ...Object.fromEntries(wing),
      reserve: [width / 2, root + pitch / 2 - 0.2 * tall],
      waste: besideStock(stock, width / 2, card, Math.min(gap, 9)),
      stock,
    },
  };
}

/** One row, with the foundations between its tips. The stock lies under one wing. */
function spread(space: Space, { pileLimit, turn }: Rules, piles: readonly PileId[]): Plan {
  const { width, height, caption, docked } = space;
  const [count, strips] = [piles.length, pileLimit - 1];
  const isRoomy = height >= ROOMY_FROM;
  const strip = stripFor(width, caption, turn);
  // Level at its root, and steeper towards its tip.
  const dropAt = (offset: number): number => 1 - ((Math.abs(offset) - 1) / (count / 2 - 1)) ** 2;
  // In widths of a card, down to the foot of the waste. That lies under the pile next to the tip.
  const depth = SWEEP.spread * dropAt(count / 2 - 1) + strips * STRIP.large + 2 * ASPECT;
  const free = height - caption - 2 * CLEARANCE - 2 - (isRoomy ? strip + CLEARANCE : 0);
  // A low table's dock lies under the reserve, whose caption must stay clear of it.
  const overDock = docked ? (free - strip) / (SWEEP.spread + 0.3 + ASPECT) : Infinity;
  const widest = Math.min(free / depth, isRoomy ? width / (count + 3) : overDock);
  const { card, gap, x, row, across } = grid(space, count + 1, widest);
  const tall = card * ASPECT;
  const spare = free - depth * card;
  const full = Math.min(strips * widestStrip(card), strips * STRIP.large * card + spare / 2);
  const sweep = Math.max(SWEEP.spread * card + Math.min(spare / 2, 0.15 * card), tall + caption);
  const margin = Math.max(0, spare - 0.7 * card - (isRoomy ? 0 : strip / 2)) / 2;
  const top = CLEARANCE + margin;
  const bottom = 2 * CLEARANCE + free - margin - tall;
  const dock = isRoomy
    ? { ...across(0, count), y: bottom + tall + caption + 4, height: strip }
    : { ...across(0, count - 2), y: height - 2 - strip, height: strip };
  const hasDock = docked || isRoomy;
  const foot = hasDock ? dock.y - 4 : height - 6;
  const wing = piles.map((id, slot): [PileId, Anchor] => {
    const offset = columnOf(slot, count) - count / 2;
    const y = top + sweep * dropAt(offset);
    return [id, [width / 2 + offset * (card + gap), y, Math.min(full, foot - tall - y)]];
  });
  const stock: Anchor = [x(count), bottom];
  return {
    card,
    captionRoom: card + gap,
    foot,
    focus: [width / 2, foot],
    dock: hasDock ? dock : undefined,
    anchors: {
      ...row(FOUNDATIONS, (count + 1 - FOUNDATIONS.length) / 2, top),
      ...Object.fromEntries(wing),
      reserve: [width / 2, top + Math.max(sweep + 0.15 * card, tall + caption + 6)],
      waste: besideStock(stock, width / 2, card, Math.min(gap, 9)),
      stock,
    },
  };
}

export const inWings = (space: Space, rules: Rules, piles: readonly PileId[]): Plan =>
  (space.width < 1.15 * space.height ? folded : spread)(space, rules, piles);
