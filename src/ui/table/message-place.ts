// Where a message stands: on bare felt if there is any, and as near as it can to what it is about.
import { type Card, PACK } from '../../engine/cards.ts';
import { isFoundation, isTableau, type PileId } from '../../engine/position.ts';
import { cardBox, type Layout, overlap } from './layout.ts';
import { BAR, type Box } from './plans.ts';

/** The felt left between a message and a card, and between it and the table's edge. */
const MARGIN = { card: 9, edge: 5 };
/** A card that a hint has lifted reaches this much further down. */
const LIFTED = 6;
/** The height of the button that stands in for a closed dock. */
const DOCK_BUTTON = 48;
const WIDTH = { least: 140, most: 420 };
/** The harm of covering a square pixel of each, beside that of standing a pixel further off. */
const HARM = { caption: 1, bar: 1, foundation: 2, card: 3, index: 45, dock: 6, subject: 200 };
/** How much further off a message will stand to leave a whole card's space on the way of a ghost. */
const WAY_DETOUR = 90;
/** A message that cannot reach its subject is narrowed only to save more harm than this. */
const NARROWING = 60;

export type Subject = Card | PileId;

type Size = Pick<Box, 'width' | 'height'>;
type Span = [start: number, size: number];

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
  // The first is kept whole, and of the others, the index.
  const ofSubject = (subject: Subject, index: number): Obstacle[] => {
    const box = boxOf(subject, layout);
    return box ? [{ ...box, height: index === 0 ? box.height + LIFTED : card / 2, harm: HARM.subject }] : [];
  };
  return [
    ...(Object.keys(piles) as PileId[]).flatMap(ofPile),
    ...about.flatMap(ofSubject),
    ...(dock ? [{ ...dock, height: isDocked ? dock.height : DOCK_BUTTON, harm: HARM.dock }] : []),
    { x: 0, y: -BAR, width, height: BAR, harm: HARM.bar },
  ];
}

/** Where a hint's ghost passes, on its way from a card to a pile. */
function wayOf({ layout, about }: Surroundings): Obstacle[] {
  const [from, to] = about.map((subject) => boxOf(subject, layout));
  if (!from || !to || !isCard(about[0])) return [];
  return [0.25, 0.5, 0.75].map((share) => ({
    ...from,
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    harm: WAY_DETOUR / (from.width * from.height),
  }));
}

const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** A place that leaves felt round the message is worth a short way further off. */
const crowding = (box: Box, obstacles: readonly Obstacle[]): number =>
  obstacles.some((obstacle) => overlap(grown(box, MARGIN.card - 1), obstacle) > 0) ? 6 * MARGIN.card : 0;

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
function startsFor(length: number, spans: Span[], middle: number, [min, max]: number[]): number[] {
  const beside = spans.flatMap(([start, size]) =>
    [MARGIN.card, 1].flatMap((margin) => [start - margin - length, start + size + margin]),
  );
  const starts = [middle - length / 2, ...beside].map((start) =>
    Math.max(min, Math.min(max - length, start)),
  );
  return [...new Set(starts.map(Math.round))];
}

/** How much a message in some place hides. */
export const harmAt = (box: Box, surroundings: Surroundings): number =>
  harmOf(box, obstaclesOf(surroundings));

/** The best place for a message of one size. */
function placeOf(
  size: Size,
  near: Box,
  obstacles: readonly Obstacle[],
  layout: Layout,
): Box & { cost: number } {
  const across = obstacles.map(({ x, width }): Span => [x, width]);
  const down = obstacles.map(({ y, height }): Span => [y, height]);
  // Where the cards leave a wide margin, so does a message.
  const margin = Math.min(...Object.values(layout.piles).map(({ x }) => x));
  const edge = layout.width > 2 * WIDTH.most ? Math.max(MARGIN.edge, margin) : MARGIN.edge;
  const lefts = startsFor(size.width, across, near.x + near.width / 2, [edge, layout.width - edge]);
  const tops = startsFor(size.height, down, near.y + near.height / 2, [-BAR, layout.height - MARGIN.edge]);
  let best = { x: 0, y: 0, ...size, cost: Infinity };
  for (const x of lefts)
    for (const y of tops) {
      const box = { x, y, ...size };
      const away = distance(box, near);
      const cost = away < best.cost ? away + crowding(box, obstacles) + harmOf(box, obstacles) : Infinity;
      if (cost < best.cost) best = { ...box, cost };
    }
  return best;
}

/** As wide as reads well, and then as wide as three piles, and two. */
function widthsFor({ width, piles }: Layout): number[] {
  const widest = Math.min(WIDTH.most, width - 2 * MARGIN.edge);
  const column = Math.abs(piles.tableau1.x - piles.tableau0.x);
  const narrower = [3, 2].map((count) => count * column - MARGIN.card);
  return [widest, ...narrower.filter((limit) => limit >= WIDTH.least && limit < widest)];
}

/** `sizeWithin` measures the message under a limit of width. It is narrowed to keep off the cards, or to reach its subject. */
export function placeMessage(
  surroundings: Surroundings,
  sizeWithin: (limit: number) => Size,
): Box & { limit: number } {
  const { layout, about } = surroundings;
  const obstacles = [...obstaclesOf(surroundings), ...wayOf(surroundings)];
  const subject = about[0] && boxOf(about[0], layout);
  const near = subject ?? { x: layout.focus[0], y: layout.focus[1], width: 0, height: 0 };
  const places = [];
  for (const limit of widthsFor(layout)) {
    const place = placeOf(sizeWithin(limit), near, obstacles, layout);
    const harm = harmOf(place, obstacles);
    if (
      harm < 0.7 * WAY_DETOUR &&
      (!subject || overlap(grown(place, layout.caption + 2 * MARGIN.card), subject) > 0)
    )
      return { ...place, limit };
    places.push({ ...place, limit, harm: harm + NARROWING * places.length });
  }
  return places.reduce((best, place) => (place.harm < best.harm ? place : best));
}
