// What one address may ask of the server.
import type { Novelty } from '../caller.ts';
import { Refused } from '../refused.ts';
import { Budgets } from './budgets.ts';

export interface LimitOptions {
  /** Requests a minute for each address; 0 for no limit. */
  readonly rateLimit: number;
  /** New players a day for each address, and as many new circles; 0 for no limit. */
  readonly allowance: number;
}

/** What one request costs its address, beyond being a request. */
export interface Bill {
  /** Throws a Refused if the body is large and the address is in debt, as it is while other large ones are checked. */
  addBytes(bytes: number): void;
  addActions(actions: number): void;
  addNovelty(novelty: Novelty): Refused | undefined;
  /** The request has failed, and added nothing. */
  refundNovelties(): void;
}

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000];
/** So much counts as one more request. An ordinary game costs nothing more, and the longest about 430 requests. */
const PRICE = { bytes: 1000, actions: 50, freeActions: 500 };

export class Limits {
  private readonly options: LimitOptions;
  private readonly requests: Budgets;
  private readonly novelties: Record<Novelty, Budgets>;

  constructor(options: LimitOptions) {
    this.options = options;
    this.requests = new Budgets(options.rateLimit, MINUTE_MS);
    this.novelties = {
      players: new Budgets(options.allowance, DAY_MS),
      circles: new Budgets(options.allowance, DAY_MS),
    };
  }

  /** Counts a request, or throws a Refused. */
  admit(address: string): Bill {
    const { requests, novelties } = this;
    const added: Novelty[] = [];
    this.require(address, 1);
    requests.spend(address, 1);
    return {
      addBytes: (bytes) => {
        if (bytes < PRICE.bytes) return;
        this.require(address, 0);
        requests.spend(address, Math.floor(bytes / PRICE.bytes));
      },
      addActions: (actions) =>
        requests.spend(address, Math.floor(Math.max(0, actions - PRICE.freeActions) / PRICE.actions)),
      addNovelty: (novelty) => {
        const wait = novelties[novelty].waitFor(address, 1);
        if (wait > 0) {
          const words = `This address has used its allowance of ${this.options.allowance} new ${novelty} a day`;
          return new Refused(429, 'allowance-used', words, wait);
        }
        novelties[novelty].spend(address, 1);
        added.push(novelty);
        return undefined;
      },
      refundNovelties: () => added.splice(0).forEach((novelty) => novelties[novelty].spend(address, -1)),
    };
  }

  private require(address: string, units: number): void {
    const wait = this.requests.waitFor(address, units);
    if (wait === 0) return;
    const words = `This address is over its limit of ${this.options.rateLimit} requests a minute, in which a large one counts as many`;
    throw new Refused(429, 'too-many', words, wait);
  }
}
