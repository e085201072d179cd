import { dealPosition } from '../engine/deal.ts';
import { Game } from '../engine/game.ts';
import { rulesOf } from '../engine/house-rules.ts';
import { Adviser } from './adviser/adviser.ts';
import { appraise, weighLastStep } from './review/appraise.ts';
import { explainLine } from './adviser/explain.ts';
import { autoplayedScore } from './adviser/autoplay.ts';
import { wayIn } from './course/way.ts';
import { findGraded } from './grades/find.ts';
import type { Answer, Question, Solution } from './messages.ts';
import { Solver } from './search/solver.ts';

const POSITIONS_AT_A_GLANCE = 20_000;

/** One for all questions, so that a plan is made once however many of its moves are asked for. */
const adviser = new Adviser();

function* solving({ rules, position, ms }: Question<'solve'>): Generator<void, Solution> {
  const solver = new Solver(rulesOf(rules), position);
  for (let spent = 0; spent < ms; yield) {
    const start = performance.now();
    if (solver.step()) break;
    spent += performance.now() - start;
  }
  return solver.solution();
}

function* explaining({ table, line }: Question<'explain'>): Generator<void, Answer<'explain'>> {
  yield;
  return explainLine(table, line);
}

function* finding({ rules, grade, from, reach }: Question<'find'>): Generator<void, Answer<'find'>> {
  return { deal: yield* findGraded(rulesOf(rules), grade, from, reach) };
}

function* sampling({ rules: id, deals }: Question<'sample'>): Generator<void, Answer<'sample'>> {
  const rules = rulesOf(id);
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= deals; deal++) {
    const solver = new Solver(rules, dealPosition(rules, deal));
    do yield;
    while (!solver.step() && solver.positions < POSITIONS_AT_A_GLANCE);
    counts[solver.verdict]++;
  }
  return counts;
}

/** The work that answers a question, in slices. */
export function answering(question: Question): Generator<void, Answer> {
  switch (question.kind) {
    case 'solve':
      return solving(question);
    case 'advise':
      return adviser.think(question.seen);
    case 'explain':
      return explaining(question);
    case 'appraise':
      return appraise(question.record);
    case 'weigh':
      return weighLastStep(question.record, adviser);
    case 'way':
      return wayIn(question.record, question.left, question.since);
    case 'autoplay':
      return autoplayedScore(new Game(question.rules, question.deal), adviser);
    case 'find':
      return finding(question);
    case 'sample':
      return sampling(question);
  }
}
