import type { Principle } from '../../engine/principles.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Random } from '../random.ts';
import { Habits } from './habits.ts';
import { NO_MOVE, Player } from './player.ts';

const TIE_BREAKS = 256;

/** Follows some of the principles without fail, and forgets no card, so that what each is worth can be measured. */
export class HabitPlayer extends Player {
  private readonly habits: Habits;
  private random!: Random;

  constructor(rules: Rules, start: Position, principles: readonly Principle[]) {
    super(rules, start);
    this.habits = new Habits(this.view, principles);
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
