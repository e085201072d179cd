import { signal } from '@preact/signals-core';
import { byHand, type Move } from '../../engine/actions.ts';
import type { GameController } from '../../play/game/game-controller.ts';
import { LiveGame } from '../../play/game/live-game.ts';
import { unlessFault } from '../../solver/client/solver-client.ts';
import { reasonParts } from '../../words/advice.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { coachFailed } from '../coach/index.ts';
import type { Exercise, Outcome } from './exercise.ts';

/** Before each move of a sequel. The first waits for the words to be read. */
const PAUSE_MS = { first: 2200, card: 800, turn: 220 };

interface State {
  readonly outcome?: Outcome;
  /** What a hint has said, and the move that it points out. */
  readonly advice?: string;
  readonly pointed?: Move;
}

/** A try at an exercise on the real table. Every move is judged, and a wrong one is played out. */
export class Attempt {
  readonly #state = signal<State>({});
  #wasHelped = false;
  #judged?: Promise<void>;
  /** Stops whatever was being worked out, or played out, for the last position. */
  #work = new AbortController();

  constructor(
    private readonly table: GameController,
    readonly exercise: Exercise,
  ) {
    this.restart();
  }

  get state(): State {
    return this.#state.value;
  }

  restart(): void {
    this.stop();
    this.#state.value = {};
    this.table.open(LiveGame.trial(this.exercise.start()));
  }

  stop(): void {
    this.#work.abort();
    this.#work = new AbortController();
  }

  /** To be told of each move on the table. */
  follow(): Promise<void> {
    return (this.#judged = this.#judge());
  }

  async #judge(): Promise<void> {
    if (this.state.outcome) return;
    this.#state.value = {};
    const outcome = await this.#ask((stop) => this.exercise.judge(this.table.game, stop));
    if (outcome?.kind === 'wrong') this.#playOut(outcome.sequel ?? [], PAUSE_MS.first);
    const remark = outcome?.kind === 'solved' && this.exercise.solved(this.#wasHelped);
    if (outcome)
      this.#state.value = { outcome: { ...outcome, text: sentences(outcome.text, remark || undefined) } };
  }

  /** Turns the stock to the next card to be played, and points it out. */
  async hint(): Promise<void> {
    const { table } = this;
    // The last move may not have been judged yet.
    const { signal: earlier } = this.#work;
    await this.#judged;
    if (this.state.outcome || earlier.aborted) return;
    this.#wasHelped = true;
    const answer = await this.#ask(async (stop) => ({ help: await this.exercise.help(table.game, stop) }));
    if (!answer) return;
    if (!answer.help) {
      this.#state.value = { advice: t`No way on was found from here. Start again.` };
      return;
    }
    const { line, reason } = answer.help;
    const turns = reason.code === 'play' ? reason.turns : 0;
    table.play(line.slice(0, turns));
    const [advice] = reasonParts(reason.code === 'play' ? { ...reason, turns: 0 } : reason);
    const next = line.at(turns);
    this.#state.value = { advice, pointed: next && byHand(next) };
  }

  /** Undefined if another question or a new start has come first. */
  async #ask<Answer>(question: (stop: AbortSignal) => Promise<Answer>): Promise<Answer | undefined> {
    this.stop();
    const { signal: stop } = this.#work;
    const answer = await question(stop).catch((error: unknown): undefined => {
      unlessFault(error);
      this.#state.value = { advice: coachFailed() };
    });
    return stop.aborted ? undefined : answer;
  }

  #playOut([move, ...rest]: readonly (Move | undefined)[], pause?: number): void {
    if (!move) return;
    const { signal: stop } = this.#work;
    setTimeout(
      () => {
        if (stop.aborted) return;
        this.table.play([move]);
        this.#playOut(rest);
      },
      pause ?? PAUSE_MS[move === 'd' ? 'turn' : 'card'],
    );
  }
}
