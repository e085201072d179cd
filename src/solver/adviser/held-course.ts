import { isAutomatic } from '../../engine/actions.ts';
import { type Position, positionKey } from '../../engine/position.ts';
import { laidOpen, type Seen, type Table } from '../../engine/seen.ts';
import type { Course, Courses } from './courses.ts';
import { Rehearsal } from './rehearsal.ts';
import { stagesLeft } from './stages.ts';

/** No course has as many moves. */
const LONGEST = 500;

/** The table at the landmark, and after each move since. */
function tablesSince({ rules, landmark, movesSince, safeCards }: Seen): Table[] {
  const game = new Rehearsal({ rules, safeCards, ...landmark });
  const now = (): Table => ({ rules, position: game.position, takenBack: game.takenBack, safeCards });
  const tables = [now()];
  for (const move of movesSince) {
    game.note(move);
    tables.push(now());
  }
  return tables;
}

/** The first table from which a course may have led here. None goes past the end of a stage, or round in a circle. */
function earliestStart(tables: readonly Table[]): number {
  const { rules, position } = tables[tables.length - 1];
  // Once round the stock is a circle, unless the next pass is of another kind.
  const passes = rules.turnShrinks ? rules.passes : Infinity;
  const hasStages = laidOpen(position) !== undefined;
  const met = new Set<string>();
  for (let at = tables.length - 1; at >= 0; at--) {
    const table = tables[at];
    const key = `${positionKey(table.position as Position, passes)} ${table.takenBack.join()}`;
    const isEarlierStage = hasStages && stagesLeft(table.position) > stagesLeft(position);
    if (isEarlierStage || met.has(key) || met.size === LONGEST) return at + 1;
    met.add(key);
  }
  return 0;
}

/**
 * The course to go on with, and how many of its moves have been played. It is the earliest that the player has kept
 * to, so a plan holds for as long as it is followed, wherever it was first asked for.
 */
export function* heldCourse(seen: Seen, courses: Courses): Generator<void, { course: Course; done: number }> {
  const tables = tablesSince(seen);
  for (let at = earliestStart(tables); ;) {
    const played = seen.movesSince.slice(at);
    const isMidStep = played.length > 0 && isAutomatic(played[0]);
    const course = isMidStep ? undefined : yield* courses.from(tables[at], played);
    const length = course?.plan.moves.length ?? 0;
    if (course && (played.length < length || played.length === 0)) return { course, done: played.length };
    at += Math.max(1, length);
  }
}
