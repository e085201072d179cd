import type { Move } from '../../engine/actions.ts';
import type { Position } from '../../engine/position.ts';
import { type Course, COURSES, type Principle } from '../../engine/principles.ts';
import { RULES } from '../../engine/rules.ts';
import { Planner } from '../grades/planning/planner.ts';
import { pupilsStyle } from '../grades/planning/style.ts';
import { seededRandom } from '../random.ts';
import { CountingPupil } from './counting-pupil.ts';

/** A deal as it is played by a simulated pupil, who has had all of a course's lessons or only some. */
export function pupilsGame(
  course: Course,
  start: Position,
  lessons: readonly Principle[] = COURSES[course],
): { won: boolean; moves: Move[] } {
  const pupil =
    course === 'medium'
      ? new CountingPupil(start, lessons)
      : new Planner(RULES.superior, start, pupilsStyle(lessons));
  const moves = (pupil.board.log = []);
  // A pupil overlooks nothing, so the seed changes no move.
  return { won: pupil.wins(seededRandom(1)), moves };
}
