import { within } from './database.ts';

const WRITE_WAIT_MS = 5000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

/** Runs writes in order, holds those that fail in memory, and tries them again until they go through. */
export class WriteQueue {
  private readonly jobs = new Map<string, () => Promise<unknown>>();
  private readonly report: (fault?: unknown) => void;
  private closed = false;
  private running?: Promise<void>;
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = FIRST_RETRY_MS;

  /** `report` hears each fault, and hears nothing passed when all is written. */
  constructor(report: (fault?: unknown) => void) {
    this.report = report;
  }

  /** A job replaces any waiting one with the same key, and must be safe to run twice. */
  add(key: string, job: () => Promise<unknown>): void {
    if (this.closed) return;
    this.jobs.delete(key);
    this.jobs.set(key, job);
    void this.flush();
  }

  /** Resolves when all is written, or a write has failed. */
  flush(): Promise<void> {
    return this.jobs.size === 0 ? Promise.resolve() : (this.running ??= this.run());
  }

  /** Drops what is waiting, and all that is added from now on. */
  close(): void {
    this.closed = true;
    this.jobs.clear();
  }

  private async run(): Promise<void> {
    clearTimeout(this.retry);
    try {
      for (const [key, job] of this.jobs) {
        await within(WRITE_WAIT_MS, job());
        if (this.jobs.get(key) === job) this.jobs.delete(key);
      }
      this.retryMs = FIRST_RETRY_MS;
      this.running = undefined;
      this.report();
    } catch (fault) {
      this.retry = setTimeout(() => void this.flush(), this.retryMs);
      this.retryMs = Math.min(LAST_RETRY_MS, 2 * this.retryMs);
      this.running = undefined;
      this.report(fault ?? new Error('The write failed'));
    }
  }
}
