import type { Game } from '../../engine/game.ts';
import { seenIn } from '../../engine/seen.ts';
import type { SolverClient } from '../../solver/client/solver-client.ts';
import { t } from '../../words/language.ts';
import { rulingOn, startOf, taskOf } from '../review/index.ts';
import type { OwnMistake } from '../review/repository.ts';
import type { Exercise, Help, Outcome } from './exercise.ts';
import type { Progress } from './progress.ts';

/** One of the player's own mistakes. It is judged as a review's puzzle is, and comes back until it is solved unaided. */
export class MendAMistake implements Exercise {
  constructor(
    private readonly mistake: OwnMistake,
    private readonly solver: SolverClient,
    private readonly progress: Progress,
  ) {}

  get task(): string {
    return taskOf(this.mistake);
  }

  start(): Game {
    return startOf(this.mistake);
  }

  async judge(game: Game, stop: AbortSignal): Promise<Outcome | undefined> {
    const weight = await this.solver.ask({ kind: 'weigh', record: game.record }, stop);
    const ruling = weight && rulingOn(this.mistake, game, weight);
    return ruling && { kind: ruling.kind === 'failed' ? 'wrong' : 'solved', text: ruling.word() };
  }

  help(game: Game, stop: AbortSignal): Promise<Help | undefined> {
    return this.solver.ask({ kind: 'advise', seen: seenIn(game) }, stop);
  }

  solved(wasHelped: boolean): string | void {
    if (!wasHelped) return this.progress.noteMended(this.mistake);
    this.progress.putOff(this.mistake);
    return t`As you had a hint, it comes back tomorrow.`;
  }
}
