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
    plan: t`Plan backwards`,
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
    plan: t`You can see the cards, so plan before you move. Start from the reserve’s card: where could it go, and what must happen first?`,
    'hold-space': t`A space takes any card, so it is worth two from the reserve. Fill it only in a way that wins it back, or gains more.`,
    split: t`Any part of a pile can move. Move it aside when the card underneath can then go home, or take a card that you need to play.`,
    'take-back': t`A card that is home can come back. Drag it onto a pile when a card that you need to play could sit on it.`,
    'read-reserve': t`Look at the cards under the reserve’s top one. Play the top card in a way that leaves a place for the next.`,
  })[principle];
