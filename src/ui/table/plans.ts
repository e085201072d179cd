// What a plan of the table is, and the parts that plans share. All lengths are CSS pixels.
import type { PileId } from '../../engine/position.ts';

export const ASPECT = 1.4;
/** The strip of a covered card, as a share of its width. `across` is in the waste's fan. */
export const STRIP = { least: 0.14, reserve: 0.26, large: 0.3, roomy: 0.4, across: 0.42 };
/** The thinnest strip that is given an index. */
export const LEAST_STRIP = 11;
/** From this width a card has room for true pips, and its index needs a smaller share of it. */
export const LARGE_CARD = 108;
const WIDEST_CARD = 168;
/** The height of the bar above the table, which a message or a spread pile may lie over. */
export const BAR = 42;
/** From this width an upright table is a tablet's, which keeps a place for the dock. A phone's gives it a strip when asked. */
export const TABLET_FROM = 640;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The table, and how it is to be shown. */
export interface Space {
  readonly width: number;
  readonly height: number;
  readonly mirrored: boolean;
  /** The height of a line of captions. */
  readonly caption: number;
  /** Whether something is docked beside the piles. */
  readonly docked?: boolean;
}

/** The middle of a pile's top edge, and how far from there its last card may lie. */
export type Anchor = [x: number, y: number, room?: number, across?: boolean];

export interface Plan {
  /** The width of a card. */
  readonly card: number;
  /** The width that a caption may take. */
  readonly captionRoom: number;
  /** The line down to which the tableau may grow. */
  readonly foot: number;
  /** The point that a message keeps near, when it is about no card. */
  readonly focus: readonly [x: number, y: number];
  /** A table with felt to spare has this whether or not anything is docked. */
  readonly dock?: Box;
  readonly anchors: Partial<Record<PileId, Anchor>>;
}

export const widestStrip = (card: number): number => (card < LARGE_CARD ? STRIP.roomy : STRIP.large) * card;

/** Equal columns about the middle of the table, mirrored for the left hand. `wide` columns have a triple gap before them. */
export function grid(
  { width, mirrored }: Space,
  count: number,
  widest: number,
  wide: number[] = [],
): {
  card: number;
  gap: number;
  x: (column: number) => number;
  row: (ids: readonly PileId[], first: number, y: number, room?: number) => Record<string, Anchor>;
  across: (first: number, last: number) => Pick<Box, 'x' | 'width'>;
} {
  const share = count > 5 ? 0.11 : 0.085;
  const gaps = count - 1 + 2 * wide.length;
  const card = Math.floor(Math.min(widest, WIDEST_CARD, width / (count + share * (gaps + 2))));
  const gap = Math.min((count > 5 ? 0.13 : 0.2) * card, (width - count * card) / (gaps + 2));
  const x = (column: number): number => {
    const offset =
      (column - (count - 1) / 2) * (card + gap) +
      gap * (2 * wide.filter((edge) => edge <= column).length - wide.length);
    return width / 2 + (mirrored ? -offset : offset);
  };
  const left = (first: number, last: number): number => Math.min(x(first), x(last));
  return {
    card,
    gap,
    x,
    row: (ids, first, y, room) =>
      Object.fromEntries(
        ids.map((id, at) => [id, [left(first, first + ids.length - 1) + at * (card + gap), y, room]]),
      ),
    across: (first, last) => ({
      x: left(first, last) - card / 2,
      width: Math.abs(x(first) - x(last)) + card,
    }),
  };
}

/** The height of a strip in which twelve fans of `turn` cards stand side by side, under a caption. */
export function stripFor(width: number, caption: number, turn: number): number {
  const fanWidth = Math.min(33, Math.max(24, width / 12 - 2.5));
  return Math.max(44, Math.round(fanWidth * (0.28 + 0.64 * turn)) + 7) + caption;
}

/** The waste lies in line with the stock, on the side towards `middle`. */
export function besideStock([x, y]: Anchor, middle: number, card: number, gap: number): Anchor {
  const fan = 2 * STRIP.across * card;
  return [x + Math.sign(middle - x) * (card + gap + fan / 2) - fan / 2, y, fan, true];
}
