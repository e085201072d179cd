import type { Needs } from '../../play/play.ts';
import type { Answer, Question } from '../../solver/messages.ts';
import type { SolverClient } from './solver-client.ts';

const PAUSE_MS = 2000;

/** Work that nobody is waiting on. It is done in pauses in play, so that it never competes with a tap. */
export class Chores {
  private lastPlayAt = performance.now();
  private untilPlay = new AbortController();

  constructor(
    { table }: Needs<'table'>,
    private readonly solver: SolverClient,
  ) {
    table.listen(() => {
      this.lastPlayAt = performance.now();
      this.untilPlay.abort();
      this.untilPlay = new AbortController();
    });
  }

  /** Resolves once the player has paused. */
  async pause(): Promise<void> {
    for (let left; (left = this.lastPlayAt + PAUSE_MS - performance.now()) > 0;)
      await new Promise((resolve) => setTimeout(resolve, left));
  }

  /** Starts again after each interruption. Rejects with a WorkerFault. */
  async ask<Asks extends Question>(question: Asks): Promise<Answer<Asks['kind']>> {
    for (;;) {
      await this.pause();
      const answer = await this.solver.ask(question, this.untilPlay.signal, true);
      if (answer !== undefined) return answer;
    }
  }
}
