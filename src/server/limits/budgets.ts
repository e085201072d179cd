const SWEEP_MS = 60_000;

/**
 * So much to spend for each address, which comes back evenly over a period. An address is held in memory alone, and
 * only until its budget is whole again.
 */
export class Budgets {
  /** When each address's budget will be whole. */
  private readonly wholeAt = new Map<string, number>();
  private readonly periodMs: number;
  private readonly unitMs: number;
  private readonly now: () => number;
  private sweptAt = 0;

  /** A `size` of 0 is no limit. */
  constructor(size: number, periodMs: number, now = (): number => performance.now()) {
    this.periodMs = periodMs;
    this.unitMs = size === 0 ? 0 : periodMs / size;
    this.now = now;
  }

  /** The seconds until an address has so many units, and 0 if it has them now. */
  waitFor(address: string, units: number): number {
    const owedMs = (this.wholeAt.get(address) ?? 0) - this.now();
    return Math.max(0, Math.ceil((owedMs + units * this.unitMs - this.periodMs) / 1000));
  }

  /** It may leave the address in debt. Fewer than none are given back. */
  spend(address: string, units: number): void {
    if (this.unitMs === 0) return;
    const now = this.now();
    if (now - this.sweptAt > SWEEP_MS) this.sweep(now);
    this.wholeAt.set(address, Math.max(now, this.wholeAt.get(address) ?? 0) + units * this.unitMs);
  }

  private sweep(now: number): void {
    this.sweptAt = now;
    for (const [address, wholeAt] of this.wholeAt) if (wholeAt <= now) this.wholeAt.delete(address);
  }
}
