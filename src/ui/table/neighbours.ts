import type { PileId } from '../../engine/position.ts';
import { cardBox, type Layout } from './layout.ts';

export type Direction = readonly [x: number, y: number];

/** The nearest pile in a direction, as the piles lie on the screen. One that is a little out of line is still in it. */
export function neighbourOf(layout: Layout, from: PileId, [dx, dy]: Direction): PileId | undefined {
  const start = cardBox(layout, from, 0);
  const [length, breadth] = dx ? [start.width, start.height] : [start.height, start.width];
  const cost = (id: PileId): number => {
    const [x, y] = [layout.piles[id].x - start.x, layout.piles[id].y - start.y];
    const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return ahead >= length ? ahead + 0.4 * aside + 3 * Math.max(0, aside - 0.8 * breadth) : Infinity;
  };
  const [nearest] = (Object.keys(layout.piles) as PileId[]).sort((a, b) => cost(a) - cost(b));
  return cost(nearest) < Infinity ? nearest : undefined;
}
