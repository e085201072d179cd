import { AT_HOME, type Board } from '../../board/board.ts';
import { cardOf, targetOf, TO_HOME } from '../../board/move.ts';
import type { Random } from '../../random.ts';
import { CERTAIN } from '../temperament.ts';
import { outlookOf } from './outlook.ts';
import { PlanMoves } from './plan-moves.ts';
import { MOVES_AHEAD, type Style } from './style.ts';

/** Of two plans that end about as well, the shorter is better. */
const MOVE_COST = 3;

/** One look for a plan. */
export interface Look {
  readonly style: Style;
  readonly random: Random;
  /** Whether the plan may turn the stock to any card, or has only the waste to go by. */
  readonly turnsStock: boolean;
  /**
   * A `glance` overlooks some moves, and a `study` none. Both want a better table. A `last resort` takes a worse
   * one, but only for a card out of the reserve or the talon, so that every game comes to an end.
   */
  readonly kind: 'glance' | 'study' | 'last resort';
}

/** Thinks ahead as a person does, in chains: each move of a plan is one that the move before has made possible. */
export class Foresight {
  private readonly board: Board;
  /** For each step of the line being followed: its position, the moves there, and a mark for each of them. */
  private readonly positions: Int32Array;
  private readonly lists: PlanMoves[];
  private readonly marks: Int32Array[];
  /** Each position has a new mark, so that none need be rubbed out. */
  private lastMark = 0;
  private readonly line: number[] = [];
  private best: number[] | undefined;
  private bestOutlook = 0;
  private mostCardsLeft = 0;

  constructor(board: Board) {
    const steps = { length: MOVES_AHEAD.most };
    this.board = board;
    this.positions = new Int32Array(steps.length * board.stride);
    this.lists = Array.from(steps, () => new PlanMoves(board));
    this.marks = Array.from(steps, () => new Int32Array(52 * 64));
  }

  /** The card moves that lead to the best table, if any are worth making. */
  plan(look: Look): number[] | undefined {
    const isLastResort = look.kind === 'last resort';
    this.best = undefined;
    this.bestOutlook = isLastResort ? -Infinity : outlookOf(this.board, look.style.worth);
    this.mostCardsLeft = isLastResort ? this.cardsLeft - 1 : this.cardsLeft;
    this.follow(look, 0, 0);
    return this.best;
  }

  private get cardsLeft(): number {
    return this.board.reserveSize + this.board.talonSize;
  }

  private follow(look: Look, step: number, markBefore: number): void {
    const { board, line, positions } = this;
    const { style, random } = look;
    const isLast = step + 1 === style.movesAhead;
    const { moves, count } = this.listMoves(look, step, isLast);
    const mark = ++this.lastMark;
    for (let i = 0; i < count; i++) this.marks[step][this.keyOf(moves[i])] = mark;
    board.store(positions, step);
    for (let i = 0; i < count; i++) {
      if (step > 0 && !this.followsOn(moves[i], step - 1, markBefore)) continue;
      if (look.kind === 'glance' && random(CERTAIN) < style.blindness) continue;
      line[step] = moves[i];
      board.play(moves[i]);
      this.weighLine(style, step + 1);
      if (!isLast) this.follow(look, step + 1, mark);
      board.load(positions, step);
    }
  }

  private listMoves({ style, turnsStock }: Look, step: number, isLast: boolean): PlanMoves {
    const list = this.lists[step];
    list.fillFromTable();
    if (turnsStock) list.addTalon();
    else list.addWasteTop();
    // These only make way, which takes a move more to pay.
    if (style.splits && !isLast) list.addSplits();
    if (style.takesBack && !isLast) list.addTakeBacks();
    return list;
  }

  private followsOn(move: number, stepBefore: number, markBefore: number): boolean {
    const isNew = this.marks[stepBefore][this.keyOf(move)] !== markBefore;
    return isNew && cardOf(move) !== cardOf(this.line[stepBefore]);
  }

  /** Names a move by its card and what that lands on. */
  private keyOf(move: number): number {
    const to = targetOf(move);
    return 64 * cardOf(move) + (to === TO_HOME ? AT_HOME : this.board.tops[to]);
  }

  private weighLine({ worth }: Style, length: number): void {
    const outlook = outlookOf(this.board, worth) - MOVE_COST * length;
    if (outlook <= this.bestOutlook || this.cardsLeft > this.mostCardsLeft) return;
    this.bestOutlook = outlook;
    this.best = this.line.slice(0, length);
  }
}
