import { signal } from '@preact/signals-core';
import type { Move } from '../../engine/actions.ts';
import type { Mistake } from '../../engine/appraisal.ts';
import type { Game } from '../../engine/game.ts';
import type { Findings } from './findings.ts';
import { type Branch, Timeline } from './timeline.ts';

const PLAY_MS = { card: 650, turn: 220, betweenLines: 2200 };

/** `checking` whether it would give away a game in progress, and `asking` if so. Until `open` it shows nothing new. */
export type Gate = 'checking' | 'asking' | 'open';

/** Steps through one game, and through what might have been played in its place. */
export class Review {
  readonly played: Timeline;
  readonly #gateState = signal<Gate>('checking');
  readonly #place = signal(0);
  readonly #side = signal<Timeline>();
  readonly #timer = signal<ReturnType<typeof setTimeout>>();
  /** The steps whose mistakes the player has solved, or asked the answer to. */
  readonly #answered = signal<readonly number[]>([]);
  #hasStepped: boolean;
  /** What it is asking about, if that is not a game in progress. */
  unplayed?: () => string;

  /** Someone else's game, which is `shared`, plays from the start. Any game waits `at` a step that is asked for. */
  constructor(
    game: Game,
    readonly findings: Findings,
    readonly shared = false,
    at?: number,
  ) {
    this.played = new Timeline(game);
    this.#place.value = at ?? (shared ? 0 : this.played.last);
    this.#hasStepped = at !== undefined;
  }

  get gate(): Gate {
    return this.#gateState.value;
  }

  /** What is on the table. */
  get timeline(): Timeline {
    return this.#side.value ?? this.played;
  }

  get index(): number {
    return this.#place.value;
  }

  get playing(): boolean {
    return this.#timer.value !== undefined;
  }

  /** The mistake made from the position on the table. */
  get mistake(): Mistake | undefined {
    return this.timeline.branch ? undefined : this.findings.mistakeAt(this.index);
  }

  /** That mistake, or the one that the line on the table mends. */
  get subject(): Mistake | undefined {
    return this.mistake ?? this.timeline.branch?.mistake;
  }

  /** Nothing tells the better move until the player asks, so that the mistake can still be tried as a puzzle. */
  get hidesAnswer(): boolean {
    return !!this.mistake && !this.#answered.value.includes(this.index);
  }

  showAnswer(): void {
    this.#answered.value = [...this.#answered.peek(), this.index];
  }

  ask(unplayed?: () => string): void {
    this.unplayed = unplayed;
    this.#gateState.value = 'asking';
  }

  open(): void {
    this.#gateState.value = 'open';
    if (this.shared && !this.#hasStepped) this.play();
    this.find();
  }

  /** Goes to what matters most once that is known, unless the player has gone somewhere by then. */
  find(): void {
    void this.findings.find(({ mistakes, badLuck }) => {
      const first = mistakes.at(0) ?? (this.played.game.status === 'won' ? undefined : badLuck.at(0));
      if (first && !this.#hasStepped) this.#place.value = first.step;
    });
  }

  seek(index: number): void {
    if (this.gate !== 'open') return;
    this.#pause();
    this.#hasStepped = true;
    const { branch, last } = this.timeline;
    this.#place.value = Math.max(branch?.step ?? 0, Math.min(index, last));
  }

  /** Plays on from here, or from the start if this is the end. */
  play(): void {
    this.seek(this.index === this.timeline.last ? 0 : this.index);
    this.#playNext();
  }

  showBetter(mistake: Mistake): void {
    this.#playBranch({ step: mistake.step, mistake }, mistake.line);
  }

  /** Plays out where a mistake leads, and goes on to the better line unless it is stopped. */
  showBoth(mistake: Mistake): void {
    const { step, sequel } = mistake;
    const [move] = this.played.game.steps[step].moves;
    this.#playBranch({ step, mistake, isSequel: true }, [move, ...sequel]);
  }

  showWin(): void {
    const { win } = this.findings;
    if (win) this.#playBranch({ step: win.step }, win.line);
  }

  showPlayed(): void {
    this.seek(this.timeline.branch?.step ?? 0);
    this.#side.value = undefined;
  }

  close(): void {
    this.#pause();
    this.findings.close();
  }

  #playBranch(branch: Branch, line: readonly Move[]): void {
    this.seek(branch.step);
    this.#side.value = new Timeline(this.played.upTo(branch.step, line), branch);
    this.play();
  }

  #playNext(): void {
    const move = this.timeline.moveAt(this.index);
    const step = (): void => {
      this.#place.value++;
      this.#playNext();
    };
    const { mistake, isSequel } = this.timeline.branch ?? {};
    if (move) this.#timer.value = setTimeout(step, move === 'd' ? PLAY_MS.turn : PLAY_MS.card);
    else
      this.#timer.value =
        mistake && isSequel ? setTimeout(() => this.showBetter(mistake), PLAY_MS.betweenLines) : undefined;
  }

  #pause(): void {
    clearTimeout(this.#timer.peek());
    this.#timer.value = undefined;
  }
}
