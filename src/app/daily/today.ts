import { type Day, localDay, nextLocalMidnight } from '../../daily/dates.ts';
import type { App } from '../app.ts';
import { Observable } from '../observable.ts';

/** The player's date. It emits when that changes: at midnight, or with the device's clock or time zone. */
export class Today extends Observable {
  date: Day = localDay(Date.now());
  /** The date whose board is on show. */
  viewed: Day = this.date;
  private readonly app: App;
  /** Between these moments the date is known to hold. */
  private began = 0;
  private ends = 0;
  private midnight?: ReturnType<typeof setTimeout>;

  constructor(app: App) {
    super();
    this.app = app;
    // Timers stand still while a device sleeps, so every sign of life is a reason to look.
    document.addEventListener('visibilitychange', () => this.check());
    addEventListener('focus', () => this.check());
    app.changes.listen(() => (Date.now() >= this.ends || Date.now() < this.began) && this.check());
    this.check();
    this.replaceUnplayedDaily();
  }

  /** One tap deals today's game or takes it up again; once it is on the table or over, the same tap shows the board. */
  open(): void {
    const { archive, table, navigation } = this.app;
    const isOnTable = table.live.details.origin === 'daily' && table.live.details.date === this.date;
    this.viewed = this.date;
    if (isOnTable || (archive.attempts.get(this.date)?.status ?? 'playing') !== 'playing')
      navigation.open('daily');
    else this.play();
  }

  play(date: Day = this.date): void {
    this.app.notices.offer('day');
    void this.app.follow({ kind: 'daily', date });
  }

  private check(): void {
    const now = Date.now();
    clearTimeout(this.midnight);
    [this.began, this.ends] = [now, nextLocalMidnight(now)];
    this.midnight = setTimeout(() => this.check(), this.ends - now);
    if (localDay(now) === this.date) return;
    this.date = localDay(now);
    const { notices, archive } = this.app;
    const offers = !this.replaceUnplayedDaily() && !archive.attempts.has(this.date);
    notices.offer(
      'day',
      offers
        ? { text: 'A new daily deal is ready.', choices: [{ label: 'Play it', run: () => this.play() }] }
        : undefined,
    );
    this.emit();
  }

  /** An attempt starts with its first action, so a daily that was only looked at gives way to the new one. */
  private replaceUnplayedDaily(): boolean {
    const { game, details } = this.app.table.live;
    const outdated = details.origin === 'daily' && game.actions.length === 0 && details.date !== this.date;
    if (outdated) this.play();
    return outdated;
  }
}
