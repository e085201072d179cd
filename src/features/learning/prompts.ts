// What a guide says about a move. The cards that it names come from the position.
import type { Move } from '../../engine/actions.ts';
import { rankOf } from '../../engine/cards.ts';
import { isFoundation, type Position } from '../../engine/position.ts';
import { tapOrClick } from '../../play/device/pointer.ts';
import { anyOfRank, cardName } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { type CardLesson, type Facts, factsOf, type Lesson } from './lessons.ts';

const WORDS: Record<CardLesson, (facts: Facts) => string | undefined> = {
  base: ({ card }) => t`In this deal, each suit at home starts from ${anyOfRank(rankOf(card))}.`,
  home: () => t`At home, on the foundations, each suit builds up.`,
  build: () => t`Piles build down, red on black and black on red.`,
  corner: () => t`Ranks turn the corner: a king goes on an ace, and at home an ace follows the king.`,
  wholePile: () => t`You can move a whole pile or its top card, but never part of a pile.`,
  reserve: () =>
    t`The reserve is the pile to clear. Only its top card plays, and it fills any space by itself.`,
  waste: () => t`Only the top card of the waste plays. Once the reserve is gone, it can fill a space too.`,
  openReserve: () => t`The reserve lies open, so you can plan ahead. Only its top card plays.`,
  freeSpace: () => t`A space does not fill by itself. It waits until you want it.`,
  intoSpace: () => t`A space takes any card that is free to move. The reserve’s is often the best.`,
  partPile: ({ under }) => under && t`Part of a pile can move. Here that frees the ${cardName(under)}.`,
  backFromHome: () => t`A card can come back from home, for another to sit on.`,
};

function instruction({ card, from, onto }: Facts): string {
  // Outside a guide, a tap leaves a card at home.
  if (isFoundation(from) && onto) return t`Drag the ${cardName(card)} onto the ${cardName(onto)}.`;
  return tapOrClick(t`Tap the ${cardName(card)}.`, t`Click the ${cardName(card)}.`);
}

/** How to play a move, after the lesson that it shows. */
export function promptFor(position: Position, move: Move, lesson?: Lesson): string {
  if (move === 'd')
    return lesson
      ? tapOrClick(
          t`Tap the stock to turn three cards. You can go through it as often as you like.`,
          t`Click the stock to turn three cards. You can go through it as often as you like.`,
        )
      : tapOrClick(t`Tap the stock.`, t`Click the stock.`);
  const facts = factsOf(position, move);
  return sentences(lesson && lesson !== 'stock' && WORDS[lesson](facts), instruction(facts));
}
