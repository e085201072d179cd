import type { Move } from '../../engine/actions.ts';
import type { Outlook } from '../../engine/advice.ts';
import { isWon } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type Table } from '../../engine/seen.ts';
import { withFewestTurns } from './fewest-turns.ts';
import { chanceOf, type Model } from './network/model.ts';
import { findRivals, only, type Rivals } from './plan.ts';
import { Recent } from './recent.ts';
import { agree, Rehearsal } from './rehearsal.ts';
import { SeenBoard, withoutFreeTurns } from './seen-board.ts';
import { Stages, stagesLeft } from './stages.ts';
import { Verdicts } from './verdicts.ts';

/** What to play from a position, up to the next unseen card or the end of a stage. */
export interface Course {
  readonly plan: Rehearsal;
  readonly chance: number;
  readonly outlook: Outlook;
}

/** The most that is claimed for a win that has been found, but may not be found again or may not fit in the record. */
export const ALL_BUT_SURE = 0.99;

function rehearsed(table: Table, steps: readonly number[]): Rehearsal {
  const { rules, position } = table;
  const plan = new Rehearsal(table);
  const left = laidOpen(position) ? stagesLeft(position) : 0;
  const isStageOver = (): boolean => stagesLeft(plan.position) < left;
  plan.follow(new SeenBoard(rules, position).strides(withFewestTurns(rules, position, steps)), isStageOver);
  return plan;
}

/** Makes courses. What it remembers saves work, and changes no answer. */
export class Courses {
  /** How many it has made. */
  count = 0;
  readonly verdicts: Verdicts;
  private readonly work: number;
  private readonly modelFor: (rules: Rules) => Model;
  /** For each table, its course, or else some moves that are known to leave it. */
  private readonly known = new Recent<Course | { left: readonly Move[] }>(600);
  private readonly rivals = new Recent<Rivals>(4);

  constructor(work: number, patience: number, modelFor: (rules: Rules) => Model) {
    this.verdicts = new Verdicts(patience);
    this.work = work;
    this.modelFor = modelFor;
  }

  /** The course from a table, unless some moves already `played` from there have left it. That is far less work to find out. */
  *from(table: Table, played: readonly Move[]): Generator<void, Course | undefined> {
    const { rules, position, takenBack, safeCards } = table;
    const key = JSON.stringify([rules.id, position, takenBack, safeCards]);
    let known = this.known.get(key);
    if (!known || ('left' in known && !(known.left.length <= played.length && agree(known.left, played)))) {
      known = this.known.set(
        key,
        (yield* this.make({ rules, position, takenBack, safeCards }, played)) ?? { left: played },
      );
      if ('plan' in known) this.count++;
    }
    return 'plan' in known && agree(known.plan.moves, played) ? known : undefined;
  }

  /** The moves of all the stages that follow a sure course. */
  *after({ plan, outlook }: Course): Generator<void, Move[]> {
    if (outlook !== 'sure' || plan.isWaiting || isWon(plan.position)) return [];
    const next = yield* this.from(plan, []);
    return next ? [...next.plan.moves, ...(yield* this.after(next))] : [];
  }

  private *make(table: Table, played: readonly Move[]): Generator<void, Course | undefined> {
    const { rules } = table;
    const position = laidOpen(table.position);
    if (!position) return yield* this.estimated(table, played);
    const verdict = yield* this.verdicts.of(rules, position);
    const stages = new Stages(this.verdicts, this.modelFor(rules).network);
    const stage = verdict === 'winnable' && (yield* stages.next({ ...table, position }, played));
    if (stage) {
      // A last unseen card is planned for, but not named before it shows.
      const plan = new Rehearsal(table);
      for (const move of stage.moves) if (!plan.isWaiting) plan.note(move);
      if (!agree(plan.moves, played)) return undefined;
      const isSure = (yield* this.verdicts.of(rules, stage.positions[plan.moves.length])) === 'winnable';
      return isSure ? { plan, chance: 1, outlook: 'sure' } : { plan, chance: ALL_BUT_SURE, outlook: 'open' };
    }
    const course = yield* this.estimated(table, played);
    if (verdict === 'unwinnable') return course && { ...course, chance: 0, outlook: 'lost' };
    return course && { ...course, outlook: 'unknown' };
  }

  private *estimated(table: Table, played: readonly Move[]): Generator<void, Course | undefined> {
    const { rules } = table;
    const { network, calibration } = this.modelFor(rules);
    const position = withoutFreeTurns(rules, table.position);
    const key = JSON.stringify([rules.id, position]);
    const rivals =
      this.rivals.get(key) ?? this.rivals.set(key, yield* findRivals(rules, position, network, this.work));
    if (played.length > 0 && !rivals.lines.some((steps) => agree(rehearsed(table, steps).moves, played)))
      return undefined;
    // Choosing cannot be taken up again if it is dropped.
    this.rivals.delete(key);
    const chosen = yield* rivals.choose();
    this.rivals.set(key, only(chosen));
    const { steps, worth, outlook } = chosen;
    return {
      plan: rehearsed(table, steps),
      chance: outlook === 'lost' ? 0 : chanceOf(worth, calibration),
      outlook,
    };
  }
}
