import { type Action, type CardMove, destination, goesHome, type Move } from './actions.ts';
import type { Card } from './cards.ts';
import { cardsIn, type Position } from './position.ts';

/** A card move, by the cards that the player sees. */
export interface Play {
  readonly move: CardMove;
  /** The card that it lands on, unless it goes home or to a space. */
  readonly onto?: Card;
}

export function playOf(position: Position, move: CardMove): Play {
  const onto = goesHome(move) ? undefined : cardsIn(position, destination(move)).at(-1);
  return onto ? { move, onto } : { move };
}

/** What a card move is for. `opens` is the card that it helps. */
export type Purpose =
  | {
      /**
       * `safe`: no pile can need it. `turn-up`: the next reserve card shows. `last-out`: the reserve is then empty.
       * `space`: so is a pile. `suit-done`: its foundation is then full. `refill-hidden`, `seat-hidden` and
       * `follow-hidden`: a card that has yet to show fills the space, could sit on it, or could follow it home.
       */
      readonly code:
        | 'safe'
        | 'turn-up'
        | 'last-out'
        | 'space'
        | 'suit-done'
        | 'refill-hidden'
        | 'seat-hidden'
        | 'follow-hidden';
    }
  | {
      /**
       * So at once: `opens` is on top of the reserve (`free`), has come out of it into the space (`refill`), is
       * uncovered, or can be turned up where it could not before (`bring-up`).
       * So if the plan is followed: it takes the space, sits on this card, comes back from its foundation to do either
       * (`take-back`), or follows it home.
       * In no plan yet: it fits on this card (`may-seat`), or is next on its foundation (`may-follow`).
       */
      readonly code:
        | 'free'
        | 'refill'
        | 'uncover'
        | 'bring-up'
        | 'take-space'
        | 'seat'
        | 'take-back'
        | 'follow'
        | 'may-seat'
        | 'may-follow';
      readonly opens: Card;
    };

/**
 * `sure`: following the advice wins. `lost`: nothing wins, and only cards home are left to gain. `gamble`: much hangs
 * on the next reserve card. `unknown`: nothing is hidden, but there was neither a win found nor a proof against one.
 */
export type Outlook = 'sure' | 'lost' | 'open' | 'gamble' | 'unknown';

/** The card move that the advice is, or is turning the stock towards. */
export interface PlayReason extends Play {
  readonly code: 'play';
  /** The turns of the stock that come first. */
  readonly turns: number;
  /** The card shows on the way too, and is left for a later pass. */
  readonly showsSooner: boolean;
  readonly isTakenBack: boolean;
  readonly purpose?: Purpose;
  /** The moves out of the reserve that the plan goes on to. */
  readonly digsOut: readonly Play[];
  readonly outlook: Outlook;
}

/** Why a move is advised. Every card in it has been seen. */
export type Reason =
  | PlayReason
  /** Seeing the stock is free, and `turns` more show all of it. */
  | { readonly code: 'look'; readonly turns: number }
  /** The first new card is `turns` away. On the way it `passes` a play that is better left. */
  | { readonly code: 'draw'; readonly turns: number; readonly passes?: Play }
  | { readonly code: 'nothing-to-gain' | 'too-long' | 'won' | 'ended' };

export interface Advice {
  /** Never an undo, and absent once the game is over. */
  readonly move?: Action;
  /** Of a win, by following the advice from here. It is 0 or 1 only where that is proved. */
  readonly chance: number;
  readonly reason: Reason;
  /** The plan, from this move to the end of its stage, with the safe cards that will go by themselves. */
  readonly line: readonly Move[];
}
