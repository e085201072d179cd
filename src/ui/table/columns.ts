// The piles side by side, each with room to grow long, on tables of each shape.
import { FOUNDATIONS, type PileId } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  type Anchor,
  ASPECT,
  besideStock,
  grid,
  LEAST_STRIP,
  type Plan,
  type Space,
  STRIP,
  stripFor,
  TABLET_FROM,
} from './plans.ts';

/** The table is planned for a pile of this many, so that nothing jumps to make room for one. */
const LONGEST = { upright: 18, sideways: 13 };

/** The foundations and the tableau share the wider one's columns, and the other lies in the middle of them. */
const columnsFor = (piles: readonly PileId[]): number => Math.max(piles.length, FOUNDATIONS.length);
const inset = (row: readonly PileId[], columns: number): number => (columns - row.length) / 2;

/** Foundations, tableau, and a row under the thumb. A reserve that is open, or on a tablet, has a column of its own. */
function upright(space: Space, { reserve, turn }: Rules, piles: readonly PileId[]): Plan {
  const open = reserve === 'open';
  const { width, height, caption, docked } = space;
  const isTablet = width >= TABLET_FROM;
  const [first, columns] = [open || isTablet ? 1 : 0, columnsFor(piles)];
  const last = first + columns - 1;
  const free = height - 2 * caption - 12;
  const strips = LONGEST.upright - 1;
  const forLongest = Math.min(
    (free - strips * LEAST_STRIP) / (3 * ASPECT),
    free / (3 * ASPECT + strips * STRIP.least),
  );
  // On a table too short for that, cards that can be hit come first.
  const widest = Math.max(forLongest, Math.min(48, free / 6));
  const { card, gap, x, row, across } = grid(space, last + 1, widest, isTablet ? [1] : []);
  const [tall, top] = [card * ASPECT, 3];
  const [tableau, bottom] = [top + tall + caption, height - caption - tall];
  const end = bottom - 9;
  const strip = docked && !isTablet ? stripFor(width, caption, turn) : 0;
  const foot = end - (strip && strip + 4);
  // Under the reserve, which leaves only the corner if it is open.
  const dockTop = open ? bottom : tableau + tall + caption + 12;
  const corner = { ...across(0, open ? 1 : 0), y: dockTop, height: height - 6 - dockTop };
  const dock = isTablet
    ? corner
    : docked
      ? { x: 3, width: width - 6, y: end - strip, height: strip }
      : undefined;
  const stock: Anchor = [x(last), bottom];
  return {
    card,
    // Over a strip, an open reserve's caption lies beside the first pile.
    captionRoom: open && strip ? card + gap : Math.abs(x(0) - x(last)) / 2,
    foot,
    focus: [width / 2, foot],
    dock,
    anchors: {
      ...row(FOUNDATIONS, first + inset(FOUNDATIONS, columns), top),
      ...row(piles, first + inset(piles, columns), tableau, foot - tall - tableau),
      reserve: open
        ? [x(0), top, (dock ? foot - caption - tall : bottom) - top]
        : [x(0), isTablet ? tableau : bottom],
      // The waste keeps close to the stock, and so stands apart from the reserve.
      waste: besideStock(stock, width / 2, card, Math.min(gap, 9)),
      stock,
    },
  };
}

/** For a phone on its side: the foundations beside the tableau, and the rest under the thumb. */
function low(space: Space, { reserve, turn }: Rules, piles: readonly PileId[]): Plan {
  const open = reserve === 'open';
  const { height, caption, docked } = space;
  const tallest = Math.max(2 * ASPECT + 0.7, open ? ASPECT + 12 * STRIP.reserve : 0);
  const side = 2 + piles.length;
  const { card, gap, x, row, across } = grid(space, side + 2, (height - 2 * caption - 8) / tallest, [
    2,
    side,
  ]);
  const [tall, top] = [card * ASPECT, 6];
  const bottom = height - caption - 2 - tall;
  const fan = Math.min(card, bottom - 12 - tall - top);
  const under = across(2, side - 1);
  const strip = stripFor(0, caption, turn);
  const dock = { x: under.x - 2 * gap, width: under.width + 4 * gap, y: height - 2 - strip, height: strip };
  const foot = docked ? dock.y - 4 : height - 6;
  return {
    card,
    captionRoom: card + gap,
    foot,
    focus: [dock.x + dock.width / 2, foot],
    dock: docked ? dock : undefined,
    anchors: {
      ...row(FOUNDATIONS.slice(0, 2), 0, top),
      ...row(FOUNDATIONS.slice(2), 0, top + tall + gap),
      ...row(piles, 2, top, foot - top - tall),
      reserve: open ? [x(side), top, bottom - top] : [x(side), bottom],
      waste: [x(side + 1), bottom - 12 - tall - fan, fan],
      stock: [x(side + 1), bottom],
    },
  };
}

/** The reserve down one side. On the other the stock and the waste, level with the foundations, over the dock. */
function wide(space: Space, { reserve }: Rules, piles: readonly PileId[]): Plan {
  const open = reserve === 'open';
  const { width, height, caption } = space;
  const free = height - caption - 34;
  const columns = columnsFor(piles);
  // A margin of felt is left down both sides.
  const widest = Math.min(
    free / 5,
    (free - (LONGEST.sideways - 1) * LEAST_STRIP) / (2 * ASPECT),
    width / (columns + 6.2),
  );
  const side = 1 + columns;
  const { card, gap, x, row, across } = grid(space, side + 3, widest, [1, side]);
  const [tall, top, foot] = [card * ASPECT, 14, height - 8];
  const tableau = top + tall + caption + 12;
  const stock: Anchor = [x(side + 2), top];
  return {
    card,
    captionRoom: card + 2 * gap,
    foot,
    focus: [(x(1) + x(columns)) / 2, tableau + tall],
    dock: { ...across(side, side + 2), y: tableau, height: foot - tableau },
    anchors: {
      ...row(FOUNDATIONS, 1 + inset(FOUNDATIONS, columns), top),
      ...row(piles, 1 + inset(piles, columns), tableau, foot - tableau - tall),
      reserve: open ? [x(0), top, height - caption - 8 - tall - top] : [x(0), tableau],
      waste: besideStock(stock, width / 2, card, gap),
      stock,
    },
  };
}

export function inColumns(space: Space, rules: Rules, piles: readonly PileId[]): Plan {
  const { width, height } = space;
  return (height < 300 ? low : width < 1.15 * height ? upright : height < 440 ? low : wide)(
    space,
    rules,
    piles,
  );
}
