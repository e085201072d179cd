// Which cards fly, derived from where each one was and where it is to be.
import type { Card } from '../../engine/cards.ts';
import { pileHolding, type Position } from '../../engine/position.ts';
import { FoundationPile } from '../piles/foundation-pile.ts';
import type { PileElement } from '../piles/pile-element.ts';
import { fly, HOME, isLanding, land, type Manner, type Offset, offsetOf, turnUp } from './flights.ts';
import { cardBox, type Layout } from './layout.ts';

/** How far into a turn of the stock its top card is edge on, and the faces take over. */
const EDGE_ON = 0.5;

export interface Scene {
  readonly layout: Layout;
  readonly position: Position;
}

/** Where each face-up card is drawn, in flight or not, from the table's corner. */
export type Spots = Map<Card, Offset & { above: boolean; place: Offset }>;

export interface Before extends Scene, Pick<Manner, 'since'> {
  readonly spots: Spots;
}

export const between = (from: Offset, to: Offset): Offset => ({ ...to, x: to.x - from.x, y: to.y - from.y });

const isNone = ({ x, y }: Offset): boolean => Math.abs(x) + Math.abs(y) < 1;

const topOfStock = (piles: readonly PileElement[]): HTMLElement | null => piles[0].topBack;

function eachCard(
  piles: readonly PileElement[],
  layout: Layout,
  visit: (card: Card, element: HTMLElement, place: Offset, pile: PileElement) => void,
): void {
  for (const pile of piles)
    layout.piles[pile.pile].cards.forEach((card, index) =>
      visit(card, pile.elementOf(card), cardBox(layout, pile.pile, index), pile),
    );
}

export function spotsOf(piles: readonly PileElement[], layout: Layout): Spots {
  const spots: Spots = new Map();
  eachCard(piles, layout, (card, element, place) => {
    const { x, y, tilt } = offsetOf(element);
    const above = element.matches('[raised], [held]');
    spots.set(card, { x: place.x + x, y: place.y + y, tilt, above, place });
  });
  return spots;
}

/** Sets off the top card of the stock as it is turned. */
export function setOffTurn(
  piles: readonly PileElement[],
  { card, piles: { stock, waste } }: Layout,
): Animation | undefined {
  const top = topOfStock(piles);
  const to = { x: (Math.sign(waste.x - stock.x) * card) / 2, y: 0 };
  return top ? fly(top, HOME, { to, turns: true, wait: 1 - EDGE_ON, above: false }) : undefined;
}

/** Sets off the cards that are about to change piles, as they lie. `animateFrom` takes the same flights up. */
export function setOff(piles: readonly PileElement[], now: Scene, next: Scene): Animation | undefined {
  let flight: Animation | undefined;
  eachCard(piles, now.layout, (card, element, place, { pile }) => {
    const target = pileHolding(next.position, card);
    if (target === pile) return;
    const index = next.layout.piles[target].cards.indexOf(card);
    const turns = target === 'stock' || (target === 'reserve' && index < 0);
    flight = fly(element, offsetOf(element), {
      to: between(place, cardBox(next.layout, target, index)),
      turns,
    });
  });
  return flight;
}

/** A card that an undo takes back into a blind reserve is no longer drawn, so a back makes the flight for it. */
function turnDown(before: Before, piles: readonly PileElement[], { layout, position }: Scene): void {
  const card = position.reserve.at(-1);
  const spot = card && layout.piles.reserve.cards.length === 0 && before.spots.get(card);
  const back = piles.find(({ pile }) => pile === 'reserve')?.topBack;
  if (spot && back) fly(back, between(layout.piles.reserve, spot), { turns: true, since: before.since });
}

/** Animates the table from how it was. */
export function animateFrom(
  before: Before,
  piles: readonly PileElement[],
  { layout, position }: Scene,
): void {
  const { since } = before;
  let fromStock = 0;
  const covered = new Set<PileElement>();
  eachCard(piles, layout, (card, element, place, pile) => {
    if (element.hasAttribute('held')) return;
    const was = pileHolding(before.position, card);
    const spot = before.spots.get(card);
    const from = between(place, spot ?? before.layout.piles[was]);
    if (was !== pile.pile && pile instanceof FoundationPile) pile.welcome();
    // A card that was merely covered in the same pile has not moved, but the reserve's turns face up.
    if (!spot && was === pile.pile) return pile.topBack ? turnUp(element, pile.topBack) : land(element);
    // One that is still on its way to the same place flies on.
    if (spot && isLanding(element) && isNone(between(place, spot.place))) return;
    if (spot && isNone(from)) return land(element);
    if (was !== pile.pile || spot?.above !== false) covered.add(pile);
    fly(element, from, {
      turns: !spot && (was === 'stock' || was === 'reserve'),
      wait: was === 'stock' ? (since ? EDGE_ON : 0) + Math.min(0.4, 0.08 * fromStock++) : 0,
      above: covered.has(pile),
      since,
    });
  });
  turnDown(before, piles, { layout, position });
  const top = position.stock.length > before.position.stock.length && topOfStock(piles);
  if (top) fly(top, between(layout.piles.stock, cardBox(before.layout, 'waste')), { turns: true, since });
}
