// Which searches suit which rules.
import type { Position } from '../../engine/position.ts';
import type { NamedRulesId, Rules } from '../../engine/rules.ts';
import { nearestIn } from '../nearest-rules.ts';
import { DistanceGuide, type Weights } from './guides/distance-guide.ts';
import DISTANCE from './guides/distance-weights.json' with { type: 'json' };
import { OnePassGuide } from './guides/one-pass-guide.ts';
import ONE_PASS from './guides/one-pass-weights.json' with { type: 'json' };
import { LossProver } from './loss-prover.ts';
import { realBoard, SearchBoard } from './search-board.ts';
import { WinFinder } from './win-finder.ts';

const FINDER_NODES = { first: 20_000, most: 200_000 };
/** The work spent on a proof for each unit spent on a win, set by which of the two each rule set tends to need. */
const PROOF_SHARE: Record<NamedRulesId, number> = {
  easy: 4,
  medium: 8,
  hard: 8,
  superior: 1,
  storehouse: 1,
  rainbow: 1,
  rush: 12,
  chameleon: 8,
  acme: 1,
  eagle: 1,
  strict: 4,
};

export function proofShare(rules: Rules): number {
  const nearest = nearestIn(PROOF_SHARE, rules);
  // It is building in any suit, and not the one pass, that makes Rainbow's proofs long.
  return PROOF_SHARE[nearest === 'rainbow' && rules.build !== 'any' ? 'hard' : nearest];
}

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

export function newProver(rules: Rules, position: Position): LossProver {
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

export function newFinder(rules: Rules, position: Position, attempt: number): WinFinder {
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
