import { signal } from '@preact/signals-core';
import type { Move } from '../../engine/actions.ts';
import type { Appraisal, BadLuck, Doubt, Mistake } from '../../engine/appraisal.ts';
import { decisionsIn } from '../../engine/decisions.ts';
import type { Game } from '../../engine/game.ts';
import { roomAfter } from '../../engine/room.ts';
import { Analysis, type Slip } from '../../solver/client/analysis.ts';
import { type SolverClient, unlessFault } from '../../solver/client/solver-client.ts';
import type { Appraisals } from './appraisals.ts';

/** The review leads from one to the next of this many mistakes. The graph shows all. */
const LARGEST = 3;

/** The actions that were left at the deal, and when each later position was played on from, or the game stopped. */
function roomsAlong({ record }: Game): number[] {
  const played = record.actions.filter((action) => action !== 'e').length;
  const counts = [...decisionsIn(record).decisions.map(({ at }) => at), played];
  return [0, ...counts.slice(1)].map(roomAfter);
}

/** What the coach finds in one game: first what could be seen, and then what it takes every card to know. */
export class Findings {
  readonly #analysis: Analysis;
  readonly #appraised = signal<Appraisal>();
  readonly #slipped = signal<Slip>();
  readonly #failed = signal(false);
  readonly #closed = new AbortController();

  constructor(
    private readonly game: Game,
    solver: SolverClient,
    private readonly appraisals: Pick<Appraisals, 'of'>,
  ) {
    this.#analysis = new Analysis(game.rules, solver);
  }

  /** Each of these is undefined until it has been found. */
  get appraisal(): Appraisal | undefined {
    return this.#appraised.value;
  }

  get slip(): Slip | undefined {
    return this.#slipped.value;
  }

  get hasFailed(): boolean {
    return this.#failed.value;
  }

  /** The largest mistakes, the largest first. */
  get largest(): readonly Mistake[] {
    return this.appraisal?.mistakes.slice(0, LARGEST) ?? [];
  }

  /** A win from the last position that had one, unless the game was won as it was played. */
  get win(): { step: number; line: readonly Move[] } | undefined {
    const step = this.slip?.lastWinnable ?? -1;
    const line =
      step >= 0 && this.game.status !== 'won' && this.#analysis.recall(this.game.positions[step])?.line;
    return line ? { step, line } : undefined;
  }

  mistakeAt(step: number): Mistake | undefined {
    return this.appraisal?.mistakes.find((mistake) => mistake.step === step);
  }

  doubtAt(step: number): Doubt | undefined {
    return this.appraisal?.doubts.find((doubt) => doubt.step === step);
  }

  badLuckAt(step: number): BadLuck | undefined {
    return this.appraisal?.badLuck.find((luck) => luck.step === step);
  }

  /** Calls `appraised` as soon as there is an appraisal, and goes on. */
  async find(appraised: (appraisal: Appraisal) => void): Promise<void> {
    const { signal: stop } = this.#closed;
    this.#failed.value = false;
    try {
      const appraisal = await this.appraisals.of(this.game, stop);
      if (!appraisal || stop.aborted) return;
      this.#appraised.value = appraisal;
      appraised(appraisal);
      this.#slipped.value = await this.#analysis.findSlip(
        this.game.positions,
        stop,
        undefined,
        roomsAlong(this.game),
      );
    } catch (error) {
      unlessFault(error);
      this.#failed.value = true;
    }
  }

  close(): void {
    this.#closed.abort();
  }
}
