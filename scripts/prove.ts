import { dealPosition } from '../src/engine/deal.ts';
import { applyLine } from '../src/engine/moves.ts';
import { isWon } from '../src/engine/position.ts';
import type { Rules } from '../src/engine/rules.ts';
import { Solver } from '../src/solver/solve.ts';

/** Small enough that a hint finds the same win in a moment on a phone. */
const MOST_POSITIONS = 60_000;

/** Whether a deal has a win that the solver finds soon and the engine replays. */
export function isProvedWinnable(rules: Rules, deal: number): boolean {
  const start = dealPosition(rules, deal);
  const solver = new Solver(rules, start);
  while (!solver.step() && solver.positions < MOST_POSITIONS);
  const end = solver.verdict === 'winnable' ? applyLine(rules, start, solver.solution().line) : undefined;
  return end !== undefined && isWon(end);
}
