import { css, type CSSResultGroup, LitElement } from 'lit';
import type { CardTable } from './card-table.ts';
import type { Layout } from './layout.ts';
import { boxOf, harmAt, placeMessage, type Subject, type Surroundings } from './message-place.ts';
import type { Box } from './plans.ts';

/** A message points at a card that is no further off than this, and from no nearer its corner. */
const POINTER = { reach: 18, inset: 16 };

/** Large text is not squeezed into a column. */
const widthWithin = (limit: number): string => `max(${limit}px, min(9rem, 100% - 10px))`;

/** Where on a message's edge a pointer to the subject goes, if that is just beside it. */
function pointerTo(subject: Box, { x, y, width, height }: Box): string | undefined {
  const [across, down] = [subject.x + subject.width / 2 - x, subject.y + subject.height / 2 - y];
  const isWithin = (at: number, size: number): boolean => at > POINTER.inset && at < size - POINTER.inset;
  const isNear = (gap: number): boolean => gap > 4 && gap < POINTER.reach;
  const at = (left: number, top: number, turn: number): string =>
    `left:${left}px;top:${top}px;rotate:${turn}deg`;
  if (isWithin(across, width) && isNear(y - subject.y - subject.height)) return at(across, 0.5, 45);
  if (isWithin(across, width) && isNear(subject.y - y - height)) return at(across, height - 0.5, 225);
  if (isWithin(down, height) && isNear(x - subject.x - subject.width)) return at(0.5, down, 315);
  if (isWithin(down, height) && isNear(subject.x - x - width)) return at(width - 0.5, down, 135);
  return undefined;
}

/**
 * Finds its own place on the `card-table` that it is in, and points with any `i` that it draws. It stays put, so that no
 * button moves, until a card needs the place.
 */
export abstract class TableMessage extends LitElement {
  /** The words and the subject that it was placed for. */
  #saying?: string;
  #placed?: { box: Box; layout: Layout; harm: number };

  static styles: CSSResultGroup = css`
    :host {
      position: absolute;
      z-index: 4;
      display: flex;
      width: max-content;
      max-height: 100%;
    }
    i {
      position: absolute;
      width: 9px;
      height: 9px;
      border: solid var(--brass);
      border-width: 1px 0 0 1px;
      background: var(--plaque-light);
      translate: -50% -50%;
    }
  `;

  get #table(): CardTable {
    return this.parentElement as CardTable;
  }

  /** Nothing while there is no message. */
  protected abstract get about(): readonly Subject[] | undefined;

  protected firstUpdated(): void {
    this.#table.addController({ hostUpdated: () => this.isUpdatePending || this.#keepClear() });
    document.fonts.addEventListener('loadingdone', () => this.#place());
  }

  protected updated(): void {
    const saying = `${this.about?.join()} ${this.shadowRoot?.textContent}`;
    if (saying !== this.#saying) this.#placed = undefined;
    this.#saying = saying;
    this.#keepClear();
  }

  get #surroundings(): Surroundings | undefined {
    const [{ layout, docked }, { about }] = [this.#table, this];
    return layout && about && { layout, about, isDocked: docked };
  }

  #keepClear(): void {
    const [around, placed] = [this.#surroundings, this.#placed];
    if (!around || placed?.layout === around.layout) return;
    const isSameTable =
      placed?.layout.width === around.layout.width && placed.layout.foot === around.layout.foot;
    if (isSameTable && harmAt(placed.box, around) <= placed.harm) this.#point(placed.box, around);
    else this.#place();
  }

  #place(): void {
    const around = this.#surroundings;
    if (!around) return;
    const box = placeMessage(around, (limit) => {
      this.style.maxWidth = widthWithin(limit);
      return { width: this.offsetWidth, height: this.offsetHeight };
    });
    this.style.cssText = `left:${box.x}px;top:${box.y}px;max-width:${widthWithin(box.limit)}`;
    this.#point(box, around);
  }

  #point(box: Box, around: Surroundings): void {
    const { layout, about } = around;
    const subject = about[0] && boxOf(about[0], layout);
    const pointer = this.renderRoot.querySelector('i');
    if (pointer) pointer.style.cssText = (subject && pointerTo(subject, box)) || 'display:none';
    this.#placed = { box, layout, harm: harmAt(box, around) };
  }
}
