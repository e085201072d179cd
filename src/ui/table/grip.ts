import type { Card } from '../../engine/cards.ts';
import type { Pile } from '../../engine/position.ts';
import type { PileElement } from '../piles/pile-element.ts';
import { distance } from '../repeat-tap.ts';
import { CarriedRun } from './carried-run.ts';
import { fly, hasSetOff, type Offset, offsetOf } from './flights.ts';
import { cardBox, type Layout } from './layout.ts';
import type { Box } from './plans.ts';

/** One pointer's hold on a pile, and on the cards under it, which stay with it however the table is laid out. */
export class Grip {
  /** None on the stock or an empty place. */
  readonly card?: Card;
  /** The pointer's last event. */
  latest: PointerEvent;
  /** How far it has ever been from where it came down. */
  farthest = 0;
  /** Whether it has lain so long on a pile that the pile has opened out, or the dock shows the stock without its card. */
  hasOpened = false;
  /** None until the drag starts. */
  #run?: CarriedRun;
  /** The card and those on it. */
  readonly #cards: Pile;
  /** The point of the card that is held, in card widths from its corner. */
  readonly #point: Offset;
  /** The card's place on the table, and the table's in the window. */
  #home: Box;
  #origin: Offset;

  constructor(
    readonly pile: PileElement,
    readonly start: PointerEvent,
    layout: Layout,
    origin: Offset,
  ) {
    const [left, top] = [start.clientX - origin.x, start.clientY - origin.y];
    this.card = pile.cardAt(left, top);
    this.latest = start;
    this.#cards = this.#cardsIn(layout);
    this.#origin = origin;
    const { x, y, width } = (this.#home = this.#homeIn(layout));
    this.#point = { x: (left - x) / width, y: (top - y) / width };
  }

  get isDragging(): boolean {
    return !!this.#run;
  }

  /** Whether the cards have been dropped, and are on their way to where their move will put them. */
  get hasSetOff(): boolean {
    return !!this.#run?.elements.some(hasSetOff);
  }

  /** Where the pointer has the card, on the table. */
  get box(): Box {
    const { width, height } = this.#home;
    const x = this.latest.clientX - this.#origin.x - this.#point.x * width;
    const y = this.latest.clientY - this.#origin.y - this.#point.y * width;
    return { x, y, width, height };
  }

  moveTo(event: PointerEvent): void {
    this.latest = event;
    this.farthest = Math.max(this.farthest, distance(this.start, event));
    this.#run?.moveTo(this.#offset);
  }

  lift(): void {
    this.#run = new CarriedRun(this.#cards.map(this.pile.elementOf));
    for (const element of this.#run.elements) element.toggleAttribute('held', true);
    this.#run.moveTo(this.#offset, true);
  }

  /** For when the pointer has come up. The cards wait where they are for their move. */
  rest(): void {
    this.#run?.stop();
  }

  /** Cards that have not set off fly back to their places. */
  letGo(): void {
    this.rest();
    for (const element of this.#run?.elements ?? []) {
      element.removeAttribute('held');
      if (!hasSetOff(element)) fly(element, offsetOf(element));
    }
  }

  /** Whether the same cards are still there to be held. */
  outlasts(layout: Layout): boolean {
    return this.#cardsIn(layout).join() === this.#cards.join();
  }

  follow(layout: Layout, origin: Offset): void {
    this.#home = this.#homeIn(layout);
    this.#origin = origin;
    this.#run?.moveTo(this.#offset, true);
  }

  get #offset(): Offset {
    const { x, y } = this.box;
    return { x: x - this.#home.x, y: y - this.#home.y };
  }

  #indexIn({ piles }: Layout): number {
    return piles[this.pile.pile].cards.findIndex((card) => card === this.card);
  }

  #cardsIn(layout: Layout): Pile {
    const index = this.#indexIn(layout);
    return index < 0 ? [] : layout.piles[this.pile.pile].cards.slice(index);
  }

  #homeIn(layout: Layout): Box {
    return cardBox(layout, this.pile.pile, this.#indexIn(layout));
  }
}
