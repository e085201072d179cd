import { HOME, hold, type Offset, prefersStillness } from './flights.ts';

/** The time in which a card makes up most of its lag behind the one that it lies on. */
const LAG_MS = { run: 9, swing: 70 };
/** Degrees for each pixel of swing, and at most. */
const TILT = { perPixel: 0.11, most: 6 };

const towards = (from: number, to: number, ms: number, lag: number): number =>
  Math.abs(to - from) < 0.3 ? to : to + (from - to) * Math.exp(-ms / lag);

/** Cards in the hand. The first keeps exactly to the pointer, the rest trail a little, and all swing as they are moved. */
export class CarriedRun {
  #target = HOME;
  #offsets: Offset[];
  /** Follows the pointer slowly. How far it is behind is the swing. */
  #anchor = 0;
  #frame = 0;
  #lastTime = 0;

  constructor(readonly elements: readonly HTMLElement[]) {
    this.#offsets = elements.map(() => HOME);
  }

  /** With `atOnce`, for a change that is the table's and not the hand's, nothing trails. */
  moveTo(target: Offset, atOnce = prefersStillness()): void {
    this.#target = target;
    if (atOnce) {
      this.#anchor = target.x;
      this.#offsets.fill(target);
      this.elements.forEach((element) => hold(element, target));
    } else if (!this.#frame) {
      this.#lastTime = performance.now() - 16;
      this.#frame = requestAnimationFrame(this.#step);
    }
  }

  /** Leaves the cards where they are. */
  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  readonly #step = (time: number): void => {
    const [target, ms] = [this.#target, Math.max(1, time - this.#lastTime)];
    this.#lastTime = time;
    this.#anchor = towards(this.#anchor, target.x, ms, LAG_MS.swing);
    const tilt = Math.max(-TILT.most, Math.min(TILT.most, (target.x - this.#anchor) * TILT.perPixel));
    // Only sideways, as a card that trailed upwards would cover the index of the last.
    let x = target.x;
    this.#offsets = this.#offsets.map((last, index) => {
      if (index > 0) x = towards(last.x, x, ms, LAG_MS.run);
      return { x, y: target.y, tilt };
    });
    this.elements.forEach((element, index) => hold(element, this.#offsets[index]));
    this.#frame = tilt !== 0 || x !== target.x ? requestAnimationFrame(this.#step) : 0;
  };
}
