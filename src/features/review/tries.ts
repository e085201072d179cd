import type { Day } from '../../daily/dates.ts';
import type { Game } from '../../engine/game.ts';
import { nextRules } from '../../play/dealing/leaving.ts';
import { LiveGame } from '../../play/game/live-game.ts';
import type { Needs } from '../../play/play.ts';
import { KeptValue } from '../../play/saving/kept-value.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { LATEST_TRY, type Puzzle, type Try } from './repository.ts';

export type TriesNeeds = Needs<'games' | 'preferences' | 'session' | 'store' | 'table'>;

/** The games of practice that are begun from a review. Of those left unfinished, only the latest is kept. */
export class Tries {
  /** Resolves once storage has said which that is, or has failed to. */
  readonly ready: Promise<void>;
  readonly #latest: KeptValue<Try>;

  constructor(private readonly needs: TriesNeeds) {
    this.#latest = new KeptValue(needs.store, LATEST_TRY);
    this.ready = this.#latest.load().catch(unlessStorage);
  }

  /** The puzzle that the game on the table is a try at. */
  get puzzle(): Puzzle | undefined {
    const { id, puzzle } = this.#latest.value;
    return id === this.needs.table.live.details.id ? puzzle : undefined;
  }

  begin(game: Game, date?: Day, puzzle?: Puzzle): void {
    const { preferences, session } = this.needs;
    const [live, last] = [LiveGame.begin(game, 'practice', date), this.#latest.value.id];
    // As any later game of a reviewed deal is, so that the next review need not ask.
    live.markAssisted();
    preferences.change({ rules: nextRules(this.needs) });
    this.#latest.add({ id: live.details.id, puzzle });
    session.switchTo(live);
    if (last) void this.#drop(last).catch(unlessStorage);
  }

  /** The game goes on as plain practice. */
  closePuzzle(): void {
    if (this.puzzle) this.#latest.add({ id: this.#latest.value.id });
  }

  async #drop(id: string): Promise<void> {
    const { games, store } = this.needs;
    // Only a game that is stored as it stands can be dropped.
    await store.flush();
    const live = await games.load(id);
    if (live?.details.origin === 'practice' && live.game.status === 'playing') games.drop(live);
  }
}
