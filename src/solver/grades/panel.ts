import type { Random } from '../adviser/random.ts';
import { Choices } from './choices.ts';
import { fromOf, HOME, isShift, NO_MOVE, RESERVE, toOf, WASTE } from './move.ts';
import type { Table } from './table.ts';
import { CERTAIN, drawTemperament, KINDS, type Temperament } from './temperament.ts';

const [RESERVE_HOME, PILE_HOME, WASTE_HOME, RESERVE_BUILD, JOIN, WASTE_BUILD, SHIFT] = KINDS.keys();
/** After this many turnings over with no card moved, a whole pass has played nothing. */
const IDLE = 2;

function kindOf(move: number): number {
  if (isShift(move)) return SHIFT;
  const home = toOf(move) === HOME;
  if (fromOf(move) === RESERVE) return home ? RESERVE_HOME : RESERVE_BUILD;
  if (fromOf(move) === WASTE) return home ? WASTE_HOME : WASTE_BUILD;
  return home ? PILE_HOME : JOIN;
}

/** Ordinary players, a new one for each try. They act on the cards on top, remember nothing and never undo. */
export class Panel {
  private readonly table: Table;
  private readonly choices: Choices;

  constructor(table: Table) {
    this.table = table;
    this.choices = new Choices(table);
  }

  /** Plays the table's deal from the start, and says whether it was won. */
  wins(random: Random): boolean {
    const { table, choices } = this;
    const player = drawTemperament(table.rules, random);
    let turnsOver = 0;
    let passedOver = false;
    table.restart();
    choices.list(player.shifts);
    for (;;) {
      // A player who is about to be stuck looks hard, and takes what there is.
      const isStuck =
        turnsOver >= IDLE || (table.pass === table.rules.passes && table.size(WASTE) === table.talonSize);
      const move = this.choose(player, isStuck || table.talonSize === 0, random);
      if (move !== NO_MOVE) {
        table.play(move);
        choices.list(player.shifts);
        turnsOver = 0;
        continue;
      }
      passedOver ||= choices.count > 0;
      if (!table.turn()) return table.isWon;
      if (table.size(WASTE) === 0) {
        if (++turnsOver >= IDLE && !passedOver) return false;
        passedOver = false;
      }
      choices.listAfterTurn();
    }
  }

  private choose(player: Temperament, looksHard: boolean, random: Random): number {
    const { moves, count } = this.choices;
    let best = NO_MOVE;
    let mostAppeal = -1;
    for (let i = 0; i < count; i++) {
      const kind = kindOf(moves[i]);
      if (!looksHard && (random(CERTAIN) < player.blindness[kind] || this.declines(player, moves[i], random)))
        continue;
      const appeal = player.liking[kind] + random(player.whim);
      if (appeal <= mostAppeal) continue;
      best = moves[i];
      mostAppeal = appeal;
    }
    return best;
  }

  private declines(
    { caution, choosiness, wastesSpaces }: Temperament,
    move: number,
    random: Random,
  ): boolean {
    const { table } = this;
    const from = fromOf(move);
    if (from === WASTE && toOf(move) !== HOME && table.size(toOf(move)) === 0)
      return table.size(RESERVE) > 0 && !wastesSpaces;
    // On the last pass, a waste card that is left does not come round again.
    if (from === RESERVE || (from === WASTE && table.pass === table.rules.passes)) return false;
    if (toOf(move) === HOME) return caution > 0 && this.isAhead(table.top(from)) && random(CERTAIN) < caution;
    return from === WASTE && choosiness > 0 && !this.isSeat(table.top(from)) && random(CERTAIN) < choosiness;
  }

  private isAhead(card: number): boolean {
    const { table } = this;
    const lowest = Math.min(table.height(0), table.height(1), table.height(2), table.height(3));
    return card >> 2 > lowest + 2;
  }

  /** Whether the reserve's top card, or a whole pile, could move on to a card. */
  private isSeat(card: number): boolean {
    const { table } = this;
    for (let pile = 0; pile < 4; pile++) if (table.sitsOn(table.inPile(pile, 0), card)) return true;
    return table.sitsOn(table.top(RESERVE), card);
  }
}
