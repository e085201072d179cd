// Where everything lies, as a pure function of the table's size and the position. All lengths are CSS pixels.
import {
  cardsIn,
  isFoundation,
  isTableau,
  type Pile,
  type PileId,
  pilesOf,
  type Position,
  tableauOf,
} from '../../engine/position.ts';
import { faceUpInReserve, type Rules, turnIn } from '../../engine/rules.ts';
import { inColumns } from './columns.ts';
import {
  type Anchor,
  ASPECT,
  BAR,
  type Box,
  LARGE_CARD,
  LEAST_STRIP,
  type Plan,
  type Space,
  widestStrip,
} from './plans.ts';
import { inWings } from './wings.ts';

/** The cards drawn under the top ones, to show when those are lifted. Four may be flying home at once as a game finishes. */
const UNDER = { waste: 1, foundation: 4 };

export interface Spread {
  readonly offsets: readonly number[];
  readonly across: boolean;
}

/** The cards that a pile draws face up, and the box that holds them. */
export interface Placed extends Box {
  readonly cards: Pile;
  readonly spread: Spread;
  /** The height that a pile with a limit has when it is full. */
  readonly bed?: number;
}

export interface Layout extends Omit<Plan, 'anchors'>, Pick<Space, 'width' | 'height' | 'caption'> {
  readonly piles: Record<PileId, Placed>;
}

/** Offsets for `count` cards within `room`. Short of room, the ends stay legible: the ranks between follow from them. */
function fanOut(count: number, room: number, card: number): number[] {
  const strips = count - 1;
  const strip = Math.min(widestStrip(card), room / Math.max(1, strips));
  const ends = strips < 3 ? strip : Math.max(strip, Math.min(1.3 * LEAST_STRIP, room / 3));
  const isEven = strip >= LEAST_STRIP || ends === strip;
  const offset = (index: number): number =>
    isEven
      ? index * strip
      : index === strips
        ? room
        : ends + ((index - 1) * (room - 2 * ends)) / (strips - 2);
  return Array.from({ length: count }, (_, index) => index && Math.floor(offset(index) + 0.01));
}

/** How many of a pile's cards may show side by side. */
function mostShown(id: PileId, rules: Rules, { reserve, fan }: Position): number {
  if (id === 'reserve') return faceUpInReserve(rules, reserve.length);
  return isTableau(id) ? Infinity : id === 'waste' ? Math.max(1, fan) : 1;
}

function place(
  id: PileId,
  [middle, y, room = 0, across = false]: Anchor,
  card: number,
  rules: Rules,
  position: Position,
  mirrored: boolean,
): Placed {
  const all = cardsIn(position, id);
  const fanned = Math.min(all.length, mostShown(id, rules, position));
  const limit = isTableau(id) && rules.pileLimit < Infinity ? rules.pileLimit : undefined;
  const under = isFoundation(id) ? UNDER.foundation : id === 'waste' ? UNDER.waste : 0;
  const drawn = id === 'stock' ? 0 : Math.min(all.length, fanned + under);
  const fan = across
    ? [0, 1, 2].slice(0, fanned).map((index) => Math.floor((index * room) / 2))
    : fanOut(limit ?? fanned, Math.max(0, room), card);
  const offsets = [...Array<number>(drawn - Math.min(drawn, fanned)).fill(0), ...fan].slice(0, drawn);
  const reach = offsets.at(-1) ?? 0;
  // A fan of fewer than three, like the empty place, keeps to the stock's side of its room.
  const shift =
    across && !mirrored ? ((3 - (all.length > 0 ? turnIn(rules, position.pass) : 1)) * room) / 2 : 0;
  return {
    x: Math.round(middle - card / 2 + shift),
    y: Math.round(y),
    width: card + (across ? reach : 0),
    height: card * ASPECT + (across ? 0 : reach),
    cards: all.slice(all.length - drawn),
    spread: { offsets, across },
    bed: limit && card * ASPECT + fan[limit - 1],
  };
}

/** The whole height of the screen. The last card hangs off the table only if the indices need that. */
function roomToRead(count: number, card: number, height: number): number {
  const needed = (count - 1) * (card < LARGE_CARD ? 0.35 : 0.25) * card;
  return Math.max(height + BAR - 8 - ASPECT * card, Math.min(needed, height + BAR - 0.6 * card));
}

/** One pile may be `opened` out to be read. */
export function layOut(space: Space, rules: Rules, position: Position, opened?: PileId): Layout {
  const { width, height, caption } = space;
  const planFor = rules.pileLimit < Infinity ? inWings : inColumns;
  const { anchors, ...plan } = planFor(space, rules, tableauOf(position));
  const entries = pilesOf(position).map((id) => {
    const anchor = anchors[id] ?? [0, 0];
    return [
      id,
      place(
        id,
        id === opened
          ? [anchor[0], 4 - BAR, roomToRead(cardsIn(position, id).length, plan.card, height)]
          : anchor,
        plan.card,
        rules,
        position,
        space.mirrored,
      ),
    ];
  });
  return { ...plan, width, height, caption, piles: Object.fromEntries(entries) as Layout['piles'] };
}

/** Whether a pile's indices have had to shrink by a fifth or more. */
export function isCramped({ card, piles }: Layout, id: PileId): boolean {
  const [, second = 0, third = Infinity] = piles[id].spread.offsets;
  return isTableau(id) && third - second < (card < LARGE_CARD ? 0.28 : 0.19) * card;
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
