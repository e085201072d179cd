import { isCardMove, type Move } from '../../engine/actions.ts';
import { type Position, positionKey } from '../../engine/position.ts';
import type { Verdict } from '../../engine/room.ts';
import type { Rules } from '../../engine/rules.ts';
import { Solver } from '../search/solver.ts';
import { Recent } from './recent.ts';
import { withoutFreeTurns } from './seen-board.ts';

/** The most positions that the solver is given: for a gain, for a hint, and for a review, which can take its time. */
export const PATIENCE = { quick: 12_000, usual: 400_000, great: 2_000_000 };

interface Finding {
  readonly verdict: Verdict;
  readonly positions: number;
  /** The card moves of the win, once they have been asked for. */
  readonly win?: readonly Move[];
}

/** The solver's word on positions that hide nothing. What it remembers saves work, and changes no answer. */
export class Verdicts {
  private readonly findings = new Recent<Finding>(500);
  private readonly patience: number;

  constructor(patience: number) {
    this.patience = patience;
  }

  *of(rules: Rules, position: Position, patience = this.patience): Generator<void, Verdict> {
    const known = this.findings.get(keyOf(rules, position));
    const isEnough = known && (known.verdict !== 'unknown' || known.positions >= patience);
    const { verdict, positions } = isEnough ? known : yield* this.solve(rules, position, patience, false);
    return positions < patience ? verdict : 'unknown';
  }

  /** The card moves that win a position, if it is known to be winnable. */
  *win(rules: Rules, position: Position): Generator<void, readonly Move[] | undefined> {
    if ((yield* this.of(rules, position)) !== 'winnable') return undefined;
    const known = this.findings.get(keyOf(rules, position));
    return known?.win ?? (yield* this.solve(rules, position, this.patience, true)).win;
  }

  private *solve(
    rules: Rules,
    position: Position,
    patience: number,
    wantsWin: boolean,
  ): Generator<void, Finding> {
    const solver = new Solver(rules, withoutFreeTurns(rules, position));
    // The count is taken before each slice, so that a verdict counts for any patience that would have reached it.
    let positions = 0;
    while (positions < patience && !solver.step()) {
      positions = solver.positions;
      yield;
    }
    const win = wantsWin ? solver.solution().line.filter(isCardMove) : undefined;
    return this.findings.set(keyOf(rules, position), { verdict: solver.verdict, positions, win });
  }
}

const keyOf = (rules: Rules, position: Position): string =>
  `${rules.id} ${position.base} ${position.reserve.join('')} ${positionKey(withoutFreeTurns(rules, position), rules.passes)}`;
