import type { Move } from '../../engine/actions.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { Board, IN_RESERVE, IN_TALON } from '../board/board.ts';
import { UNSEEN } from '../board/cards.ts';
import { cardOf, hasShift, packMove, passesBegun, targetOf, TO_HOME, unpaired } from '../board/move.ts';

/** The kinds of move that a player may like more or less, or be blind to. */
export const KIND = {
  reserveHome: 0,
  pileHome: 1,
  wasteHome: 2,
  reserveBuild: 3,
  join: 4,
  wasteBuild: 5,
  shift: 6,
} as const;

/** A position that can be played out many times over, and that keeps track of which talon cards have shown. */
export class PlayersBoard extends Board {
  /** Set it to have the moves written down. */
  log: Move[] | undefined = undefined;
  hasTurnedOver = false;
  private talonSeen = 0;
  private readonly start = this.snapshot();
  private readonly copy = this.snapshot();
  private readonly startsTurnedOver: boolean;

  constructor(rules: Rules, position: Position) {
    super(rules, position);
    this.startsTurnedOver = position.pass > 1;
  }

  restart(): void {
    this.load(this.start);
    this.hasTurnedOver = this.startsTurnedOver;
    this.talonSeen = this.hasTurnedOver ? this.talonSize : this.wasteSize;
  }

  override play(move: number): void {
    const { talonSize } = this;
    super.play(move);
    this.hasTurnedOver ||= passesBegun(move) > 0;
    this.talonSeen = Math.max(this.talonSeen - (talonSize - this.talonSize), this.wasteSize);
    if (this.log) for (const part of unpaired(move)) this.log.push(this.written(part));
  }

  /** Plays a planned card move, after as many single turns as bring its card up. */
  turnToAndPlay(move: number): void {
    const card = cardOf(move);
    while (this.under[card] === IN_TALON && this.wasteTop !== card) this.play(this.nextTurn);
    this.play(packMove(card, targetOf(move)));
  }

  /** Sets another board of the same deal to this position, without the talon cards that have not shown. */
  showSeenTo(other: Board): void {
    this.store(this.copy, 0);
    other.load(this.copy);
    for (let at = this.talonSeen; at < this.talonSize; at++) other.talon[at] = UNSEEN;
  }

  kindOf(move: number): number {
    if (hasShift(move)) return KIND.shift;
    const from = this.under[cardOf(move)];
    const goesHome = targetOf(move) === TO_HOME;
    if (from === IN_RESERVE) return goesHome ? KIND.reserveHome : KIND.reserveBuild;
    if (from === IN_TALON) return goesHome ? KIND.wasteHome : KIND.wasteBuild;
    return goesHome ? KIND.pileHome : KIND.join;
  }

  /** Whether a whole pile could move on to a card. */
  seatsPile(card: number): boolean {
    const { bottoms } = this;
    for (let slot = 0; slot < bottoms.length; slot++)
      if (this.mayMoveWhole(slot) && this.sitsOn(bottoms[slot], card)) return true;
    return false;
  }
}

/** All that a simulated player is shown of its board. Nothing here gives a card that has not lain face up. */
export type View = Readonly<
  Pick<
    PlayersBoard,
    | 'rules'
    | 'tops'
    | 'heights'
    | 'reserveSize'
    | 'reserveCard'
    | 'passesLeft'
    | 'sitsOn'
    | 'kindOf'
    | 'seatsPile'
  >
>;
