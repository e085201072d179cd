import { type Card, rankAbove, SUITS } from '../engine/cards.ts';
import { sitsOn } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';

/** No card, or no family. */
export const NONE = 63;

/**
 * What stays fixed while a position is searched, as numbers. A card is `4 × (steps above the base rank) + suit`.
 * The talon is the waste and the stock as one row, in the order of turning. A family is a set of cards that
 * take the same cards and sit on the same cards, such as the two red sevens; it is named by its lowest member.
 */
export class Puzzle {
  readonly rules: Rules;
  readonly position: Position;
  readonly names: Card[];
  readonly reserve: Uint8Array;
  readonly talon: Uint8Array;
  readonly piles: number[][];
  readonly family = new Uint8Array(64).fill(NONE);
  /** The family that a card sits on. */
  readonly parent = new Uint8Array(64).fill(NONE - 1);
  /** The cards that can sit on a card. */
  readonly children: number[][];
  readonly familySize: number;
  readonly endless: boolean;
  /** Four bits a suit: how many of its cards are home. */
  readonly home: number;

  constructor(rules: Rules, position: Position) {
    this.rules = rules;
    this.position = position;
    this.endless = rules.passes === Infinity;
    const names = Array.from(
      { length: 52 },
      (_, card): Card => `${rankAbove(position.base, card >> 2)}${SUITS[card & 3]}`,
    );
    const number = (card: Card): number => names.indexOf(card);
    this.names = names;
    this.reserve = Uint8Array.from(position.reserve, number);
    this.talon = Uint8Array.from([...position.waste, ...[...position.stock].reverse()], number);
    this.piles = position.tableau.map((pile) => pile.map(number));
    this.home = position.foundations.reduce((bits, pile, suit) => bits | (pile.length << (4 * suit)), 0);
    const rankBelow = (card: number): number[] => [0, 1, 2, 3].map((suit) => ((card & ~3) + 48 + suit) % 52);
    this.children = names.map((name, card) =>
      rankBelow(card).filter((child) => sitsOn(rules, position.base, names[child], name)),
    );
    for (let card = 51; card >= 0; card--) for (const child of this.children[card]) this.parent[child] = card;
    for (let card = 0; card < 52; card++)
      this.family[card] = this.children[card].length ? this.parent[this.children[card][0]] : card;
    this.familySize = this.children[4].length;
  }

  /**
   * Whether a card that can go home now is of no use on the tableau, so that sending it home loses no win.
   *
   * It is of no use when each card that could sit on it is home, or can go home now and is itself of no use.
   * Take any win, and send such cards home wherever it would have put them on the tableau: the waste is played
   * at the same moments, and no other card wanted them. If that opens a space early, the reserve card that
   * fills it can still make any move that it would have made from the reserve. A base card does not pass, as
   * the last rank sits on it. Where cards come back from the foundations, nothing passes.
   */
  isSpare(card: number, home: number): boolean {
    if (this.rules.backFromFoundation) return false;
    const children = this.children[card];
    for (let i = 0; i < children.length; i++) {
      const child = children[i];
      const height = (home >> (4 * (child & 3))) & 15;
      if (height > child >> 2) continue;
      if (height < child >> 2 || card < 4 || !this.isSpare(child, home)) return false;
    }
    return true;
  }
}

export const ALL_HOME = 0xdddd;
