import { computed, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import { destination, type Move, movedCard } from '../../engine/actions.ts';
import type { Card } from '../../engine/cards.ts';
import type { PileId } from '../../engine/position.ts';
import { language, t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';

export interface Choice {
  readonly label: string;
  readonly run: () => void;
  /** A notice stresses its first choice, unless that is one of these. */
  readonly isAside?: boolean;
}

export interface Notice {
  readonly text: string;
  readonly choices?: readonly Choice[];
  /** It stands beside the first of these, and covers none. */
  readonly about?: readonly (Card | PileId)[];
  /** What is added when the player asks for more. Its words are spoken from the start. */
  readonly more?: { readonly text: string; readonly choices: readonly Choice[] };
  /** Stands in for the cross, where there is more to leave than the notice. */
  readonly exit?: Choice;
  /** Shown but not spoken, as something worth saying follows at once. */
  readonly silent?: boolean;
  /** Says it again, in another language. Without this, a passing notice is closed by the change. */
  readonly reword?: () => void;
  /** Hears that the player has closed it, or that another has taken its place for good. */
  readonly dismissed?: () => unknown;
}

/** What a notice that points out a move is about. */
export const subjectsOf = (move?: Move): Notice['about'] =>
  move && (move === 'd' ? ['stock'] : [movedCard(move), destination(move)]);

/** Standing offers, the most pressing first. Only one shows at a time. */
const OFFERS = [
  'behind',
  'storage',
  'room',
  'unreadable',
  'restored',
  'circle',
  'over',
  'lesson',
  'puzzle',
  'finish',
  'stuck',
  'challenge',
  'attempt',
  'guide',
  'update',
  'day',
  'install',
  'tip',
] as const;
type Offer = (typeof OFFERS)[number];

const READING_MS = { least: 2500, perLetter: 55 };

/** What the game has to say: one line on the table, and one for a screen reader. */
export class Notices {
  readonly #offers = signal<Partial<Record<Offer, ReadonlySignal<Notice>>>>({});
  readonly #passing = signal<Notice>();
  readonly #speech = signal({ text: '' });
  #timer?: ReturnType<typeof setTimeout>;
  #interrupted?: Notice;
  #speaking = false;

  get shown(): Notice | undefined {
    const name = this.shownOffer;
    return name ? this.#offers.value[name]?.value : this.#passing.value;
  }

  /** Which offer is on show, if one is. */
  get shownOffer(): Offer | undefined {
    return this.#passing.value ? undefined : OFFERS.find((name) => this.#offers.value[name]);
  }

  /** A new object for each thing said, so that the same words can be said twice. */
  get spoken(): { text: string } {
    return this.#speech.value;
  }

  /** All that one action has to say is joined, and spoken once. */
  speak(text: string): void {
    const said = this.#speaking && this.#speech.peek().text.replace(/[.。]$/, '');
    this.#speech.value = { text: said ? t`${said}. ${text}` : text };
    this.#speaking = true;
    queueMicrotask(() => (this.#speaking = false));
  }

  /** Takes back what earlier actions said, whether or not it has been heard yet. */
  hush(): void {
    if (!this.#speaking) this.#speech.value = { text: '' };
  }

  /** Shows a notice until the next action. */
  show(notice: Notice): void {
    (this.#interrupted ?? this.#passing.peek())?.dismissed?.();
    this.#put(notice);
    if (!notice.silent) this.speak(sentences(notice.text, notice.more?.text));
  }

  /** Shows the whole of the passing notice, and says whether it had more to show. */
  unfold(): boolean {
    const notice = this.#passing.peek();
    if (!notice?.more) return false;
    const { text, choices = [], more } = notice;
    const whole = {
      text: sentences(text, more.text),
      choices: [...choices, ...more.choices],
      more: undefined,
    };
    this.#passing.value = { ...notice, ...whole };
    return true;
  }

  /** Shows a line for long enough to read it. A notice that waits to be dismissed then comes back. */
  flash(text: string, about?: Notice['about']): void {
    const before = this.#interrupted ?? this.#passing.peek();
    this.#put({ text, about });
    this.speak(text);
    this.#interrupted = before?.dismissed && before;
    this.#timer = setTimeout(
      () => this.#put(this.#interrupted),
      READING_MS.least + READING_MS.perLetter * text.length,
    );
  }

  clear(): void {
    this.#put();
  }

  /** Sets or withdraws an offer that stands until it is dismissed. It is worded again when the language changes. */
  offer(name: Offer, word?: () => Notice): void {
    const offers = this.#offers.peek();
    const notice = word && computed(() => language.value && untracked(word));
    if (notice && notice.peek().text !== offers[name]?.peek().text) this.speak(notice.peek().text);
    if (notice !== offers[name]) this.#offers.value = { ...offers, [name]: notice };
  }

  dismiss(): void {
    const name = this.shownOffer;
    this.shown?.dismissed?.();
    if (name) this.offer(name);
    else this.#put(this.#interrupted);
  }

  #put(notice?: Notice): void {
    clearTimeout(this.#timer);
    this.#interrupted = undefined;
    this.#passing.value = notice;
  }
}
