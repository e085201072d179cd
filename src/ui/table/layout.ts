// Where everything lies, as a pure function of the table's size and the position. All lengths are CSS pixels.
import {
  cardsIn,
  FOUNDATIONS,
  type Pile,
  type PileId,
  PILES,
  type Position,
  TABLEAU,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';

export const ASPECT = 1.4;
/** Room under a pile for its name and count. */
const CAPTION = 19;
/** The strip of a covered card, as a share of its width: from what just shows its index to what looks best. */
const STRIP = { least: 0.26, legible: 0.29, large: 0.3, roomy: 0.4, across: 0.46 };
const WIDEST_CARD = 168;
/** From this width a card has room for true pips, and its index needs a smaller share of it. */
export const LARGE_CARD = 108;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Spread {
  readonly offsets: readonly number[];
  readonly across: boolean;
}

/** The cards that a pile draws face up, and the box that holds them. */
export interface Placed extends Box {
  readonly cards: Pile;
  readonly spread: Spread;
}

export interface Layout {
  /** The width of a card. */
  readonly card: number;
  readonly piles: Record<PileId, Placed>;
  /** The line down to which the tableau may grow. */
  readonly foot: number;
}

/** A pile's corner, and how far from it its last card may lie. */
type Anchor = [x: number, y: number, room?: number, across?: boolean];

interface Plan {
  card: number;
  foot: number;
  anchors: Partial<Record<PileId, Anchor>>;
}

/** Equal columns about the middle of the table, mirrored for the left hand. `wide` columns have a double gap before them. */
function grid(
  width: number,
  count: number,
  widest: number,
  mirrored: boolean,
  wide: number[] = [],
): { card: number; gap: number; x: (column: number, span?: number) => number } {
  const share = count > 5 ? 0.11 : 0.085;
  const card = Math.floor(
    Math.min(widest, WIDEST_CARD, width / (count + share * (count + 1 + 2 * wide.length))),
  );
  const gaps = count - 1 + 2 * wide.length;
  const gap = Math.min(0.17 * card, (width - count * card) / (gaps + 2));
  const left = (column: number): number =>
    (width - count * card - gaps * gap) / 2 +
    column * (card + gap) +
    2 * gap * wide.filter((edge) => edge <= column).length;
  return {
    card,
    gap,
    x: (column, span = 1) => Math.round(mirrored ? width - card - left(column + span - 1) : left(column)),
  };
}

const row = (ids: readonly PileId[], x: number, step: number, y: number, room = 0): Plan['anchors'] =>
  Object.fromEntries(ids.map((id, index) => [id, [Math.round(x + index * step), y, room]]));

/** Upright: foundations, tableau, and a row under the thumb. An open reserve has a column of its own. */
function upright(width: number, height: number, open: boolean, mirrored: boolean): Plan {
  const first = open ? 1 : 0;
  const { card, gap, x } = grid(width, 4 + first, (height - CAPTION - 30) / (3 * ASPECT + 2.4), mirrored);
  const [tall, top] = [card * ASPECT, 4];
  const [tableau, bottom] = [top + tall + 1.6 * gap, height - CAPTION - tall];
  const foot = bottom - 1.4 * gap;
  return {
    card,
    foot,
    anchors: {
      ...row(FOUNDATIONS, x(first, 4), card + gap, top),
      ...row(TABLEAU, x(first, 4), card + gap, tableau, foot - tableau - tall),
      reserve: open ? [x(0), top, bottom - top] : [x(0), bottom],
      waste: [x(first + 1, 2), bottom, card, true],
      stock: [x(first + 3), bottom],
    },
  };
}

/** The waste and stock down one side, the reserve down the other; `low` screens keep the foundations beside the tableau. */
function flanked(
  width: number,
  height: number,
  open: boolean,
  mirrored: boolean,
  low: boolean,
  narrow = false,
): Plan {
  const columns = low ? 8 : narrow ? 5 : 6;
  const widest = low
    ? (height - 2 * CAPTION - 8) / Math.max(2 * ASPECT + 0.7, open ? ASPECT + 12 * STRIP.least : 0)
    : (height - CAPTION) / (narrow ? 5.6 : 5.3);
  const { card, gap, x } = grid(width, columns, widest, mirrored, narrow ? [] : low ? [2, 6] : [1, 5]);
  const [tall, top, step] = [card * ASPECT, low || narrow ? 6 : 14, card + gap];
  const bottom = height - CAPTION - tall;
  const [first, side] = [low ? 2 : narrow ? 0 : 1, x(columns - 1)];
  const tableau = low ? top : top + tall + Math.max(1.6 * gap, narrow ? 0 : CAPTION + 8);
  const fan = 2 * STRIP.roomy * card;
  const foundations = low
    ? {
        ...row(FOUNDATIONS.slice(0, 2), x(0, 2), step, top),
        ...row(FOUNDATIONS.slice(2), x(0, 2), step, top + tall + gap),
      }
    : row(FOUNDATIONS, x(first, 4), step, top);
  const wasteTop = Math.max(top, bottom - CAPTION - tall - fan);
  const roomy = !low && !narrow;
  return {
    card,
    foot: height - 6,
    anchors: {
      ...foundations,
      ...row(TABLEAU, x(first, 4), step, tableau, height - 6 - tableau - tall),
      reserve: open
        ? [x(low ? 6 : 0), top, bottom - top]
        : [narrow ? side : x(low ? 6 : 0), low ? bottom : roomy ? tableau : top],
      waste: roomy ? [side, tableau, fan] : [side, wasteTop, bottom - CAPTION - tall - wasteTop],
      stock: [side, roomy ? top : bottom],
    },
  };
}

/** Offsets for `count` cards within `room`. Short of room, the ends stay legible: the ranks between follow from them. */
function fanOut(count: number, room: number, card: number, even: boolean): number[] {
  const strips = count - 1;
  const legible = STRIP.legible * card;
  const strip = Math.min((card < LARGE_CARD ? STRIP.roomy : STRIP.large) * card, room / Math.max(1, strips));
  const ends = even || strip >= 0.8 * legible || strips < 3 ? strip : Math.min(legible, room / 4);
  const middle = (room - 2 * ends) / Math.max(1, strips - 2);
  const offset = (index: number): number =>
    ends === strip ? index * strip : index === strips ? room : ends + (index - 1) * middle;
  return Array.from({ length: count }, (_, index) => (index === 0 ? 0 : Math.floor(offset(index))));
}

function place(
  id: PileId,
  [x, y, room = 0, across = false]: Anchor,
  card: number,
  rules: Rules,
  position: Position,
): Placed {
  const all = cardsIn(position, id);
  const fanned =
    id === 'waste'
      ? Math.min(all.length, Math.max(1, position.fan))
      : TABLEAU.includes(id) || (id === 'reserve' && rules.openReserve)
        ? all.length
        : Math.min(1, all.length);
  // One more card lies under the waste and the foundations, to show when the top one is lifted.
  const drawn = id === 'stock' ? 0 : id === 'reserve' ? fanned : Math.min(all.length, fanned + 1);
  const fan = across
    ? [0, 1, 2].slice(0, fanned).map((index) => Math.round(index * STRIP.across * card))
    : fanOut(fanned, room, card, id === 'reserve');
  const offsets = drawn === 0 ? [] : [...Array<number>(drawn - fanned).fill(0), ...fan];
  const reach = offsets.at(-1) ?? 0;
  // Where one card is turned there is no fan, and the waste lies in the middle of its room.
  const shift = across && rules.turn === 1 ? room / 2 : 0;
  const box = {
    x: x + shift,
    y: Math.round(y),
    width: card + (across ? reach : 0),
    height: card * ASPECT + (across ? 0 : reach),
  };
  return { ...box, cards: all.slice(all.length - drawn), spread: { offsets, across } };
}

export function layOut(
  width: number,
  height: number,
  rules: Rules,
  position: Position,
  mirrored: boolean,
): Layout {
  const open = rules.openReserve;
  let plan =
    width < height
      ? upright(width, height, open, mirrored)
      : flanked(width, height, open, mirrored, height < 440);
  // A pile too long for the upright table gets the full height, at the price of a fifth column.
  const strips = Math.max(...position.tableau.map((pile) => pile.length)) - 1;
  if (
    width < height &&
    !open &&
    (plan.anchors.tableau0?.[2] ?? 0) < strips * 0.6 * STRIP.legible * plan.card
  ) {
    plan = flanked(width, height, open, mirrored, false, true);
  }
  const piles = Object.fromEntries(
    PILES.map((id) => [id, place(id, plan.anchors[id] ?? [0, 0], plan.card, rules, position)]),
  );
  return { card: plan.card, foot: plan.foot, piles: piles as Layout['piles'] };
}

/** The box of one of a pile's drawn cards, the top one unless another is named, or of the empty place. */
export function cardBox({ card, piles }: Layout, id: PileId, index = piles[id].cards.length - 1): Box {
  const { x, y, spread } = piles[id];
  const offset = spread.offsets[index] ?? 0;
  return {
    x: x + (spread.across ? offset : 0),
    y: y + (spread.across ? 0 : offset),
    width: card,
    height: card * ASPECT,
  };
}

export function overlap(a: Box, b: Box): number {
  const shared = (start: number, size: number, otherStart: number, otherSize: number): number =>
    Math.max(0, Math.min(start + size, otherStart + otherSize) - Math.max(start, otherStart));
  return shared(a.x, a.width, b.x, b.width) * shared(a.y, a.height, b.y, b.height);
}
