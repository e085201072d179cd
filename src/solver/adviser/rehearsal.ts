import { type CardMove, byHand, goesHome, type Move, movedCard } from '../../engine/actions.ts';
import type { Card } from '../../engine/cards.ts';
import { applyMove, refuseMove } from '../../engine/moves.ts';
import { isFoundation, pileHolding, type Position } from '../../engine/position.ts';
import { lastNewPass, type Rules } from '../../engine/rules.ts';
import { safeMove, takenBackAfter } from '../../engine/safe-cards.ts';
import { type SeenPosition, showing, type Table } from '../../engine/seen.ts';
import { NEXT_PASS, type Stride } from '../search/full-line.ts';

/** Whether a card that has never been seen is due to show. */
const isWaiting = (rules: Rules, position: SeenPosition): boolean =>
  (showing(rules, position as Position) as (Card | null)[]).includes(null);

/**
 * Plays a plan on the engine as the player will: turning to each card, with safe cards going home if they do. All
 * that a hint says is read from a rehearsal, so it comes true. It stops where an unseen card would show.
 */
export class Rehearsal implements Table {
  readonly rules: Rules;
  readonly safeCards: boolean;
  takenBack: readonly Card[];
  moves: Move[] = [];
  /** The start, and the position after each move. The engine moves unseen cards without looking at them. */
  positions: Position[];

  constructor({ rules, position, takenBack, safeCards }: Table) {
    this.rules = rules;
    this.safeCards = safeCards;
    this.takenBack = takenBack;
    this.positions = [position as Position];
  }

  get position(): Position {
    return this.positions[this.moves.length];
  }

  get isWaiting(): boolean {
    return isWaiting(this.rules, this.position);
  }

  copy(): Rehearsal {
    return Object.assign(new Rehearsal(this), { moves: [...this.moves], positions: [...this.positions] });
  }

  /** Plays just this move, which the rules must allow. */
  note(move: Move): void {
    this.takenBack = takenBackAfter(this.takenBack, this.position, move);
    this.positions.push(applyMove(this.rules, this.position, move));
    this.moves.push(move);
  }

  /**
   * Plays card moves, in which `d` stands for turning on to an unseen card, until they end or `isFarEnough`. Says
   * whether it did so: safe cards may take away what a move needs.
   */
  follow(plan: readonly (Move | Stride)[], isFarEnough = (): boolean => false): boolean {
    let kept = this.moves.length;
    for (const move of plan) {
      if (this.isWaiting || isFarEnough()) return true;
      if (!this.take(move)) {
        // Turns that led to nothing are not kept.
        this.moves.length = kept;
        this.positions.length = kept + 1;
        return false;
      }
      if (move !== NEXT_PASS) kept = this.moves.length;
    }
    return true;
  }

  private take(move: Move | Stride): boolean {
    if (move === NEXT_PASS) return this.turnOver();
    return move === 'd' ? this.turnTo(null) : this.reach(move);
  }

  private reach(move: CardMove): boolean {
    const card = movedCard(move);
    const wasHome = this.isHome(card);
    if (wasHome && (goesHome(move) || !this.rules.backFromFoundation)) return true;
    const isInTalon = ['stock', 'waste'].includes(pileHolding(this.position, card));
    if (isInTalon && !this.turnTo(card)) return false;
    return this.isWaiting || (!wasHome && this.isHome(card)) || this.play(move);
  }

  private turnOver(): boolean {
    const { pass } = this.position;
    while (!this.isWaiting && this.position.pass === pass) if (!this.play('d')) return false;
    return true;
  }

  private turnTo(card: Card | null): boolean {
    const lastPass = lastNewPass(this.rules, this.position.pass);
    while (!this.isWaiting && this.position.waste.at(-1) !== card && !(card && this.isHome(card)))
      if (this.position.pass > lastPass || !this.play('d')) return false;
    return true;
  }

  private play(move: Move): boolean {
    if (refuseMove(this.rules, this.position, move)) return false;
    for (let next: Move | undefined = move; next; next = this.nextSafeCard()) this.note(next);
    return true;
  }

  private nextSafeCard(): CardMove | undefined {
    return this.safeCards && !this.isWaiting
      ? safeMove(this.rules, this.position, this.takenBack)
      : undefined;
  }

  private isHome(card: Card): boolean {
    return isFoundation(pileHolding(this.position, card));
  }
}

/** Whether one line of moves starts with the other, or the other with it. */
export const agree = (a: readonly Move[], b: readonly Move[]): boolean =>
  a.every((move, at) => at >= b.length || byHand(move) === byHand(b[at]));
