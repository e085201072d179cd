import type { Move } from '../../engine/actions.ts';
import type { Reason } from '../../engine/advice.ts';
import type { Game } from '../../engine/game.ts';

/** How a try has ended. The sequel of a wrong one plays out what it cost. */
export type Outcome =
  | { readonly kind: 'solved'; readonly text: string }
  | { readonly kind: 'wrong'; readonly text: string; readonly sequel?: readonly Move[] };

/** The way on, and why its first card move is made. */
export interface Help {
  readonly line: readonly Move[];
  readonly reason: Reason;
}

/** Something to solve on the table. What it asks the solver rejects with a WorkerFault, and is dropped at `stop`. */
export interface Exercise {
  readonly task: string;
  start(): Game;
  /** Undefined while the try may go on. */
  judge(game: Game, stop: AbortSignal): Promise<Outcome | undefined>;
  help(game: Game, stop: AbortSignal): Promise<Help | undefined>;
  /** Hears that it has been solved, and gives anything that is to be said of that. */
  solved(wasHelped: boolean): string | void;
}
