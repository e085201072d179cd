// One card's motion: held by a finger, flying, shaking or dimmed. The compositor runs all of it.
import { SLIDE, TIMING } from '../theme/timing.ts';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');
export const prefersStillness = (): boolean => stillness.matches;

/** From a card's place. */
export interface Offset {
  readonly x: number;
  readonly y: number;
  /** Clockwise, in degrees. */
  readonly tilt?: number;
}

interface Course {
  readonly from: Offset;
  /** Only for a card that has set off for a place that it has not been given yet. */
  readonly to?: Offset;
  readonly flight?: Animation;
}

export interface Manner {
  readonly to?: Offset;
  /** Whether it turns face up on the way, or face down if it has a `to`. */
  readonly turns?: boolean;
  /** The share of the flight for which it waits: before it starts, or with a `to`, once it is there. */
  readonly wait?: number;
  readonly above?: boolean;
  /** When the move's first cards set off, if that was in an earlier frame. */
  readonly since?: CSSNumberish | null;
}

export const HOME: Offset = { x: 0, y: 0 };

/** Kept here because asking an element for its animations or its transform makes the browser work out styles. */
const courses = new WeakMap<Element, Course>();

/** A card that is edge on has been picked up to be turned, and so looks a little taller. */
export const moved = ({ x, y, tilt = 0 }: Offset, isEdgeOn = false): string =>
  `translate(${x}px,${y}px) rotate(${tilt}deg) scale(${isEdgeOn ? '0,1.08' : '1,1'})`;

/** Where a card is. For one that has set off, it is where from. */
export function offsetOf(element: Element): Offset {
  const { from = HOME, to, flight } = courses.get(element) ?? {};
  const left = flight && !to ? 1 - (flight.effect?.getComputedTiming().progress ?? 1) : 1;
  return { x: from.x * left, y: from.y * left, tilt: (from.tilt ?? 0) * left };
}

export const hasSetOff = (element: Element): boolean => !!courses.get(element)?.to;

export const isLanding = (element: Element): boolean => element.hasAttribute('flying') && !hasSetOff(element);

export function land(element: HTMLElement): void {
  courses.get(element)?.flight?.cancel();
  if (!courses.delete(element)) return;
  element.style.transform = '';
  element.removeAttribute('flying');
  element.removeAttribute('raised');
}

/** Keeps a card at an offset from its place, as a finger does. */
export function hold(element: HTMLElement, offset: Offset): void {
  land(element);
  courses.set(element, { from: offset });
  element.style.transform = moved(offset);
}

/** Flies a card from an offset to its place, or to another offset. */
export function fly(
  element: HTMLElement,
  from: Offset,
  { to, turns, wait = 0, above = true, since }: Manner = {},
): Animation | undefined {
  land(element);
  if (prefersStillness()) return undefined;
  const [start, end] = [moved(from, turns && !to), moved(to ?? HOME, turns && !!to)];
  // The wait is a keyframe, as the browser hands a flight to its compositor only once it has begun.
  const flight = element.animate(
    { transform: [start, to ? end : start, end], offset: [0, to ? 1 - wait : wait] },
    { duration: TIMING.flight, easing: SLIDE, fill: 'forwards' },
  );
  if (since) flight.startTime = since;
  if (above) element.setAttribute('raised', to ? 'leaving' : 'arriving');
  return launch(element, { from, to, flight });
}

function launch(element: HTMLElement, course: Course & { flight: Animation }): Animation {
  element.toggleAttribute('flying', true);
  courses.set(element, course);
  course.flight.onfinish = (): void => land(element);
  return course.flight;
}

/** The second half of turning over where it lies: a card is unseen until a share of `duration`, and then opens by `until`. */
export function openOut(element: HTMLElement, duration: number, from: number, until = 1): Animation {
  land(element);
  const [edge, flat] = [moved(HOME, true), moved(HOME)];
  const flight = element.animate(
    { transform: [edge, edge, flat, flat], offset: [0, from, until], easing: 'ease-out' },
    duration,
  );
  return launch(element, { from: HOME, flight });
}

/** Turns a card face up where it lies. `back` stands in for it until it is edge on. */
export function turnUp(element: HTMLElement, back: HTMLElement): void {
  if (prefersStillness()) return;
  const [edge, flat] = [moved(HOME, true), moved(HOME)];
  back.animate(
    { transform: [flat, flat, edge, edge], offset: [0, 0.2, 0.6], easing: 'ease-in' },
    TIMING.answer,
  );
  openOut(element, TIMING.answer, 0.6);
}

export function shake(elements: readonly HTMLElement[]): void {
  const keyframes = prefersStillness()
    ? { opacity: [1, 0.6, 1] }
    : { transform: [0, -6, 6, -4, 3, 0].map((x) => moved({ x, y: 0 })) };
  for (const element of elements) element.animate(keyframes, TIMING.answer);
}

/** Darkens cards for a moment. Nothing moves, so it shows in flight and with reduced motion alike. */
export function dim(elements: readonly HTMLElement[]): void {
  const filter = [0.7, 0.7, 1].map((share) => `brightness(${share})`);
  for (const element of elements) element.animate({ filter }, TIMING.answer);
}
