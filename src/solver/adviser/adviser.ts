import { byHand } from '../../engine/actions.ts';
import type { Advice } from '../../engine/advice.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type Seen } from '../../engine/seen.ts';
import { finish } from '../slices.ts';
import { Courses } from './courses.ts';
import { reasonAt } from './explain.ts';
import { isLookFree, planLook } from './first-look.ts';
import { heldCourse } from './held-course.ts';
import { chanceOf, type Model, modelFor } from './network/model.ts';
import { USUAL_WORK } from './plan.ts';
import { Rehearsal } from './rehearsal.ts';
import { SeenBoard } from './seen-board.ts';
import { PATIENCE } from './verdicts.ts';
import { AMPLE, withinRoom } from './within-room.ts';

/**
 * Advises from what has been seen, and from nothing else. It keeps its last plans only to save making them again:
 * a new adviser gives the same advice.
 */
export class Adviser {
  readonly courses: Courses;
  private readonly modelFor: (rules: Rules) => Model;

  /** `work` is the boards scored for one plan. The chances are calibrated for the usual amount. */
  constructor({ work = USUAL_WORK, patience = PATIENCE.usual, model = modelFor } = {}) {
    this.courses = new Courses(work, patience, model);
    this.modelFor = model;
  }

  advise(seen: Seen): Advice {
    return finish(this.think(seen));
  }

  /** Works in slices, and may be dropped after any of them. The longest is one whole search: at worst, most of a plan. */
  *think(seen: Seen): Generator<void, Advice> {
    const { rules, status, room, position } = seen;
    if (status !== 'playing') return { chance: status === 'won' ? 1 : 0, reason: { code: status }, line: [] };
    if (room === 0) return { move: 'e', chance: 0, reason: { code: 'too-long' }, line: [] };
    const isLooking = rules.passes === Infinity && position.stock.includes(null);
    if (isLooking && (isLookFree(rules, position) || !laidOpen(position)))
      return withinRoom(this.look(seen), seen);
    const { course, done } = yield* heldCourse(seen, this.courses);
    const { plan, chance, outlook } = course;
    const line = plan.moves.slice(done);
    if (line.length === 0) return { move: 'e', chance: 0, reason: { code: 'nothing-to-gain' }, line };
    const later = room < AMPLE ? yield* this.courses.after(course) : [];
    const advice = { move: byHand(line[0]), chance, reason: reasonAt(plan, done, outlook), line };
    return withinRoom(advice, seen, [...line, ...later]);
  }

  private look(seen: Seen): Advice {
    const { rules, position } = seen;
    const { network, calibration } = this.modelFor(rules);
    const { steps, worth } = planLook(rules, position, network);
    const chance = chanceOf(worth, calibration);
    if (isLookFree(rules, position)) {
      const turns = Math.ceil(position.stock.length / rules.turn);
      return { move: 'd', chance, reason: { code: 'look', turns }, line: ['d'] };
    }
    const plan = new Rehearsal(seen);
    plan.note(new SeenBoard(rules, position).spell(steps).at(0) ?? 'd');
    return { move: plan.moves[0], chance, reason: reasonAt(plan, 0, 'open'), line: plan.moves };
  }
}
