import type { Move } from '../../engine/actions.ts';
import type { Mistake } from '../../engine/appraisal.ts';
import { Game } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';

/** Where a timeline leaves the game that was played: to mend a `mistake`, to show its sequel, or else to win. */
export interface Branch {
  readonly step: number;
  readonly mistake?: Mistake;
  readonly isSequel?: boolean;
}

/** A game under review: as it was played, or as it might have been. */
export class Timeline {
  readonly positions: Position[];

  constructor(
    readonly game: Game,
    readonly branch?: Branch,
  ) {
    this.positions = game.positions;
  }

  get last(): number {
    return this.positions.length - 1;
  }

  /** The player's own move from a position, if the game went on. */
  moveAt(index: number): Move | undefined {
    return this.game.steps.at(index)?.moves[0];
  }

  /** The game up to one of its positions, with any moves more. */
  upTo(index: number, more: readonly Move[] = []): Game {
    const moves = this.game.steps.slice(0, index).flatMap((step) => step.moves);
    return Game.replay({ ...this.game.record, actions: [...moves, ...more] });
  }
}
