import { rankOf } from '../../engine/cards.ts';
import { isWon, type Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Solution, Verdict } from '../messages.ts';
import { canDeadlock } from './deadlock.ts';
import { shortened, type Stride, withTurns } from './full-line.ts';
import type { LossProver } from './loss-prover.ts';
import { newFinder, newProver, proofShare } from './searches.ts';
import type { WinFinder } from './win-finder.ts';

/** Positions searched between pauses: about a millisecond's work. */
const SLICE = 1000;
/** Most wins are found within this many positions, so the other searches start only then. */
const HEAD_START = 3000;
/** While the harder game is undecided: the proof's share of the work, and how long the finder stands aside. */
const MEANWHILE = { proofShare: 0.3, positions: 100_000 };

const harderRules = new WeakMap<Rules, Rules>();

/**
 * The same game, but that nothing sits on a base card. It is far smaller, most wins are in it, and a win there is a
 * win here. In suit there is little to save, and where a base card is easily uncovered the harder game is no smaller.
 */
function harderGame(rules: Rules, position: Position): Solver | undefined {
  const coversBase = position.tableau.some((pile) =>
    pile.slice(0, -1).some((card) => rankOf(card) === position.base),
  );
  if (!rules.buildOnBase || rules.build === 'suit' || !canDeadlock(rules) || coversBase) return undefined;
  if (!harderRules.has(rules)) harderRules.set(rules, { ...rules, buildOnBase: false });
  return new Solver(harderRules.get(rules) as Rules, position);
}

/**
 * Decides a position, a slice at a time. A best-first search for a win takes turns with a search for a proof of
 * loss. The caller decides when to stop.
 */
export class Solver {
  verdict: Verdict = 'unknown';
  positions = 0;
  private readonly rules: Rules;
  private readonly position: Position;
  private readonly proofShare: number;
  private finder: WinFinder;
  private prover?: LossProver;
  private harder?: Solver;
  private attempt = 0;
  private best = { home: 0, line: [] as Stride[] };

  constructor(rules: Rules, position: Position) {
    this.rules = rules;
    this.position = position;
    this.proofShare = proofShare(rules);
    this.finder = newFinder(rules, position, 0);
    if (isWon(position)) this.verdict = 'winnable';
  }

  /** Works for a moment, and says whether the verdict is in. */
  step(): boolean {
    if (this.verdict !== 'unknown') return true;
    if (this.harder) this.tryHarder(this.harder);
    const mustWait = this.harder && this.harder.positions < MEANWHILE.positions;
    if (this.verdict === 'unknown' && !mustWait) this.find();
    if (this.verdict === 'unknown' && this.positions > HEAD_START) this.prove();
    return this.verdict !== 'unknown';
  }

  /** The verdict so far, with a win, or else the best line met. */
  solution(): Solution {
    const { rules, position } = this;
    const line = withTurns(rules, position, shortened(rules, position, this.roughLine()));
    return { verdict: this.verdict, line, positions: this.positions };
  }

  /** The card moves of that line as they were found, needless ones and all. */
  roughLine(): Stride[] {
    this.keepBest();
    return this.best.line;
  }

  private keepBest(): void {
    if (this.finder.mostHome > this.best.home)
      this.best = { home: this.finder.mostHome, line: this.finder.bestLine() };
  }

  private tryHarder(harder: Solver): void {
    const before = harder.positions;
    const isDecided = harder.step();
    this.positions += harder.positions - before;
    if (!isDecided) return;
    this.harder = undefined;
    harder.keepBest();
    if (harder.best.home > this.best.home) this.best = harder.best;
    if (harder.verdict === 'winnable') this.verdict = 'winnable';
  }

  private find(): void {
    const before = this.finder.positions;
    const outcome = this.finder.run(SLICE);
    this.positions += this.finder.positions - before;
    if (outcome === 'won') this.verdict = 'winnable';
    if (outcome === 'lost') this.verdict = 'unwinnable';
    if (outcome !== 'spent') return;
    this.keepBest();
    this.finder = newFinder(this.rules, this.position, ++this.attempt);
  }

  private prove(): void {
    if (!this.prover) this.harder = harderGame(this.rules, this.position);
    const prover = (this.prover ??= newProver(this.rules, this.position));
    const before = prover.positions;
    const outcome = prover.run(SLICE * (this.harder ? MEANWHILE.proofShare : this.proofShare));
    this.positions += prover.positions - before;
    if (outcome === 'lost') this.verdict = 'unwinnable';
    if (outcome !== 'won') return;
    this.verdict = 'winnable';
    this.best = { home: 52, line: prover.bestLine() };
  }
}

export function solve(rules: Rules, position: Position, ms: number): Solution {
  const deadline = performance.now() + ms;
  const solver = new Solver(rules, position);
  while (!solver.step() && performance.now() < deadline);
  return solver.solution();
}
