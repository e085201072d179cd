import type { Card } from '../../engine/cards.ts';
import { isFoundation, isTableau, type PileId, PILES } from '../../engine/position.ts';
import { emit, type TableEvents } from '../events.ts';
import type { PileElement } from '../piles/pile-element.ts';
import { type Box, cardBox, type Layout, overlap } from './layout.ts';
import { fly, hold } from './motion.ts';

/** How far a pointer moves before a drag starts, and how far it may have strayed and still have meant a tap. */
const SLOP = { mouse: 4, touch: 8, tap: 12 };

export interface DragHost extends HTMLElement {
  readonly layout?: Layout;
  pileElement(id: PileId): PileElement | undefined;
  targetsOf(card: Card): readonly PileId[];
  /** Lights the piles that take the card in hand. */
  light(piles: readonly PileId[]): void;
}

interface Grip {
  readonly pile: PileId;
  readonly card: Card;
  readonly start: PointerEvent;
  /** Empty until the drag starts. */
  held: HTMLElement[];
  dx: number;
  dy: number;
  farthest: number;
}

/** One state machine for finger, mouse and pen: idle, pressed, dragging. A move only sets transforms. */
export class Drag {
  private readonly host: DragHost;
  private grip?: Grip;
  private listening?: AbortController;

  constructor(host: DragHost) {
    this.host = host;
    host.addEventListener('card-grab', ({ detail }) => this.grab(detail));
    // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
    host.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
  }

  /** Every way out of a drag ends here. Cards that are still on the table fly back to their places. */
  cancel(): void {
    const { grip } = this;
    this.listening?.abort();
    this.grip = undefined;
    if (!grip?.held.length) return;
    this.host.light([]);
    for (const element of grip.held) {
      element.removeAttribute('held');
      element.style.transform = '';
      fly(element, grip.dx, grip.dy);
    }
  }

  private grab({ pile, card, pointer }: TableEvents['card-grab']): void {
    this.cancel();
    if (!pointer.isPrimary) return;
    this.grip = { pile, card, start: pointer, held: [], dx: 0, dy: 0, farthest: 0 };
    this.listening = new AbortController();
    const options = { signal: this.listening.signal, capture: true };
    addEventListener('pointermove', (event) => this.moved(event), options);
    addEventListener('pointerup', (event) => this.released(event), options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.cancel(), options);
    for (const name of ['pointerdown', 'pointercancel', 'resize'])
      addEventListener(name, () => this.cancel(), options);
    addEventListener('blur', () => this.cancel(), { signal: options.signal });
  }

  private moved({ pointerId, clientX, clientY, pointerType }: PointerEvent): void {
    const { grip } = this;
    if (grip?.start.pointerId !== pointerId) return;
    grip.dx = clientX - grip.start.clientX;
    grip.dy = clientY - grip.start.clientY;
    grip.farthest = Math.max(grip.farthest, Math.hypot(grip.dx, grip.dy));
    if (grip.held.length === 0 && grip.farthest > (pointerType === 'mouse' ? SLOP.mouse : SLOP.touch))
      this.lift(grip);
    for (const element of grip.held) hold(element, grip.dx, grip.dy);
  }

  private lift(grip: Grip): void {
    const pile = this.host.pileElement(grip.pile);
    if (!pile) return;
    grip.held = pile.elementsFrom(grip.card);
    pile.toggleAttribute('dragged', true);
    this.host.setPointerCapture(grip.start.pointerId);
    this.host.light(this.host.targetsOf(grip.card));
    for (const element of grip.held) element.toggleAttribute('held', true);
  }

  private released(event: PointerEvent): void {
    const { grip, host } = this;
    if (grip?.start.pointerId !== event.pointerId) return;
    const target = grip.held.length > 0 ? this.targetUnder(grip) : undefined;
    this.cancel();
    if (grip.held.length > 0 && grip.farthest <= SLOP.tap)
      emit(host, 'card-tap', { pile: grip.pile, card: grip.card });
    else if (target) emit(host, 'card-drop', { card: grip.card, pile: target });
  }

  /** The accepting pile most covered by the card; failing that, a pile squarely hit, so that it can say why not. */
  private targetUnder({ pile, card, dx, dy }: Grip): PileId | undefined {
    const { layout } = this.host;
    if (!layout) return undefined;
    const home = cardBox(layout, pile, layout.piles[pile].cards.indexOf(card));
    const box = { ...home, x: home.x + dx, y: home.y + dy };
    const zone = (id: PileId): Box =>
      isTableau(id) ? { ...layout.piles[id], height: layout.foot - layout.piles[id].y } : layout.piles[id];
    const covered = (id: PileId): number => overlap(box, zone(id)) / (box.width * box.height);
    const byCover = PILES.filter((id) => covered(id) > 0).sort((a, b) => covered(b) - covered(a));
    const [most] = byCover;
    if (most === pile && covered(pile) > 0.8) return undefined;
    const targets = this.host.targetsOf(card);
    // Any foundation stands for the card's own.
    const accepting =
      byCover.find((id) => targets.includes(id)) ??
      (most && isFoundation(most) && !isFoundation(pile) ? most : undefined);
    return accepting ?? (most && most !== pile && covered(most) > 0.3 ? most : undefined);
  }
}
