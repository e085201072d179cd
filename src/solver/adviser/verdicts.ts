import { type Position, positionKey } from '../../engine/position.ts';
import type { Verdict } from '../../engine/room.ts';
import type { Rules } from '../../engine/rules.ts';
import { shortened, type Stride } from '../search/full-line.ts';
import { Solver } from '../search/solver.ts';
import { Recent } from './recent.ts';
import { withoutFreeTurns } from './seen-board.ts';

/** The most positions that the solver is given: for a gain, for a hint, and for a review, which can take its time. */
export const PATIENCE = { quick: 12_000, usual: 400_000, great: 2_000_000 };

interface Finding {
  readonly verdict: Verdict;
  readonly positions: number;
  /** Shortening takes longer than most searches, so it waits until the win is asked for. */
  readonly roughWin?: readonly Stride[];
  win?: readonly Stride[];
}

/** The solver's word on positions that hide nothing. What it remembers saves work, and changes no answer. */
export class Verdicts {
  private readonly findings = new Recent<Finding>(500);
  private readonly patience: number;

  constructor(patience: number) {
    this.patience = patience;
  }

  *of(rules: Rules, position: Position, patience = this.patience): Generator<void, Verdict> {
    const { verdict, positions } = yield* this.find(rules, position, patience);
    return positions < patience ? verdict : 'unknown';
  }

  /** The card moves that win a position, if a win is found. */
  *win(rules: Rules, position: Position): Generator<void, readonly Stride[] | undefined> {
    const finding = yield* this.find(rules, position, this.patience);
    if (finding.roughWin)
      finding.win ??= shortened(rules, withoutFreeTurns(rules, position), finding.roughWin);
    return finding.win;
  }

  private *find(rules: Rules, position: Position, patience: number): Generator<void, Finding> {
    const key = keyOf(rules, position);
    const known = this.findings.get(key);
    if (known && (known.verdict !== 'unknown' || known.positions >= patience)) return known;
    const solver = new Solver(rules, withoutFreeTurns(rules, position));
    // The count is taken before each slice, so that a verdict counts for any patience that would have reached it.
    let positions = 0;
    while (positions < patience && !solver.step()) {
      positions = solver.positions;
      yield;
    }
    const { verdict } = solver;
    return this.findings.set(key, {
      verdict,
      positions,
      roughWin: verdict === 'winnable' ? solver.roughLine() : undefined,
    });
  }
}

const keyOf = (rules: Rules, position: Position): string =>
  `${rules.id} ${position.base} ${position.reserve.join('')} ${positionKey(withoutFreeTurns(rules, position), rules.passes)}`;
