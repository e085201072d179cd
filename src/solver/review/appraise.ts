// Goes through a game as it was played, and tells its mistakes from its bad luck.
import { byHand } from '../../engine/actions.ts';
import {
  type Appraisal,
  type BadLuck,
  type Doubt,
  type Fall,
  isTellingFall,
  isVisibleFall,
  type Mistake,
  type Weight,
} from '../../engine/appraisal.ts';
import { type Decision, decisionsIn, isReversible } from '../../engine/decisions.ts';
import { Game } from '../../engine/game.ts';
import { rulesOf } from '../../engine/house-rules.ts';
import type { GameRecord } from '../../engine/notation.ts';
import { fewestToWin, roomAfter } from '../../engine/room.ts';
import { laidOpen } from '../../engine/seen.ts';
import { isStuck } from '../../engine/stuck.ts';
import { Adviser } from '../adviser/adviser.ts';
import { PATIENCE, Verdicts } from '../adviser/verdicts.ts';
import { type Estimate, Estimates } from './estimates.ts';
import { gameUpTo, HintedPlay, wasAdvised } from './hinted.ts';
import { accountOf } from './mistake.ts';

/** A decision, with the chance before it, once it is made, and once its cards have shown. */
interface Step {
  readonly decision: Decision;
  readonly before: Estimate;
  readonly after: Estimate;
  readonly next: Estimate;
}

const largestFirst = (a: Fall, b: Fall): number => b.from - b.to - (a.from - a.to);

/** The last unseen card follows from all the others, so there is no luck in it. */
const hasLuck = ({ shown, before }: Decision): boolean => shown.length > 0 && !laidOpen(before);

const needsCare = ({ before, after, next }: Step): boolean =>
  isVisibleFall(before.chance, Math.min(after.chance, next.chance)) &&
  ![before, after, next].every(({ isCareful }) => isCareful);

/** How many steps came before the dead end at which a game stopped, or all of them if it stopped at none. */
function* stepsAlive({ rules, positions }: Game): Generator<void, { steps: number; isDeadEnd: boolean }> {
  let first = positions.length;
  for (; first > 0 && isStuck(rules, positions[first - 1]); yield) first--;
  return { steps: Math.min(first, positions.length - 1), isDeadEnd: first < positions.length };
}

class Appraiser {
  readonly mistakes: Mistake[] = [];
  readonly doubts: Doubt[] = [];
  readonly badLuck: BadLuck[] = [];
  private readonly record: GameRecord;
  private readonly hint = new Adviser();
  /** The same as Hint, but for positions that Hint's solver cannot decide in its time. */
  private readonly adviser: Adviser;

  constructor(record: GameRecord, adviser: Adviser) {
    this.record = record;
    this.adviser = adviser;
  }

  /** Steps are taken in order, as each may correct the estimate that the next starts from. */
  *judge(step: number, { decision, before, after, next }: Step, endsDead: boolean): Generator<void> {
    const from = before.chance;
    const isDeadEnd = endsDead && next.chance > 0;
    const outcome = (): number => (isDeadEnd ? 0 : next.chance);
    if (!before.isUndecided && isVisibleFall(from, after.chance)) {
      const isLuckWorse =
        !isTellingFall(from, after.chance) && after.chance - outcome() > from - after.chance;
      if (!isLuckWorse && (yield* this.blame({ step, from, to: after.chance }, decision))) return;
      // A sound move keeps the chance, so the fall was in the estimates. A proof stands.
      if (after.chance > 0) after.chance = from;
    }
    const shown = hasLuck(decision) ? decision.shown : [];
    if (isDeadEnd || isVisibleFall(from, outcome()))
      this.badLuck.push({ step, from, to: outcome(), shown, isDeadEnd });
  }

  private *blame(fall: Fall, decision: Decision): Generator<void, boolean> {
    const { adviser, record } = this;
    if (isReversible(rulesOf(record.rules), decision) || (yield* wasAdvised(this.hint, record, decision)))
      return false;
    if (isTellingFall(fall.from, fall.to)) {
      const account = yield* accountOf(adviser, record, decision, fall.to === 0);
      if (account) this.mistakes.push({ ...fall, ...account });
      return account !== undefined;
    }
    const better = yield* new HintedPlay(adviser, gameUpTo(record, decision.at)).next();
    if (!better || better.reason.move === byHand(decision.move)) return false;
    this.doubts.push({ ...fall, ...better });
    return true;
  }
}

export function* appraise(record: GameRecord): Generator<void, Appraisal> {
  const { decisions, last } = decisionsIn(record);
  const game = Game.replay(record);
  const { rules } = game;
  const adviser = new Adviser({ patience: PATIENCE.great });
  const estimates = new Estimates(rules, adviser.courses.verdicts);
  const positions = [...decisions.map(({ before }) => before), last];
  const alive = yield* stepsAlive(game);
  yield* estimates.prove(positions.slice(0, alive.steps + 1));

  const steps: Step[] = [];
  for (const [step, decision] of decisions.slice(0, alive.steps).entries()) {
    const [before, next] = [estimates.of(decision.before), estimates.of(positions[step + 1])];
    steps.push({ decision, before, after: hasLuck(decision) ? estimates.of(decision.after) : next, next });
    yield;
  }
  yield* estimates.refine(estimates.of(positions[alive.steps]));
  // Rough estimates find the suspects. A careful one may show up another beside it.
  const takeCare = function* ({ before, after, next }: Step): Generator<void> {
    for (const estimate of [before, after, next]) yield* estimates.refine(estimate);
  };
  for (let suspect; (suspect = steps.find(needsCare));) yield* takeCare(suspect);

  const appraiser = new Appraiser(record, adviser);
  const chances: number[] = [];
  for (const [step, judged] of steps.entries()) {
    if (needsCare(judged)) yield* takeCare(judged);
    chances.push(judged.before.chance);
    yield* appraiser.judge(step, judged, alive.isDeadEnd && step === steps.length - 1);
  }
  chances.push(alive.isDeadEnd ? 0 : estimates.of(last).chance);
  const actionsBefore = [
    ...decisions.map(({ at }) => at),
    record.actions.filter((action) => action !== 'e').length,
  ];
  return {
    chances: positions.map((position, index) =>
      fewestToWin(rules, position) > roomAfter(actionsBefore[index]) ? 0 : (chances.at(index) ?? 0),
    ),
    mistakes: appraiser.mistakes.sort(largestFirst),
    doubts: appraiser.doubts.sort(largestFirst),
    badLuck: appraiser.badLuck.sort(largestFirst),
    undecided: [...steps.map(({ before }) => before), estimates.of(positions[alive.steps])].flatMap(
      ({ isUndecided }, index) => (isUndecided ? [index] : []),
    ),
  };
}

/** A record's last step, by the chance that it left before any card that it turned up was seen. */
export function* weighLastStep(record: GameRecord, adviser: Adviser): Generator<void, Weight> {
  const { decisions, last } = decisionsIn(record);
  const decision = decisions.at(-1);
  const estimates = new Estimates(rulesOf(record.rules), new Verdicts(PATIENCE.great));
  const positions = [decision?.before ?? last, decision && hasLuck(decision) ? decision.after : last];
  yield* estimates.prove(positions);
  const [before, after] = positions.map((position) => estimates.of(position));
  for (const estimate of [before, after]) yield* estimates.refine(estimate);
  const isAdvised = !!decision && (yield* wasAdvised(adviser, record, decision));
  return { from: before.chance, chance: after.isUndecided ? undefined : after.chance, isAdvised };
}
