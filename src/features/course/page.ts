import type { Stage } from '../../play/navigation/routes.ts';
import type { StageChoice } from '../../ui/kit/stage-choices.ts';
import type { Comment } from '../../ui/kit/stage-plaque.ts';
import type { Attempt } from './attempt.ts';

/** One position of a sitting: what is said of it, and what can be done next. A view that reads it follows it. */
export interface Page {
  readonly attempt: Attempt;
  readonly comment: Comment;
  readonly choices: readonly StageChoice[];
  readonly marks: Stage['marks'];
  /** Whether the cards are the player's to move. */
  readonly isPlayable: boolean;
}

/** Puts its position on the table. `onward` leaves the page. */
export type PageMaker = (onward: Required<Pick<StageChoice, 'label' | 'run'>>) => Page;
