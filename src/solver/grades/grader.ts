import { dealPosition } from '../../engine/deal.ts';
import type { Grade } from '../../engine/grades.ts';
import type { Rules } from '../../engine/rules.ts';
import { seededRandom } from '../random.ts';
import { hasProvedWin } from '../search/proved-win.ts';
import { type Grading, gradingOf, type Players } from './grading.ts';

/** Tries stop once the wins are this many standard errors from the share in question. */
const CLEAR = 3;
const MOST_POSITIONS = { usual: 3_000_000, anySuit: 1_500_000, seldomWon: 100_000 };

/**
 * A loss that cannot be proved costs the whole budget, and there are many with one pass in any suit. On three piles,
 * several lie between one win and the next. A win not found in time leaves its deal with no grade.
 */
function budgetFor({ passes, build, layout }: Rules): number {
  if (passes > 1 || build !== 'any') return MOST_POSITIONS.usual;
  return layout.piles < 4 ? MOST_POSITIONS.seldomWon : MOST_POSITIONS.anySuit;
}

/** Grades the deals of one rule set. Its generators yield every few milliseconds. */
export class Grader {
  private readonly rules: Rules;
  private readonly grading: Grading;
  private readonly mostPositions: number;
  private tries = 0;

  /** With fewer positions than the usual it passes over some tough deals, and is never wrong about the others. */
  constructor(rules: Rules, mostPositions = budgetFor(rules)) {
    this.rules = rules;
    this.grading = gradingOf(rules);
    this.mostPositions = mostPositions;
  }

  /** A deal has at most one grade. Only as much is worked out as the grade asked about needs. */
  *has(deal: number, grade: Grade): Generator<void, boolean> {
    const start = dealPosition(this.rules, deal);
    const players = new this.grading.Players(this.rules, start);
    const { gentle, moderate } = this.grading.leastShare;
    const reaches = (share: number): Generator<void, boolean> => this.reaches(players, share, deal);
    if (grade === 'gentle') return yield* reaches(gentle);
    if (grade === 'moderate') return !(yield* reaches(gentle)) && (yield* reaches(moderate));
    // The lower share is the quicker to grant.
    if ((yield* reaches(moderate)) || (yield* reaches(gentle))) return false;
    return yield* hasProvedWin(this.rules, start, this.mostPositions);
  }

  private *reaches(players: Players, share: number, seed: number): Generator<void, boolean> {
    const { least, most, aSlice } = this.grading.tries;
    const random = seededRandom(seed);
    for (let tries = 1, wins = 0; ; tries++) {
      if (players.wins(random)) wins++;
      if (++this.tries % aSlice === 0) yield;
      const lead = wins - share * tries;
      const isClear = lead * lead > CLEAR * CLEAR * share * (1 - share) * tries;
      if (tries === most || (isClear && (lead < 0 || tries >= least))) return lead >= 0;
    }
  }
}
