// What shows of each card on the table.
import type { Card } from '../../engine/cards.ts';
import type { PileId } from '../../engine/position.ts';
import { cardBox, type Layout } from '../../ui/table/layout.ts';
import type { Box } from '../../ui/table/plans.ts';

/** The part of a card that no other covers, if any is. */
export function stripOf(layout: Layout, pile: PileId, card: Card): Box | undefined {
  const { cards, spread } = layout.piles[pile];
  const index = cards.indexOf(card);
  if (index < 0) return undefined;
  const box = cardBox(layout, pile, index);
  if (index === cards.length - 1) return box;
  const strip = spread.offsets[index + 1] - spread.offsets[index];
  return strip > 0 ? { ...box, [spread.across ? 'width' : 'height']: strip } : undefined;
}

/** The buried reserve card at a height on the table, or the nearest to it. */
export function buriedAt({ piles: { reserve } }: Layout, top: number): Card | undefined {
  const down = Math.max(0, top - reserve.y);
  return reserve.cards.slice(0, -1).findLast((_, index) => reserve.spread.offsets[index] <= down);
}

export function isOnBuried({ piles: { reserve } }: Layout, left: number, top: number): boolean {
  const [across, down] = [left - reserve.x, top - reserve.y];
  return across >= 0 && across <= reserve.width && down >= 0 && down < (reserve.spread.offsets.at(-1) ?? 0);
}
