import { type Action, byHand, isAutomatic, type Move } from './actions.ts';
import { dealPosition } from './deal.ts';
import { rulesOf } from './house-rules.ts';
import { applyMove, legalMoves, refuseMove } from './moves.ts';
import { type GameRecord, RecordError } from './notation.ts';
import { cardsHome, isWon, type Position } from './position.ts';
import type { Refusal } from './refusals.ts';
import { roomAfter } from './room.ts';
import type { Rules, RulesId } from './rules.ts';
import { type Score, scoreOf } from './score.ts';

export type Status = 'playing' | 'won' | 'ended';

/** What one undo takes back: a move, and the automatic moves that joined it. */
export interface Step {
  readonly before: Position;
  readonly moves: Move[];
}

/** A rule set, a deal number and a list of actions. Everything else here is derived by playing them. */
export class Game {
  readonly rules: Rules;
  readonly deal: number;
  readonly actions: Action[] = [];
  /** The way from the deal to the position, without what was undone. */
  readonly steps: Step[] = [];
  position: Position;
  status: Status = 'playing';
  undos = 0;
  /** Undone moves, the next to redo last. */
  #undone: Move[] = [];

  constructor(rules: RulesId, deal: number) {
    this.rules = rulesOf(rules);
    this.deal = deal;
    this.position = dealPosition(this.rules, deal);
  }

  /** Plays a whole record, or throws a RecordError that names the first action refused. */
  static replay({ rules, deal, actions }: GameRecord): Game {
    const game = new Game(rules, deal);
    for (const action of actions) game.insist(action);
    return game;
  }

  get record(): GameRecord {
    return { rules: this.rules.id, deal: this.deal, actions: this.actions };
  }

  get score(): Score {
    return scoreOf(cardsHome(this.position), this.undos);
  }

  /** How many more moves and undos the record can take. */
  get room(): number {
    return roomAfter(this.actions.length);
  }

  /** The deal, then the position after each step. */
  get positions(): Position[] {
    return [...this.steps.map((step) => step.before), this.position];
  }

  /** The moves that would play the last undone step again. */
  get redoMoves(): Move[] {
    let start = Math.max(0, this.#undone.length - 1);
    while (start > 0 && isAutomatic(this.#undone[start - 1])) start--;
    return this.status === 'playing' ? this.#undone.slice(start).reverse() : [];
  }

  get legalActions(): Action[] {
    const actions: Action[] = [...legalMoves(this.rules, this.position), 'u', 'e'];
    return actions.filter((action) => !this.refusal(action)).sort();
  }

  refusal(action: Action): Refusal | undefined {
    if (this.status !== 'playing') return { code: this.status };
    if (action === 'e') return undefined;
    if (this.room === 0) return { code: 'too-long' };
    if (action !== 'u') return refuseMove(this.rules, this.position, action);
    if (!this.rules.undo) return { code: 'no-undo', rules: this.rules.id };
    return this.steps.length > 0 ? undefined : { code: 'nothing-to-undo' };
  }

  /** Plays an action, or changes nothing and says why not. */
  play(action: Action): Refusal | undefined {
    const refusal = this.refusal(action);
    if (refusal) return refusal;
    this.actions.push(action);
    if (action === 'e') this.status = 'ended';
    else if (action === 'u') this.#undo();
    else this.#move(action);
    return undefined;
  }

  /** Plays an action, or throws a RecordError that names it. */
  insist(action: Action): void {
    const refusal = this.play(action);
    if (refusal) throw new RecordError({ code: 'illegal', action, refusal }, this.actions.length + 1);
  }

  #undo(): void {
    const [step] = this.steps.splice(-1);
    this.position = step.before;
    this.#undone.push(...step.moves.reverse());
    this.undos++;
  }

  #move(move: Move): void {
    const next = this.#undone.pop();
    if (next && byHand(next) !== byHand(move)) this.#undone = [];
    const last = this.steps.at(-1);
    if (last && isAutomatic(move)) last.moves.push(move);
    else this.steps.push({ before: this.position, moves: [move] });
    this.position = applyMove(this.rules, this.position, move);
    if (isWon(this.position)) this.status = 'won';
  }
}
