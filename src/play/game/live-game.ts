import { type Signal, signal } from '@preact/signals-core';
import { type Day, localDay } from '../../daily/dates.ts';
import type { Action } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import type { Refusal } from '../../engine/refusals.ts';
import { type Details, type GameWithDetails, type Origin, randomId } from '../../storage/stored-game.ts';

/** A game in memory. It alone changes its details, and whatever reads it follows each change. */
export class LiveGame implements GameWithDetails {
  /** A trial borrows the table, as a lesson's position does. It is never stored. */
  readonly isTrial: boolean;
  readonly #state: Signal<GameWithDetails>;

  constructor({ game, details }: GameWithDetails, isTrial = false) {
    this.isTrial = isTrial;
    this.#state = signal({ game, details });
  }

  static begin(game: Game, origin: Origin, date?: Day): LiveGame {
    const now = Date.now();
    const times = { startedAt: now, playedAt: now, timePlayed: 0 };
    return new LiveGame({
      game,
      details: { id: randomId(), revision: 0, origin, ...(date && { date }), ...times, assisted: false },
    });
  }

  static trial(game: Game): LiveGame {
    return new LiveGame(LiveGame.begin(game, 'practice'), true);
  }

  /** To be read only: play through `play`. */
  get game(): Game {
    return this.#state.value.game;
  }

  get details(): Details {
    return this.#state.value.details;
  }

  get isBlank(): boolean {
    return this.game.actions.length === 0;
  }

  get isUnderWay(): boolean {
    return this.game.status === 'playing' && !this.isBlank;
  }

  /** Plays an action, or changes nothing and says why not. A game starts with its first. */
  play(action: Action): Refusal | undefined {
    const { game, details, isBlank } = this;
    const refusal = game.play(action);
    if (refusal) return refusal;
    const now = Date.now();
    const isLate = isBlank && details.origin === 'daily' && details.date !== localDay(now);
    this.#change({
      playedAt: now,
      ...(isBlank && { startedAt: now }),
      ...(isLate && { origin: 'catch-up' }),
    });
    return undefined;
  }

  setTimePlayed(timePlayed: number): void {
    this.#change({ timePlayed });
  }

  markAssisted(): void {
    this.#change({ assisted: true });
  }

  /** Takes up what storage has settled. Help used meanwhile is not forgotten. */
  adopt(stored: Partial<Details>): void {
    this.#change({ ...stored, assisted: this.details.assisted || !!stored.assisted });
  }

  #change(changes: Partial<Details>): void {
    const { game, details } = this.#state.peek();
    this.#state.value = { game, details: { ...details, ...changes } };
  }
}
