import { MAX_DEAL } from '../engine/deal.ts';
import type { Grade } from '../engine/grades.ts';
import type { PlayerRulesId } from '../engine/rules.ts';
import STARTERS from './starter-deals.json' with { type: 'json' };

const randomBelow = (limit: number): number => crypto.getRandomValues(new Uint32Array(1))[0] % limit;
export const randomDeal = (): number => 1 + randomBelow(MAX_DEAL);

/** Deals proved winnable, ready with no wait. A shipped list stands behind whatever finds fresh ones. */
export class DealSupply {
  /** Set by whatever has a worker. It waits for a pause in play, and gives the next deal of a grade, if it finds one. */
  search?: (rules: PlayerRulesId, grade: Grade, from: number) => Promise<number | undefined>;
  private fresh?: (rules: PlayerRulesId) => number | undefined;
  private starter = randomBelow(1000);

  drawFrom(fresh: (rules: PlayerRulesId) => number | undefined): void {
    this.fresh = fresh;
  }

  take(rules: PlayerRulesId): number {
    return this.fresh?.(rules) ?? STARTERS[rules][this.starter++ % STARTERS[rules].length];
  }
}
