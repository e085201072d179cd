import type { Card } from '../../engine/cards.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { buriedAt, isOnBuried } from './strips.ts';

/**
 * Says which buried reserve card is pointed at. A mouse points while it hovers. A finger may slide along the reserve,
 * whose strips are thinner than it is, and its card stays pointed at until the next press, since a hand hides the table.
 */
export function followPointing(table: CardTable, marks: Element, point: (card?: Card) => void): void {
  let sliding: number | undefined;
  const cardUnder = ({ clientX, clientY, pointerId }: PointerEvent): Card | undefined => {
    const { layout } = table;
    if (!layout || table.rules.reserve !== 'open') return undefined;
    const { x, y } = table.getBoundingClientRect();
    const isOn = pointerId === sliding || isOnBuried(layout, clientX - x, clientY - y);
    return isOn ? buriedAt(layout, clientY - y) : undefined;
  };
  const pressed = (event: PointerEvent): void => {
    const path = event.composedPath();
    sliding = undefined;
    // The words go at their click. Sooner, and it would fall on a button under them.
    if (path.includes(marks)) return;
    const card = path.includes(table) ? cardUnder(event) : undefined;
    if (card) sliding = event.pointerId;
    point(card);
  };
  addEventListener('pointerdown', pressed, true);
  for (const name of ['pointerup', 'pointercancel'])
    addEventListener(name, () => (sliding = undefined), true);
  // A card that is being dragged passes over the reserve unnoticed.
  table.addEventListener('pointermove', (event) => {
    if (event.pointerId === sliding || event.buttons === 0) point(cardUnder(event));
  });
  table.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && point());
}
