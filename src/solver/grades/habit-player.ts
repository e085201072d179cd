import type { Principle } from '../../engine/advice.ts';
import type { Random } from '../adviser/random.ts';
import { Habits } from './habits.ts';
import { NO_MOVE } from './move.ts';
import { Player } from './player.ts';
import type { Table } from './table.ts';

const TIE_BREAKS = 256;

/** Follows some of the principles without fail, so that what each is worth can be measured. */
export class HabitPlayer extends Player {
  private readonly habits: Habits;
  private random!: Random;

  constructor(table: Table, principles: readonly Principle[]) {
    super(table);
    this.habits = new Habits(table, principles);
  }

  wins(random: Random): boolean {
    this.random = random;
    return this.playOut(false);
  }

  protected choose(isStuck: boolean): number {
    const { moves, count } = this.choices;
    if (this.habits.isLooking) return NO_MOVE;
    let best = NO_MOVE;
    let mostWorth = isStuck ? -Infinity : 0;
    for (let i = 0; i < count; i++) {
      const worth = this.habits.worthOf(moves[i]) + this.random(TIE_BREAKS) / TIE_BREAKS;
      if (worth <= mostWorth) continue;
      best = moves[i];
      mostWorth = worth;
    }
    return best;
  }
}
