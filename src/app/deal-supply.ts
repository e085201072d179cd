import { isDealNumber, MAX_DEAL } from '../engine/deal.ts';
import { PLAYER_RULES, type PlayerRulesId } from '../engine/rules.ts';
import type { Archive } from './archive.ts';
import STARTERS from './starter-deals.json' with { type: 'json' };

const randomBelow = (limit: number): number => crypto.getRandomValues(new Uint32Array(1))[0] % limit;
export const randomDeal = (): number => 1 + randomBelow(MAX_DEAL);

/** Deals proved winnable, ready with no wait: a stored queue for each rule set, and a shipped list behind it. */
export class DealSupply {
  private readonly archive: Archive;
  private readonly queues = new Map(PLAYER_RULES.map((rules) => [rules, [] as number[]]));
  private readonly taken = new Set<number>();
  private starter = randomBelow(1000);
  private loaded = false;

  constructor(archive: Archive) {
    this.archive = archive;
  }

  /** Takes up the stored queues, from which another tab may have dealt. */
  async load(): Promise<void> {
    await this.archive.flush();
    const stored = Object(await this.archive.recall('winnable')) as Partial<Record<string, unknown>>;
    for (const rules of PLAYER_RULES) {
      const queue = stored[rules];
      if (Array.isArray(queue))
        this.queues.set(
          rules,
          queue.filter(isDealNumber).filter((deal) => !this.taken.has(deal)),
        );
    }
    this.loaded = true;
  }

  count(rules: PlayerRulesId): number {
    return this.queues.get(rules)?.length ?? 0;
  }

  add(rules: PlayerRulesId, deal: number): void {
    this.queues.get(rules)?.push(deal);
    this.store();
  }

  take(rules: PlayerRulesId): number {
    const deal = this.queues.get(rules)?.shift();
    if (deal === undefined) return STARTERS[rules][this.starter++ % STARTERS[rules].length];
    this.taken.add(deal);
    this.store();
    return deal;
  }

  private store(): void {
    if (this.loaded) this.archive.keep('winnable', Object.fromEntries(this.queues));
  }
}
