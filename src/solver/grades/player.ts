import { NONE, rankOf } from '../board/cards.ts';
import { cardOf, targetOf } from '../board/move.ts';
import type { Random } from '../random.ts';
import type { Choices } from './choices.ts';
import { CERTAIN, drawTemperament, type Temperament } from './temperament.ts';
import { KIND, type View } from './view.ts';

export const NO_MOVE = -1;
/** A card seems early to go home when it is more than this many ranks above the lowest foundation's next. */
const SAFE_LEAD = 2;

/** An ordinary player, who acts on the cards in view and remembers nothing. */
export class Player {
  readonly temperament: Temperament;
  private readonly view: View;
  private readonly random: Random;

  constructor(view: View, random: Random) {
    this.view = view;
    this.random = random;
    this.temperament = drawTemperament(view.rules, random);
  }

  /** One of the moves, or NO_MOVE to turn the stock. A player who is stuck must take a move if there is one. */
  choose({ moves, count }: Pick<Choices, 'moves' | 'count'>, isStuck: boolean): number {
    const { blindness, liking, whim } = this.temperament;
    let best = NO_MOVE;
    let mostAppeal = -1;
    for (let i = 0; i < count; i++) {
      const kind = this.view.kindOf(moves[i]);
      if (!isStuck && (this.happens(blindness[kind]) || this.declines(moves[i], kind))) continue;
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

  private declines(move: number, kind: number): boolean {
    const { view } = this;
    const { caution, choosiness, wastesSpaces } = this.temperament;
    const card = cardOf(move);
    if (kind === KIND.wasteBuild && view.tops[targetOf(move)] === NONE)
      return view.reserveSize > 0 && !wastesSpaces;
    // On the last pass, a waste card that is left does not come round again.
    const mayWait = view.passesLeft > 0;
    if (kind === KIND.wasteBuild) return mayWait && this.happens(choosiness) && !this.isSeat(card);
    const mayBeKept = kind === KIND.pileHome || (kind === KIND.wasteHome && mayWait);
    return mayBeKept && this.happens(caution) && this.isEarly(card);
  }

  private isEarly(card: number): boolean {
    return rankOf(card) > Math.min(...this.view.heights) + SAFE_LEAD;
  }

  private isSeat(card: number): boolean {
    const { view } = this;
    return view.sitsOn(view.reserveCard, card) || view.seatsPile(card);
  }
}
