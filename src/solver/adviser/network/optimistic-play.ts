import { turnIn } from '../../../engine/rules.ts';
import { type Board, GROUND, IN_RESERVE } from '../../board/board.ts';
import { NONE, suitOf, UNSEEN } from '../../board/cards.ts';

/** The round of a card that does not come into play. */
export const NEVER = 4;

/**
 * Plays a few rounds of a far kinder game, in which a card that could be played counts as both played and not:
 * piles go on showing all that they have shown. A card that does not play even here is a long way from playing.
 */
export class OptimisticPlay {
  /** How many talon cards came into play, and how many piles could be emptied. */
  talonCards = 0;
  piles = 0;
  private readonly board: Board;
  /** For each card, the round in which it was played or, outside the talon, could first go home. */
  private readonly played = new Uint8Array(64);
  /** For each family, the round from which a pile shows it. */
  private readonly shown = new Uint8Array(64);
  /** For each suit, the next card to go home. */
  private readonly next = new Uint8Array(4);
  private readonly tops: Uint8Array;

  constructor(board: Board) {
    this.board = board;
    this.tops = new Uint8Array(board.tops.length);
  }

  run(): void {
    const { board, played, shown, tops } = this;
    played.fill(NEVER);
    shown.fill(NEVER);
    for (let suit = 0; suit < 4; suit++) this.callHome(board.nextHome(suit), 0);
    for (let slot = 0; slot < tops.length; slot++) {
      tops[slot] = board.tops[slot];
      if (!board.isFull(slot)) shown[board.families.family[tops[slot]]] = 0;
    }
    this.talonCards = 0;
    for (let round = 1; round < NEVER; round++) {
      const pilesMoved = this.playPiles(round);
      if (!this.playTalon(round) && !pilesMoved) break;
    }
    this.piles = 0;
    for (let slot = 0; slot < tops.length; slot++) {
      const bottom = board.bottoms[slot];
      const mayLeave = tops[slot] === bottom || board.mayMoveWhole(slot);
      if (tops[slot] === NONE || (mayLeave && this.roundOf(bottom) < NEVER)) this.piles++;
    }
  }

  playedIn(card: number): number {
    return this.played[card];
  }

  /** The first round in which a card outside the talon has somewhere to go. */
  roundOf(card: number): number {
    return Math.min(this.played[card], this.shown[this.board.families.parent[card]]);
  }

  /** Makes a card the next of its suit to go home. */
  private callHome(card: number, round: number): void {
    this.next[suitOf(card)] = card;
    if (card >= 52) return;
    const where = this.board.under[card];
    if (where === UNSEEN || where === IN_RESERVE) this.played[card] = round;
  }

  private playPiles(round: number): boolean {
    const { played, shown, next, tops } = this;
    const { under, families } = this.board;
    let moved = false;
    for (let slot = 0; slot < tops.length; slot++) {
      for (let card = tops[slot]; card !== NONE && next[suitOf(card)] === card; card = tops[slot]) {
        played[card] = round;
        this.callHome(card + 4, round);
        tops[slot] = under[card] === GROUND ? NONE : under[card];
        const family = families.family[tops[slot]];
        if (shown[family] === NEVER) shown[family] = round;
        moved = true;
      }
    }
    return moved;
  }

  private playTalon(round: number): boolean {
    const { board, played, shown, next } = this;
    const { talon, families, rules } = board;
    const { parent, family } = families;
    const { turn } = board;
    const nextTurn = turnIn(rules, board.pass + 1);
    const size = board.talonSize;
    const waste = board.wasteSize;
    const again = board.passesLeft > 0;
    let moved = false;
    // `fresh` and `current` count the cards since the last that a fresh pass, or the rest of this one, leaves on top.
    for (let place = 1, gone = 0, fresh = 0, current = 0; place <= size; place++) {
      const card = talon[place - 1];
      if (card === UNSEEN) break;
      if (++fresh === nextTurn) fresh = 0;
      if (place > waste && ++current === turn) current = 0;
      const goesHome = next[suitOf(card)] === card;
      const sits = shown[parent[card]] < NEVER;
      if (!goesHome && !sits && played[card] === NEVER) continue;
      if (played[card] === NEVER) {
        const isUp =
          place === size ||
          (again && gone >= fresh) ||
          (place >= waste && current === 0) ||
          played[talon[place]] < NEVER;
        if (!isUp) continue;
        played[card] = round;
        this.talonCards++;
        moved = true;
      }
      gone++;
      if (goesHome) this.callHome(card + 4, round);
      if (sits && shown[family[card]] === NEVER) shown[family[card]] = round;
      moved ||= goesHome;
    }
    return moved;
  }
}
