import type { Card } from '../engine/cards.ts';
import type { PileId } from '../engine/position.ts';

/** What the elements say, and the detail that each event carries. */
export interface TableEvents {
  /** `press` is the pointer's coming down. */
  'card-tap': { pile: PileId; card: Card; press: PointerEvent };
  'card-drop': { card: Card; pile: PileId };
  /** The waste's card is being held, or looked at from a keyboard. With none, it has been let go. */
  'waste-held': { card?: Card };
  /** `at` is the time stamp of the tap or key. */
  'stock-turn': { at: number };
  /** A pile was pressed from a keyboard or a screen reader, so no one card is meant. */
  'pile-activate': { pile: PileId };
  /** The cards of a game are on the table. */
  'table-dealt': undefined;
  /** A part of a sheet has been drawn again, and may have dropped the control that had the focus. */
  'panel-drawn': undefined;
  /** How something went that a sheet began and did not outlast. The document hears it. */
  'sheet-outcome': string;
}

type Custom = { [Name in keyof TableEvents]: CustomEvent<TableEvents[Name]> };

declare global {
  /* eslint-disable @typescript-eslint/no-empty-object-type -- adds our events to the DOM's own */
  interface HTMLElementEventMap extends Custom {}
  interface DocumentEventMap extends Pick<Custom, 'sheet-outcome'> {}
}

export function emit<Name extends keyof TableEvents>(
  from: EventTarget,
  name: Name,
  detail: TableEvents[Name],
): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
