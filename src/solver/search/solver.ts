import { isWon, type Position } from '../../engine/position.ts';
import type { NamedRulesId, Rules } from '../../engine/rules.ts';
import type { Solution, Verdict } from '../messages.ts';
import { nearestIn } from '../nearest-rules.ts';
import { shortened, type Stride, withTurns } from './full-line.ts';
import { DistanceGuide, type Weights } from './guides/distance-guide.ts';
import DISTANCE from './guides/distance-weights.json' with { type: 'json' };
import { OnePassGuide } from './guides/one-pass-guide.ts';
import ONE_PASS from './guides/one-pass-weights.json' with { type: 'json' };
import { LossProver } from './loss-prover.ts';
import { realBoard, SearchBoard } from './search-board.ts';
import { WinFinder } from './win-finder.ts';

/** Positions searched between pauses: about a millisecond's work. */
const SLICE = 1000;
/** Most wins are found within this many positions, so the search for a proof starts only then. */
const HEAD_START = 3000;
const FINDER_NODES = { first: 20_000, most: 200_000 };
/** The work spent on a proof for each unit spent on a win, set by which of the two each rule set tends to need. */
const PROOF_SHARE: Record<NamedRulesId, number> = {
  easy: 4,
  medium: 8,
  hard: 8,
  superior: 1,
  storehouse: 1,
  rainbow: 0.1,
  rush: 1,
  chameleon: 1,
  acme: 1,
  eagle: 1,
  strict: 4,
};

/**
 * The easier games that help to prove a loss: how much of the talon's front each keeps, and the patience before it.
 * Most of Medium's time goes on easier games with a base card under a long pile, which `isDeadlocked` cannot rule
 * out. More or other easier games did not help there, and nor did ordering moves by earlier wins.
 */
const EASIER = {
  usual: { fronts: [21, 12, 3], patience: [20, 0, 0] },
  // These games cannot use `SearchBoard.anyRun`, so they save less.
  anyRun: { fronts: [18, 6], patience: [100, 10] },
  allAtHand: { fronts: [0], patience: [300] },
  none: { fronts: [], patience: [] },
};

function easierGames({ turn, passes, build, runs }: Rules): { fronts: number[]; patience: number[] } {
  if (passes === Infinity) return turn === 1 ? EASIER.none : runs === 'any' ? EASIER.anyRun : EASIER.usual;
  // Several passes of one card come close to having every card at hand. With fewer chances than that, easier games
  // are so seldom lost that they cost more than they save.
  return turn === 1 && passes > 1 && build === 'alternate' ? EASIER.allAtHand : EASIER.none;
}

function newProver(rules: Rules, position: Position): LossProver {
  const { fronts, patience } = easierGames(rules);
  const easier = fronts
    .filter((front) => front < position.waste.length + position.stock.length)
    .map((front) => new SearchBoard(rules, position, front));
  return new LossProver(
    [realBoard(rules, position), ...easier],
    patience.slice(fronts.length - easier.length),
  );
}

/** A weight as it was tuned at first; after that, a different variation on it for each attempt. */
const varied = (weight: number, index: number, attempt: number, most = 2): number =>
  weight * most ** Math.sin(attempt * (index + 1) * 2.4);

function newFinder(rules: Rules, position: Position, attempt: number): WinFinder {
  const board = realBoard(rules, position);
  // The distance guide's first attempt stays, as it finds the easy wins sooner and by shorter lines.
  if (rules.build === 'any' && rules.passes === 1 && attempt % 4 !== 0) {
    const weights = ONE_PASS[nearestIn(ONE_PASS, rules)].values.map((weight, index) =>
      varied(weight, index, attempt - 1, 1.4),
    );
    return new WinFinder(
      board,
      new OnePassGuide(weights, rules.layout),
      FINDER_NODES.most,
      attempt % 4 !== 3,
    );
  }
  const weights: Weights = { ...DISTANCE[nearestIn(DISTANCE, rules)].values };
  (Object.keys(weights) as (keyof Weights)[]).forEach((name, index) => {
    weights[name] = varied(weights[name], index, attempt);
  });
  const nodes = Math.min(FINDER_NODES.most, FINDER_NODES.first * 1.5 ** attempt);
  return new WinFinder(board, new DistanceGuide(weights), nodes, attempt % 3 !== 2);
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
  private attempt = 0;
  private best = { home: 0, line: [] as Stride[] };

  constructor(rules: Rules, position: Position) {
    this.rules = rules;
    this.position = position;
    const nearest = nearestIn(PROOF_SHARE, rules);
    // It is building in any suit, and not the one pass, that puts Rainbow's proofs out of reach: its losses come from
    // the order of the waste, which easier games give away, and its piles hold too much to overflow.
    this.proofShare = PROOF_SHARE[nearest === 'rainbow' && rules.build !== 'any' ? 'hard' : nearest];
    this.finder = newFinder(rules, position, 0);
    if (isWon(position)) this.verdict = 'winnable';
  }

  /** Works for a moment, and says whether the verdict is in. */
  step(): boolean {
    if (this.verdict === 'unknown') this.find();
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
    const prover = (this.prover ??= newProver(this.rules, this.position));
    const before = prover.positions;
    const outcome = prover.run(SLICE * this.proofShare);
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
