// Moves are committed first. Motion is then derived from where each card was and where it now is.
import type { Card } from '../../engine/cards.ts';
import { pileHolding, type PileId, type Position } from '../../engine/position.ts';
import type { PlayingCard } from '../card/playing-card.ts';
import type { PileElement } from '../piles/pile-element.ts';
import { cardBox, type Layout } from './layout.ts';

const FLIGHT_MS = 190;
const EASING = 'cubic-bezier(.2,.7,.3,1)';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
export const prefersStillness = (): boolean => stillness.matches;

/** Kept here because asking an element for its animations or its transform makes the browser work out styles. */
const offsets = new WeakMap<Element, { dx: number; dy: number; flight?: Animation }>();

function offsetOf(element: Element): { dx: number; dy: number } {
  const { dx = 0, dy = 0, flight } = offsets.get(element) ?? {};
  const left = flight ? 1 - (flight.effect?.getComputedTiming().progress ?? 1) : 1;
  return { dx: dx * left, dy: dy * left };
}

function land(element: HTMLElement): void {
  offsets.get(element)?.flight?.cancel();
  if (offsets.delete(element)) element.style.transform = '';
  element.removeAttribute('flying');
  element.removeAttribute('raised');
}

/** Keeps a card at an offset from its place, as a finger does. */
export function hold(element: HTMLElement, dx: number, dy: number): void {
  land(element);
  offsets.set(element, { dx, dy });
  element.style.transform = `translate(${dx}px,${dy}px)`;
}

export interface Scene {
  readonly layout: Layout;
  readonly position: Position;
  /** Where each face-up card is drawn, in flight or not, from the table's corner. */
  readonly spots: Map<Card | undefined, { x: number; y: number; raised: boolean }>;
}

export function spotsOf(piles: readonly PileElement[], layout: Layout): Scene['spots'] {
  const spots: Scene['spots'] = new Map();
  for (const pile of piles) {
    pile.cardElements.forEach((element, index) => {
      const { x, y } = cardBox(layout, pile.pile, index);
      const { dx, dy } = offsetOf(element);
      spots.set(element.card, { x: x + dx, y: y + dy, raised: element.matches('[raised], [held]') });
    });
  }
  return spots;
}

/** Flies a card to its place from an offset. A card that `turns` comes from a face-down pile. */
export function fly(
  element: HTMLElement,
  dx: number,
  dy: number,
  { turns = false, delay = 0, above = true } = {},
): void {
  land(element);
  if (prefersStillness()) return;
  const start = `translate(${dx}px,${dy}px) scaleX(${turns ? 0.05 : 1})`;
  const duration = FLIGHT_MS + (turns ? 40 : 0) + delay;
  // The wait is a keyframe, as the browser hands a flight to its compositor only once it has begun.
  const flight = element.animate(
    [{ transform: start }, { transform: start, offset: delay / duration }, { transform: 'none' }],
    { duration, easing: EASING },
  );
  element.toggleAttribute('flying', true);
  element.toggleAttribute('raised', above);
  offsets.set(element, { dx, dy, flight });
  flight.onfinish = (): void => land(element);
}

export function shake(elements: readonly HTMLElement[]): void {
  const keyframes = prefersStillness()
    ? { opacity: [1, 0.6, 1] }
    : { translate: ['0', '-6px', '6px', '-4px', '3px', '0'] };
  for (const element of elements) element.animate(keyframes, { duration: 280 });
}

/** Flies a face-down card between two piles, for cards that have left the table's sight. */
function flyBack(pile: PileElement | undefined, from: { x: number; y: number }, layout: Layout): void {
  const top = pile?.cardElements.length
    ? undefined
    : pile?.renderRoot.querySelector<PlayingCard>('playing-card');
  if (pile && top)
    fly(top, from.x - layout.piles[pile.pile].x, from.y - layout.piles[pile.pile].y, { turns: true });
}

/** Animates the table from how it was. With no `before`, the cards are dealt from the stock. */
export function animateFrom(
  before: Scene | undefined,
  piles: readonly PileElement[],
  layout: Layout,
  position: Position,
): void {
  let dealt = 0;
  for (const pile of piles) {
    let turned = 0;
    let coversFlier = false;
    pile.cardElements.forEach((element, index) => {
      const card = element.card as Card;
      const was: PileId = before ? pileHolding(before.position, card) : 'stock';
      const spot = before?.spots.get(card);
      // A card that was merely covered in the same pile has not moved, but the reserve's turns face up.
      if (!spot && was === pile.pile && was !== 'reserve') return land(element);
      const [from, to] = [spot ?? (before?.layout ?? layout).piles[was], cardBox(layout, pile.pile, index)];
      if (spot && Math.abs(from.x - to.x) + Math.abs(from.y - to.y) < 1) return land(element);
      coversFlier ||= was !== pile.pile || spot?.raised !== false;
      const delay = before ? (was === 'stock' ? 30 * Math.min(2, turned++) : 0) : 22 * dealt++;
      fly(element, from.x - to.x, from.y - to.y, {
        turns: !spot && (was === 'stock' || was === 'reserve'),
        delay,
        above: coversFlier,
      });
    });
  }
  if (before && position.stock.length > before.position.stock.length) {
    flyBack(
      piles.find(({ pile }) => pile === 'stock'),
      cardBox(before.layout, 'waste'),
      layout,
    );
  }
}
