import type { Principle } from '../engine/principles.ts';
import { t } from './language.ts';

export const principleName = (principle: Principle): string =>
  ({
    look: t`Look before you play`,
    reserve: t`Work on the reserve`,
    space: t`Join piles to open a space`,
    patience: t`Not every card that fits`,
    keep: t`Keep cards that others need`,
    threes: t`Plan the threes`,
    'read-reserve': t`Read the reserve`,
    'hold-space': t`Keep a space in hand`,
    split: t`Split a run`,
    'take-back': t`Take a card back`,
  })[principle];

/** Each says the habit that was measured, which is in `solver/grades/`: `habits.ts`, or `planning/style.ts`. */
export const principleText = (principle: Principle): string =>
  ({
    look: t`When passes are endless, turn through the whole stock once before you play anything. Note which cards come up, so that you can plan for them.`,
    reserve: t`Play the reserve’s top card before a waste card. Take a waste card that gives it a place to sit, at once or with one more card from the stock.`,
    space: t`Move a whole pile on to another as soon as you can. Take a waste card that lets you do so, at once or with one more card from the stock.`,
    patience: t`Do not put a waste card on a pile just because it fits. Leave it until it helps the reserve, a pile or another card, or until a whole pass has played nothing.`,
    keep: t`Keep a card on a pile, even one from the waste, while a card that could sit on it is not yet home. Do send home the first two ranks, reserve cards, a card that opens a space, and any card once you are stuck.`,
    threes: t`Taking a card shifts all those after it, so when you want two cards of one pass, take the later one first. Take a card that merely fits if you want the one under it.`,
    'read-reserve': t`Look at the cards under the reserve’s top one. Choose the moves that bring out several in a row, and leave seats for those that come next.`,
    'hold-space': t`Do not fill a space just because you can. Count it as worth two reserve cards, and keep it until using it gains more than that, or wins the space back.`,
    split: t`Move part of a pile when the card under it can then go home, or seat a card that you need to play.`,
    'take-back': t`Bring a card back from its foundation when it gives a seat to a reserve card, or to a pile that then leaves a space.`,
  })[principle];
