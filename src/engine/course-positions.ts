// The positions of the courses, which `scripts/course/make.ts` has mined from real deals.
import type { CardMove, Move } from './actions.ts';
import MEDIUM from './courses/medium.json' with { type: 'json' };
import SUPERIOR from './courses/superior.json' with { type: 'json' };
import type { Principle } from './principles.ts';

/** Its task is to bring the reserve down as far as the answer does. After the trap, that cannot be done. */
export interface CoursePosition {
  /** Up to the position. The whole stock has been seen in it. */
  readonly record: string;
  /** Moves, with spaces between. */
  readonly answer: string;
  readonly trap: CardMove;
}

/** A lesson's first is its example, and the rest run from easy to hard. */
export const POSITIONS = { ...MEDIUM, ...SUPERIOR } as Record<Principle, readonly CoursePosition[]>;

export const answerOf = ({ answer }: CoursePosition): Move[] => answer.split(' ') as Move[];
