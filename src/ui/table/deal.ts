// A deal that can be seen: each card slides face down from the stock, and is turned up where it stops.
import { isFoundation } from '../../engine/position.ts';
import { PlayingCard } from '../card/playing-card.ts';
import type { PileElement } from '../piles/pile-element.ts';
import { SLIDE, TIMING } from '../theme/timing.ts';
import { HOME, land, moved, type Offset, openOut } from './flights.ts';
import { cardBox, type Layout } from './layout.ts';
import { between } from './motion.ts';

/** One card's slide, and each half of its turning over, as shares of the whole deal. */
const SHARE = { slide: 0.22, halfTurn: 0.07 };
/** So many backs stand for all the hidden cards of the reserve. */
const HEAP_BACKS = 3;

interface Dealt {
  readonly pile: PileElement;
  readonly place: Offset;
  /** None for a card that stays face down. */
  readonly face?: HTMLElement;
}

/** As a dealer would: the reserve, the base card, and then the tableau. */
function inOrder(piles: readonly PileElement[], layout: Layout): Dealt[] {
  const rank = ({ pile }: PileElement): number => (pile === 'reserve' ? 0 : isFoundation(pile) ? 1 : 2);
  return piles
    .filter(({ pile }) => pile !== 'stock')
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((pile) => [
      ...Array<Dealt>(pile.heap.length && HEAP_BACKS).fill({ pile, place: layout.piles[pile.pile] }),
      ...pile.cardElements.map((face, index) => ({ pile, face, place: cardBox(layout, pile.pile, index) })),
    ]);
}

/** The moments, as shares of the deal, at which one of `count` cards leaves the stock, stops, and is edge on. */
function timesOf(index: number, count: number): [leaves: number, stops: number, edgeOn: number] {
  const leaves = (index * (1 - SHARE.slide - 2 * SHARE.halfTurn)) / (count - 1);
  return [leaves, leaves + SHARE.slide, leaves + SHARE.slide + SHARE.halfTurn];
}

/** Plays from the moment that it is made. The compositor is given the whole of it, so a busy page cannot stall it. */
export class Deal {
  readonly #clock: Animation;
  readonly #flights: Animation[] = [];
  readonly #dealt: Dealt[];

  constructor(
    private readonly backs: HTMLElement,
    piles: readonly PileElement[],
    layout: Layout,
    private readonly ended: () => void,
  ) {
    const dealt = (this.#dealt = inOrder(piles, layout));
    dealt.forEach(({ pile, face }, index) => {
      const [, stops, edgeOn] = timesOf(index, dealt.length);
      if (face) openOut(face, TIMING.deal, edgeOn, Math.min(1, edgeOn + SHARE.halfTurn));
      else if (dealt[index - 1]?.pile !== pile)
        for (const part of pile.heap)
          this.#flights.push(part.animate({ opacity: [0, 0, 1, 1], offset: [0, stops, stops] }, TIMING.deal));
    });
    this.#clock = backs.animate(null, TIMING.deal);
    this.#clock.onfinish = (): void => this.complete();
    // The table is painted first, without the backs, as none has yet to leave the stock.
    this.#clock.ready.then(
      () =>
        dealt.forEach((one, index) => this.#slideBack(layout.piles.stock, one, timesOf(index, dealt.length))),
      () => undefined,
    );
  }

  complete(): void {
    for (const flight of [this.#clock, ...this.#flights]) flight.cancel();
    for (const { face } of this.#dealt) if (face) land(face);
    this.backs.replaceChildren();
    this.ended();
  }

  #slideBack(stock: Offset, { place, face }: Dealt, [leaves, stops, goes]: number[]): void {
    const turns = !!face;
    const back = this.backs.appendChild(new PlayingCard());
    back.style.translate = `${place.x}px ${place.y}px`;
    const start = moved(between(place, stock));
    const keyframes = [
      { offset: 0, transform: start, opacity: 0 },
      { offset: leaves, transform: start, opacity: 0 },
      { offset: leaves, transform: start, opacity: 1, easing: SLIDE },
      { offset: stops, transform: moved(HOME), opacity: 1, easing: 'ease-in' },
      { offset: goes, transform: moved(HOME, turns), opacity: turns ? 1 : 0 },
      { offset: 1, transform: moved(HOME, turns), opacity: 0 },
    ];
    const flight = back.animate(keyframes, { duration: TIMING.deal, fill: 'forwards' });
    flight.startTime = this.#clock.startTime;
    this.#flights.push(flight);
  }
}
