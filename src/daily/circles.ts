// The limits, weeks and replies of circles, shared by the app and the server.
import { addDays, type Day } from './dates.ts';

export const MOST_MEMBERS = 200;
/** How many circles one player can start or join. */
export const MOST_CIRCLES = 20;

/** A circle's week runs from Monday to Sunday. */
export const mondayOf = (date: Day): Day => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

export interface Member {
  /** A membership's own: it tells nothing of the player, and is never used again. */
  readonly id: number;
  readonly name: string;
  readonly you: boolean;
  /** Both are null without an entry for the board's date. */
  readonly score: number | null;
  readonly actions: number | null;
  /** The count and the sum of their scores, from the Monday of that date's week up to the date. */
  readonly days: number;
  readonly total: number;
}

/** A circle on a date, as one of its members sees it. */
export interface CircleBoard {
  readonly id: string;
  readonly name: string;
  /** The member's own. Any member's leads to the circle. */
  readonly invitation: string;
  readonly date: Day;
  /** In the order in which they joined. The first is the founder. */
  readonly members: readonly Member[];
  /** Whether the date's entries are no longer kept. */
  readonly isPruned?: boolean;
}

/** All that an invitation shows to someone who has not joined. */
export interface CirclePreview {
  readonly name: string;
  readonly founder: string;
  readonly size: number;
  readonly isMember: boolean;
}
