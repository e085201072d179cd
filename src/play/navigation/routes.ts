import type { Day } from '../../daily/dates.ts';
import type { CardMove, Move } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import type { Position } from '../../engine/position.ts';
import type { Principle } from '../../engine/principles.ts';
import type { Rules } from '../../engine/rules.ts';
import type { LiveGame } from '../game/live-game.ts';
import type { FriendsLink } from '../links/links.ts';

/**
 * Each route's name, and the arguments that it carries. A feature adds its own by declaration merging;
 * these are the shell's, and those that one feature opens and another draws.
 */
export interface Routes {
  menu: object;
  new: object;
  friends: object;
  rules: object;
  'more-games': object;
  odds: object;
  'own-rules': object;
  /** A game that was set aside under the rule set just chosen. */
  'set-aside': { live: LiveGame };
  /** With `pastes`, it opens what is on the clipboard. */
  open: { pastes?: boolean };
  games: object;
  result: object;
  'result-details': object;
  keys: object;
  about: object;
  /** A choice between moves from one pile. */
  moves: { moves: readonly CardMove[] };
  /**
   * A `shared` game, perhaps `by` someone, plays from the start; the player's own opens at its largest mistake; either
   * waits `at` a step if given one. One that would give away a game in progress or one still to be played asks first, unless the player has `agreed`.
   * The answer to a mistake there is kept back unless it `isSolved`.
   */
  review: {
    game: Game;
    date?: Day;
    shared?: boolean;
    by?: string;
    at?: number;
    agreed?: boolean;
    isSolved?: boolean;
  };
  /** A challenge, and an invitation to a circle. */
  challenge: { link: FriendsLink };
  circle: { link: FriendsLink };
  compare: Comparison;
  data: object;
  help: object;
  lesson: { principle: Principle };
  daily: { date: Day };
}

/**
 * The player's finished game beside another's, `by` name, on the same deal.
 *
 * @public The challenges add to it by declaration merging.
 */
export interface Comparison {
  mine: Game;
  theirs: Game;
  by?: string;
  date?: Day;
}

export type Route<Name extends keyof Routes = keyof Routes> = {
  [Each in Name]: Readonly<{ name: Each } & Routes[Each]>;
}[Name];

/** A screen that takes the table and its bars over. */
export interface Stage {
  readonly heading: Element;
  readonly controls: Element;
  /** What it shows of some other game. Without this, it shows the game on the table. */
  readonly scene?: { readonly rules: Rules; readonly position: Position };
  /** Whether that game can be played just now. */
  readonly isPlayable?: boolean;
  readonly marks: readonly { move: Move; kind: 'hint' | 'played' | 'lost' | 'kept' }[];
  /** Goes on or back by some moves. */
  step?(moves: number): void;
  close(): void;
}

/** An element is a sheet, which lies over the table. */
export type Screen = HTMLElement | Stage;
