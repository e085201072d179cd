import type { Observable } from './observable.ts';

export interface Choice {
  readonly label: string;
  readonly run: () => void;
}

export interface Notice {
  readonly text: string;
  readonly choices?: readonly Choice[];
  /** Shown but not spoken, as something worth saying follows at once. */
  readonly silent?: boolean;
}

/** Standing offers, the most pressing first. Only one shows at a time. */
const OFFERS = [
  'storage',
  'unreadable',
  'over',
  'finish',
  'stuck',
  'update',
  'day',
  'install',
  'tip',
] as const;
type Offer = (typeof OFFERS)[number];

const READING_MS = { least: 2500, perLetter: 55 };

/** What the game has to say: one line on the table, and one for a screen reader. */
export class Notices {
  /** A new object for each thing said, so that the same words can be said twice. */
  spoken = { text: '' };
  private readonly changes: Observable;
  private readonly offers: Partial<Record<Offer, Notice>> = {};
  private passing?: Notice;
  private timer?: ReturnType<typeof setTimeout>;
  private speaking = false;

  constructor(changes: Observable) {
    this.changes = changes;
  }

  get shown(): Notice | undefined {
    return this.passing ?? OFFERS.map((name) => this.offers[name]).find(Boolean);
  }

  /** All that one action has to say is joined, and spoken once. */
  speak(text: string): void {
    this.spoken = { text: this.speaking ? `${this.spoken.text.replace(/\.$/, '')}. ${text}` : text };
    this.speaking = true;
    queueMicrotask(() => (this.speaking = false));
    this.changes.emit();
  }

  /** Shows a notice until the next action. */
  show(notice: Notice): void {
    this.clear();
    this.passing = notice;
    if (!notice.silent) this.speak(notice.text);
  }

  /** Shows a line for long enough to read it. */
  flash(text: string): void {
    this.show({ text });
    this.timer = setTimeout(() => this.clear(), READING_MS.least + READING_MS.perLetter * text.length);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.passing = undefined;
    this.changes.emit();
  }

  /** Sets or withdraws an offer that stands until it is dismissed. */
  offer(name: Offer, notice?: Notice): void {
    if (notice && notice.text !== this.offers[name]?.text) this.speak(notice.text);
    this.offers[name] = notice;
    this.changes.emit();
  }

  dismiss(): void {
    const name = OFFERS.find((candidate) => this.offers[candidate]);
    if (this.passing) this.clear();
    else if (name) this.offer(name);
  }
}
