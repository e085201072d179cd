import { isFoundation, isTableau, type PileId } from '../../engine/position.ts';
import { type Layout, overlap } from './layout.ts';
import type { Box } from './plans.ts';

/** The accepting pile most covered by a dropped card; failing that, a pile squarely hit, so that it can say why not. */
export function pileUnder(
  box: Box,
  from: PileId,
  targets: readonly PileId[],
  layout: Layout,
): PileId | undefined {
  const zone = (id: PileId): Box => {
    const pile = layout.piles[id];
    return isTableau(id) ? { ...pile, height: pile.bed ?? layout.foot - pile.y } : pile;
  };
  const covered = (id: PileId): number => overlap(box, zone(id)) / (box.width * box.height);
  const byCover = (Object.keys(layout.piles) as PileId[])
    .filter((id) => covered(id) > 0)
    .sort((a, b) => covered(b) - covered(a));
  const [most] = byCover;
  if (most === from && covered(from) > 0.8) return undefined;
  // Any foundation stands for the card's own.
  const accepting =
    byCover.find((id) => targets.includes(id)) ??
    (most && isFoundation(most) && !isFoundation(from) ? most : undefined);
  return accepting ?? (most && most !== from && covered(most) > 0.3 ? most : undefined);
}
