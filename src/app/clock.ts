/** A stopwatch on the page's own time, which the device's clock and time zone cannot move. */
export class Clock {
  private banked: number;
  private since?: number;

  constructor(ms: number) {
    this.banked = ms;
  }

  get ms(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : performance.now() - this.since));
  }

  get running(): boolean {
    return this.since !== undefined;
  }

  set running(running: boolean) {
    this.banked = this.ms;
    this.since = running ? performance.now() : undefined;
  }
}
