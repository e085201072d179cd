import type { Random } from '../adviser/random.ts';
import { fromOf, HOME, isShift, NO_MOVE, RESERVE, toOf, WASTE } from './move.ts';
import { Player } from './player.ts';
import { CERTAIN, drawTemperament, KINDS, type Temperament } from './temperament.ts';

const [RESERVE_HOME, PILE_HOME, WASTE_HOME, RESERVE_BUILD, JOIN, WASTE_BUILD, SHIFT] = KINDS.keys();
/** A card seems early to go home when it is more than this many ranks above the lowest foundation's next. */
const SAFE_LEAD = 2;

function kindOf(move: number): number {
  if (isShift(move)) return SHIFT;
  const home = toOf(move) === HOME;
  if (fromOf(move) === RESERVE) return home ? RESERVE_HOME : RESERVE_BUILD;
  if (fromOf(move) === WASTE) return home ? WASTE_HOME : WASTE_BUILD;
  return home ? PILE_HOME : JOIN;
}

/** Ordinary players, a new one for each try. They act on the cards in view, and remember nothing. */
export class Panel extends Player {
  private random!: Random;
  private temperament!: Temperament;

  wins(random: Random): boolean {
    this.random = random;
    this.temperament = drawTemperament(this.table.rules, random);
    return this.playOut(this.temperament.shifts);
  }

  protected choose(isStuck: boolean): number {
    const { moves, count } = this.choices;
    const { blindness, liking, whim } = this.temperament;
    let best = NO_MOVE;
    let mostAppeal = -1;
    for (let i = 0; i < count; i++) {
      const kind = kindOf(moves[i]);
      if (!isStuck && (this.happens(blindness[kind]) || this.declines(moves[i]))) continue;
      const appeal = liking[kind] + this.random(whim);
      if (appeal <= mostAppeal) continue;
      best = moves[i];
      mostAppeal = appeal;
    }
    return best;
  }

  private happens(chance: number): boolean {
    return chance > 0 && this.random(CERTAIN) < chance;
  }

  private declines(move: number): boolean {
    const { table } = this;
    const { caution, choosiness, wastesSpaces } = this.temperament;
    const from = fromOf(move);
    const to = toOf(move);
    if (from === WASTE && to !== HOME && table.size(to) === 0)
      return table.size(RESERVE) > 0 && !wastesSpaces;
    // On the last pass, a waste card that is left does not come round again.
    if (from === RESERVE || (from === WASTE && table.pass === table.rules.passes)) return false;
    if (to === HOME) return this.happens(caution) && this.isEarly(table.top(from));
    return from === WASTE && this.happens(choosiness) && !this.isSeat(table.top(from));
  }

  private isEarly(card: number): boolean {
    const { table } = this;
    return (
      card >> 2 > Math.min(table.height(0), table.height(1), table.height(2), table.height(3)) + SAFE_LEAD
    );
  }

  private isSeat(card: number): boolean {
    const { table } = this;
    return table.sitsOn(table.top(RESERVE), card) || table.seatsPile(card);
  }
}
