import type { Action, CardMove } from './actions.ts';
import type { Card } from './cards.ts';

/** What a card move is for. `opens` is the card that it helps. */
export type Purpose =
  | {
      /**
       * `safe`: no pile can need it. `reserve`: it leaves the reserve. `space`: it empties a pile.
       * `home` and `build`: nothing in particular follows from it yet.
       */
      readonly code: 'safe' | 'reserve' | 'space' | 'home' | 'build';
    }
  | {
      /**
       * `opens` then comes out of the reserve into the space, sits on this card, follows it home, is uncovered,
       * or comes up in the stock.
       */
      readonly code: 'refill' | 'seat' | 'follow' | 'uncover' | 'bring-up';
      readonly opens: Card;
    };

/** `sure`: a win is in sight. `gamble`: much hangs on the next hidden card. `lost`: only cards home are left to gain. */
export type Outlook = 'sure' | 'open' | 'gamble' | 'lost';

/** The card move that the advice is, or is turning the stock towards. */
export interface PlayReason {
  readonly code: 'play';
  readonly play: CardMove;
  /** The turns of the stock that come first. */
  readonly turns: number;
  /** The card that it lands on, unless it goes home or to a space. */
  readonly onto?: Card;
  readonly purpose: Purpose;
  readonly outlook: Outlook;
}

/** Why a move is advised. Every card in it has been seen. */
export type Reason =
  | PlayReason
  /**
   * `look`: seeing the stock is free, and `turns` more show all of it. `draw`: it is not free, but is the best there
   * is, and the first new card is `turns` away.
   */
  | { readonly code: 'look' | 'draw'; readonly turns: number }
  | { readonly code: 'nothing-to-gain' | 'too-long' | 'won' | 'ended' };

export interface Advice {
  /** Never an undo, and absent once the game is over. */
  readonly move?: Action;
  /** Of a win, by following the advice from here. */
  readonly chance: number;
  readonly reason: Reason;
}
