import type { Card } from '../../engine/cards.ts';
import type { PileId } from '../../engine/position.ts';
import { emit } from '../events.ts';
import { PileElement } from '../piles/pile-element.ts';
import { distance, isRepeat, isSlip } from '../repeat-tap.ts';
import { TIMING } from '../theme/timing.ts';
import { pileUnder } from './drop.ts';
import { Grip } from './grip.ts';
import type { Layout } from './layout.ts';

/** How far a pointer moves before a drag starts, and how far it may have strayed and still have meant a tap. */
const SLOP = { mouse: 4, touch: 8, tap: 12 };
/** A finger that has lain still for this long is resting. The two of a pinch come down closer together. */
const RESTING_MS = 150;

export interface PointerHost extends HTMLElement {
  readonly layout?: Layout;
  readonly readOnly: boolean;
  targetsOf(card: Card): readonly PileId[];
  /** Lights the piles that take the card in hand. */
  light(piles: readonly PileId[]): void;
  /** Opens out a pile to be read, if it is cramped, and says whether it was. With none, closes any. */
  openOut(pile?: PileId): boolean;
  /** Tells the dock that the waste's card is held, and says whether it is. With any other pile, or none, it is let go. */
  hold(pile?: PileId): boolean;
  /** Says whether the player has skipped a deal that they asked for. */
  completeDeal(): boolean;
}

const pileOf = (event: Event): PileElement | undefined =>
  event.composedPath().find((target) => target instanceof PileElement);

/** One state machine hears every finger, mouse and pen, and it alone decides what is a tap, a drag or nothing. */
export class Pointers {
  #grip?: Grip;
  /** A finger that was resting on a pile when another took over. If it moves while that one is down, they pinch. */
  #resting?: PointerEvent;
  /** The last press, if it was on a button other than a pile's, or was the rest of a double tap on one. */
  #buttonPress?: { event: PointerEvent; hasSlipped: boolean };
  #hover?: PointerEvent;
  /** Until the mouse button that pressed a pile comes up, even if its drag has been cancelled. */
  #isMouseDown = false;
  #longPress?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: PointerHost) {
    const hear = <Name extends keyof WindowEventMap>(
      name: Name,
      listener: (event: WindowEventMap[Name]) => unknown,
    ): void => addEventListener(name, listener, name !== 'blur');
    hear('pointerdown', (event) => this.#pressed(event));
    hear('pointermove', (event) => this.#moved(event));
    hear('pointerup', (event) => this.#released(event));
    hear('pointercancel', ({ pointerId }) => this.#grip?.start.pointerId === pointerId && this.cancel());
    hear('blur', () => this.cancel());
    hear('keydown', () => {
      this.cancel();
      host.completeDeal();
      host.openOut();
    });
    // A finger that rests on a card is about to drag it, and a right click calls a mouse's drag off.
    hear('contextmenu', (event) => {
      if (this.#grip || this.#isMouseDown) event.preventDefault();
      if (this.#isMouseDown) this.cancel();
    });
    // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
    host.addEventListener('touchmove', (event) => this.#grip && event.preventDefault(), { passive: false });
    // A finger's tap has been answered by now, so the browser is spared making a mouse's events of it.
    host.addEventListener('touchend', (event) => {
      const pile = pileOf(event);
      if (!pile?.isPointedAt || !event.cancelable) return;
      event.preventDefault();
      pile.isPointedAt = false;
    });
  }

  /** Every way out of a press ends here. Cards that are still on the table fly back to their places. */
  cancel(): void {
    const grip = this.#grip;
    this.#grip = undefined;
    clearTimeout(this.#longPress);
    if (grip?.isDragging) this.host.light([]);
    if (grip?.isDragging || grip?.hasOpened) this.host.hold();
    grip?.letGo();
  }

  /** For when the table has been laid out again. A press lasts for as long as its cards are there to be held. */
  followTable(isNewDeal: boolean): void {
    const { host } = this;
    const grip = this.#grip;
    if (!grip?.card || !host.layout) return;
    if (isNewDeal || grip.hasSetOff || !grip.outlasts(host.layout)) return this.cancel();
    grip.follow(host.layout, host.getBoundingClientRect());
    if (grip.isDragging) host.light(host.targetsOf(grip.card));
  }

  #pressed(event: PointerEvent): void {
    const { host } = this;
    const pile = pileOf(event);
    // A press that skips the deal was not aimed at a card, which may not even have shown.
    const isSkip = host.completeDeal() && pile?.pile !== 'stock';
    const hasSlipped = this.#slips(event) || isSkip;
    const first = event.isPrimary ? undefined : this.#grip;
    const isResting =
      first && first.farthest <= SLOP.tap && event.timeStamp - first.start.timeStamp >= RESTING_MS;
    if (event.isPrimary || isResting) this.#resting = first?.latest;
    this.cancel();
    if (!pile?.view.isOpenedOut) host.openOut();
    if (!pile || !event.composedPath().includes(host) || !host.layout || host.readOnly) return;
    const origin = host.getBoundingClientRect();
    pile.isPointedAt = !this.#isAssistive(event, pile, event.clientX - origin.x, event.clientY - origin.y);
    if (!pile.isPointedAt || hasSlipped || (first && !isResting) || event.button !== 0) return;
    this.#isMouseDown = event.pointerType === 'mouse';
    const grip = (this.#grip = new Grip(pile, event, host.layout, origin));
    this.#longPress = setTimeout(
      () => (grip.hasOpened = host.openOut(pile.pile) || host.hold(pile.pile)),
      TIMING.longPress,
    );
  }

  /** Whether a press is the rest of a double or triple tap on a button. It is noted for the next. */
  #slips(event: PointerEvent): boolean {
    const last = this.#buttonPress;
    const hasSlipped = !!last && (last.hasSlipped ? isRepeat : isSlip)(last.event, event);
    const isOnButton =
      !pileOf(event) &&
      event
        .composedPath()
        .some((target) => target instanceof Element && target.matches('button,label,dialog'));
    this.#buttonPress = isOnButton || hasSlipped ? { event, hasSlipped: !isOnButton } : undefined;
    return hasSlipped;
  }

  /**
   * A screen reader's press means no one card, so its click is the one to answer. VoiceOver's pointer is a third of
   * a pixel wide. Chromium's is a mouse that comes down, with no pressure, on the very middle without moving there.
   */
  #isAssistive(
    { width, pressure, clientX, clientY }: PointerEvent,
    pile: PileElement,
    left: number,
    top: number,
  ): boolean {
    const box = pile.view.placed;
    const isMiddle = Math.hypot(box.x + box.width / 2 - left, box.y + box.height / 2 - top) < 2;
    const hasHovered = this.#hover?.clientX === clientX && this.#hover.clientY === clientY;
    return (width > 0 && width < 1) || (width <= 1 && !pressure && isMiddle && !hasHovered);
  }

  #moved(event: PointerEvent): void {
    const { host } = this;
    const grip = this.#grip;
    this.#hover = event;
    if (this.#resting?.pointerId === event.pointerId) {
      if (!grip) this.#resting = event;
      else if (distance(this.#resting, event) > SLOP.tap) this.cancel();
    }
    if (grip?.start.pointerId !== event.pointerId || grip.hasSetOff) return;
    grip.moveTo(event);
    // A finger that has opened a pile out may shift a little to see it, and has to go further to drag.
    if (grip.hasOpened && grip.farthest < (host.layout?.card ?? 0) / 2) return;
    if (grip.card && !grip.isDragging && grip.farthest > (this.#isMouseDown ? SLOP.mouse : SLOP.touch)) {
      clearTimeout(this.#longPress);
      host.openOut();
      host.hold(grip.pile.pile);
      // Not at the press, where a capture would steal the click.
      host.setPointerCapture(event.pointerId);
      host.light(host.targetsOf(grip.card));
      grip.lift();
    }
  }

  #released({ pointerId, timeStamp }: PointerEvent): void {
    const { host } = this;
    const grip = this.#grip;
    this.#isMouseDown = false;
    if (this.#resting?.pointerId === pointerId) this.#resting = undefined;
    if (grip?.start.pointerId !== pointerId || !host.layout) return;
    const { pile, card, start, farthest } = grip;
    // The pile stays open, as the hand has been hiding it. A busy page may hear late of a quick tap's end.
    const isReading = grip.hasOpened && !grip.isDragging && timeStamp - start.timeStamp >= TIMING.longPress;
    if (isReading) return this.cancel();
    host.openOut();
    grip.rest();
    // A thumb that drums on the stock may roll a long way.
    if (farthest <= (card ? SLOP.tap : host.layout.card / 2)) {
      this.cancel();
      return pile.tap(start, card);
    }
    if (!card) return this.cancel();
    const target = pileUnder(grip.box, pile.pile, host.targetsOf(card), host.layout);
    if (target) emit(host, 'card-drop', { card, pile: target });
    // Cards that have set off from the finger are let go of when their move is drawn.
    if (!grip.hasSetOff) this.cancel();
  }
}
