// Where a message stands: on bare felt if there is any, and as near as it can to what it is about.
import { type Card, PACK } from '../../engine/cards.ts';
import { isFoundation, isTableau, type PileId } from '../../engine/position.ts';
import { cardBox, type Layout, overlap } from './layout.ts';
import { BAR, type Box } from './plans.ts';

/** The felt left between a message and a card, and between it and the table's edge. */
const MARGIN = { card: 9, edge: 5 };
const WIDTH = { least: 150, most: 420 };
/** The harm of covering a square pixel of each, beside that of standing a pixel further off. */
const HARM = { way: 0.015, caption: 1, bar: 1, foundation: 2, card: 3, index: 16, dock: 10, subject: 100 };

export type Subject = Card | PileId;

interface Obstacle extends Box {
  readonly harm: number;
}

export interface Surroundings {
  readonly layout: Layout;
  readonly about: readonly Subject[];
  readonly isDocked: boolean;
}

const isCard = (subject: Subject): subject is Card => PACK.includes(subject as Card);

/** A card with those on it, or a pile's top card. A card that is not drawn has none. */
export function boxOf(subject: Subject, layout: Layout): Box | undefined {
  if (!isCard(subject)) return cardBox(layout, subject);
  const id = (Object.keys(layout.piles) as PileId[]).find((pile) =>
    layout.piles[pile].cards.includes(subject),
  );
  if (!id) return undefined;
  const [first, pile] = [cardBox(layout, id, layout.piles[id].cards.indexOf(subject)), layout.piles[id]];
  return { ...first, height: pile.y + pile.height - first.y };
}

function obstaclesOf({ layout, about, isDocked }: Surroundings): Obstacle[] {
  const { card, piles, dock, width } = layout;
  const ofPile = (id: PileId): Obstacle[] => {
    const pile = piles[id];
    const caption = { ...pile, y: pile.y + pile.height, height: layout.caption, harm: HARM.caption };
    if (isFoundation(id))
      return [{ ...pile, harm: HARM.foundation }, { ...pile, height: 0.4 * card, harm: HARM.card }, caption];
    // Below its index, a pile's last card says nothing more.
    const read = { ...pile, height: pile.height - 0.9 * card, harm: HARM.index };
    return isTableau(id) ? [{ ...pile, harm: HARM.card }, read] : [{ ...pile, harm: HARM.index }, caption];
  };
  return [
    ...(Object.keys(piles) as PileId[]).flatMap(ofPile),
    ...about
      .flatMap((subject) => boxOf(subject, layout) ?? [])
      .map((box) => ({ ...box, harm: HARM.subject })),
    ...(dock && isDocked ? [{ ...dock, harm: HARM.dock }] : []),
    { x: 0, y: -BAR, width, height: BAR, harm: HARM.bar },
  ];
}

/** Where a hint's ghost passes, on its way from the first subject to the second. */
function wayOf({ layout, about }: Surroundings): Obstacle[] {
  const [from, to] = about.map((subject) => boxOf(subject, layout));
  if (!from || !to) return [];
  return [0.25, 0.5, 0.75].map((share) => ({
    ...from,
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    harm: HARM.way,
  }));
}

const harmOf = (box: Box, obstacles: readonly Obstacle[]): number =>
  obstacles.reduce((sum, obstacle) => sum + obstacle.harm * overlap(box, obstacle), 0);

/** The gap between two boxes, and a little for being out of line. */
function distance(a: Box, b: Box): number {
  const [across, down] = [a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2];
  const gap = (apart: number, sizes: number): number => Math.max(MARGIN.card, Math.abs(apart) - sizes / 2);
  return (
    Math.hypot(gap(across, a.width + b.width), gap(down, a.height + b.height)) + Math.hypot(across, down) / 4
  );
}

/** Along one axis, the starts at which a length would be beside one of some spans, or centred on `middle`. */
function startsFor(
  length: number,
  spans: [number, number][],
  middle: number,
  [min, max]: number[],
): number[] {
  const beside = spans.flatMap(([start, size]) =>
    [MARGIN.card, 1].flatMap((margin) => [start - margin - length, start + size + margin]),
  );
  const starts = [middle - length / 2, ...beside].map((start) =>
    Math.max(min, Math.min(max - length, start)),
  );
  return [...new Set(starts.map(Math.round))];
}

export const isClear = (box: Box, surroundings: Surroundings): boolean =>
  harmOf(box, obstaclesOf(surroundings)) === 0;

/** `sizeWithin` measures the message when it may be no wider than a limit. It is narrowed only to keep off the cards. */
export function placeMessage(
  surroundings: Surroundings,
  sizeWithin: (limit: number) => Pick<Box, 'width' | 'height'>,
): Box & { limit: number } {
  const { layout, about } = surroundings;
  const obstacles = obstaclesOf(surroundings);
  const all = [...obstacles, ...wayOf(surroundings)];
  const [focusX, focusY] = layout.focus;
  const near = (about[0] && boxOf(about[0], layout)) ?? { x: focusX, y: focusY, width: 0, height: 0 };
  const widest = Math.min(WIDTH.most, layout.width - 2 * MARGIN.edge);
  const column = Math.abs(layout.piles.tableau1.x - layout.piles.tableau0.x);
  const narrower = [3, 2]
    .map((count) => count * column - 8)
    .filter((limit) => limit >= WIDTH.least && limit < widest);
  let best = { x: 0, y: 0, width: 0, height: 0, limit: widest, cost: Infinity };
  for (const limit of [widest, ...narrower]) {
    const size = sizeWithin(limit);
    const lefts = startsFor(
      size.width,
      all.map(({ x, width }) => [x, width]),
      near.x + near.width / 2,
      [MARGIN.edge, layout.width - MARGIN.edge],
    );
    const tops = startsFor(
      size.height,
      all.map(({ y, height }) => [y, height]),
      near.y + near.height / 2,
      [-BAR, layout.height - MARGIN.edge],
    );
    for (const x of lefts)
      for (const y of tops) {
        const box = { x, y, ...size };
        const away = distance(box, near);
        const cost = away < best.cost ? away + crowding(box, obstacles) + harmOf(box, all) : Infinity;
        if (cost < best.cost) best = { ...box, limit, cost };
      }
    if (harmOf(best, obstacles) === 0) break;
  }
  return best;
}

/** A place that leaves felt round the message is worth a short way further off. */
function crowding({ x, y, width, height }: Box, obstacles: readonly Obstacle[]): number {
  const room = MARGIN.card - 1;
  const around = { x: x - room, y: y - room, width: width + 2 * room, height: height + 2 * room };
  return obstacles.some((obstacle) => overlap(around, obstacle) > 0) ? 3 * room : 0;
}
