import type { Move } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import type { Rules } from '../../engine/rules.ts';
import { Analysis, QUICK_SEARCH_MS } from '../../solver/client/analysis.ts';
import { type SolverClient, unlessFault } from '../../solver/client/solver-client.ts';

/** A win from here, or else how many of the game's steps lead to the last position that had one. */
export type Outlook = { readonly win: readonly Move[] } | { readonly kept: number };

/** What the solver can prove of one guided game. */
export class Lookout {
  readonly #analysis: Analysis;

  constructor(rules: Rules, solver: SolverClient) {
    this.#analysis = new Analysis(rules, solver);
  }

  /** Undefined if nothing was proved, the worker failed, or `stop` came first. */
  outlook(game: Game, stop: AbortSignal): Promise<Outlook | undefined> {
    return this.#find(game, stop).catch(unlessFault);
  }

  async #find({ position, positions }: Game, stop: AbortSignal): Promise<Outlook | undefined> {
    const solution = await this.#analysis.solve(position, stop);
    if (solution?.verdict === 'winnable') return { win: solution.line };
    if (solution?.verdict !== 'unwinnable') return undefined;
    const slip = await this.#analysis.findSlip(positions, stop, QUICK_SEARCH_MS);
    return slip && slip.lastWinnable >= 0 ? { kept: slip.lastWinnable } : undefined;
  }
}
