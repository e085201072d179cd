import type { Principle } from '../engine/principles.ts';
import { t } from './language.ts';

export const principleName = (principle: Principle): string =>
  ({
    reserve: t`Work on the reserve`,
    patience: t`Not every card that fits`,
    threes: t`Shift the threes`,
    space: t`Join piles to open a space`,
    spare: t`Keep the threes in step`,
    keep: t`Keep cards that others need`,
    plan: t`Plan before you move`,
    'hold-space': t`Keep a space in hand`,
    split: t`Split a pile`,
    'take-back': t`Take a card back`,
    'read-reserve': t`Read the reserve`,
  })[principle];

/** Each says the habit that a pupil was measured with: see `solver/course/count.ts` and `grades/planning/style.ts`. */
export const principleText = (principle: Principle): string =>
  ({
    reserve: t`Games are won by emptying the reserve. Ask what its top card needs, and fetch that from the stock before anything else.`,
    patience: t`A card that fits may cover one that you need. Look through the stock, then make the move that leaves most cards able to play.`,
    threes: t`Only every third card of the stock comes up. Take one out, and on the next pass all those after it shift, so new cards come up.`,
    space: t`Move a whole pile onto another, and the reserve’s card drops into the space. Look for the card that lets two piles join.`,
    spare: t`Taking a card from the stock shifts all those after it. If you will need one of those on the next pass, leave the earlier card alone.`,
    keep: t`Nothing can sit on a card that has gone home. Keep a card on its pile while one that could sit on it is still to come.`,
    plan: t`Work out every step that frees the reserve’s card before you make the first. The handiest move often takes a place that your plan needs.`,
    'hold-space': t`A space takes any card, so do not spend it on the first that comes. Keep it for a reserve card with no other place, or use it so that you get it back.`,
    split: t`Any part of a pile can move. Move it aside when the card underneath can then go home, or take a card that you need to play.`,
    'take-back': t`A card that is home can come back. Drag it onto a pile when a card that you need to play could sit on it.`,
    'read-reserve': t`Freeing the reserve’s top card is not enough, as the cards under it need places too. Look at them first, and keep their places open.`,
  })[principle];
