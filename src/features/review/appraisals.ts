import { addDays, localDay } from '../../daily/dates.ts';
import type { Appraisal } from '../../engine/appraisal.ts';
import type { Game } from '../../engine/game.ts';
import { formatRecord } from '../../engine/notation.ts';
import type { Needs } from '../../play/play.ts';
import { StorageError } from '../../play/saving/store.ts';
import type { IdleSolver } from '../../solver/client/idle-solver.ts';
import { type SolverClient, unlessFault } from '../../solver/client/solver-client.ts';
import { addKept } from '../../storage/kept.ts';
import { type GameWithDetails, isCounted } from '../../storage/stored-game.ts';
import { readLatest } from '../../storage/summaries.ts';
import { puzzleOf } from './puzzle.ts';
import { MISTAKES, OWN_MISTAKES, type OwnMistake, readMistakes } from './repository.ts';

/** Statistics chart the mistakes of this many games, so older ones are not gone through unasked. */
const GAMES_COUNTED = 30;
const APPRAISALS_KEPT = 4;

const toComeBack = ({ game: { record }, details }: GameWithDetails, { mistakes }: Appraisal): OwnMistake[] =>
  mistakes.map((mistake) => ({
    ...puzzleOf({ ...record, actions: record.actions.slice(0, mistake.at + 1) }, mistake),
    principle: mistake.principle,
    due: addDays(localDay(details.playedAt), 1),
    isSolved: false,
  }));

/** Has games appraised: for a review at once, and for the count of their mistakes whenever there is a pause. */
export class Appraisals {
  readonly #kept = new Map<string, Appraisal>();
  #isCounting = false;

  constructor(
    private readonly needs: Needs<'games' | 'store'>,
    private readonly solver: SolverClient,
    private readonly idleSolver: IdleSolver,
  ) {}

  /** Undefined if it is stopped. Rejects with a WorkerFault. */
  async of({ record }: Game, stop: AbortSignal): Promise<Appraisal | undefined> {
    const key = formatRecord(record);
    const appraisal = this.#kept.get(key) ?? (await this.solver.ask({ kind: 'appraise', record }, stop));
    if (appraisal) this.#keep(key, appraisal);
    return appraisal;
  }

  /** Counts the mistakes in the latest finished games that have no count, the newest first. */
  async countMistakes(): Promise<void> {
    if (this.#isCounting) return;
    this.#isCounting = true;
    const tried = new Set<string>();
    try {
      // More games may end meanwhile.
      for (let ids; (ids = await this.#uncounted(tried)).length > 0;) {
        for (const id of ids) {
          tried.add(id);
          await this.#count(id);
        }
      }
    } catch (error) {
      // The next game to end gives storage and the worker another chance.
      if (error instanceof StorageError) return;
      unlessFault(error);
    } finally {
      this.#isCounting = false;
    }
  }

  async #uncounted(tried: ReadonlySet<string>): Promise<string[]> {
    const { store } = this.needs;
    await this.idleSolver.pause();
    await store.flush();
    const [history, counted] = [await store.read(readLatest), await store.read(readMistakes)];
    return history
      .filter(isCounted)
      .slice(-GAMES_COUNTED)
      .map(({ id }) => id)
      .filter((id) => !counted.has(id) && !tried.has(id))
      .reverse();
  }

  async #count(id: string): Promise<void> {
    const { games, store } = this.needs;
    const live = await games.load(id);
    if (!live) return;
    const { record } = live.game;
    const key = formatRecord(record);
    const appraisal = this.#kept.get(key) ?? (await this.idleSolver.ask({ kind: 'appraise', record }));
    this.#keep(key, appraisal);
    store.enqueue(`mistakes ${id}`, async (database) => {
      await database.write(async (transaction) => {
        await addKept(transaction, MISTAKES, [[id, appraisal.mistakes.length]]);
        await addKept(transaction, OWN_MISTAKES, toComeBack(live, appraisal));
      });
      for (const topic of ['mistakes', 'own-mistakes'] as const) store.tellAllTabs({ topic });
    });
  }

  #keep(key: string, appraisal: Appraisal): void {
    this.#kept.set(key, appraisal);
    if (this.#kept.size > APPRAISALS_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
  }
}
