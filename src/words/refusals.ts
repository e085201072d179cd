import { type Card, isRed, rankAbove, rankOf, suitOf } from '../engine/cards.ts';
import type { PlainRefusal, Refusal } from '../engine/refusals.ts';
import type { Rules } from '../engine/rules.ts';
import { anyOfRank, cardName, rankName } from './cards.ts';
import { t } from './language.ts';

const plainTexts = (): Record<PlainRefusal, string> => ({
  won: t`The game is already won`,
  ended: t`The game has ended`,
  'too-long': t`A game holds at most 20,000 actions; this one can only be ended`,
  'nothing-to-undo': t`There is nothing to undo`,
  'nothing-to-turn': t`There are no cards left to turn`,
  'no-passes': t`There are no passes left`,
  'already-home': t`That card is already home`,
  'one-at-a-time': t`Cards go home one at a time`,
  'in-stock': t`That card is still in the stock`,
  'stays-home': t`Cards stay on their foundation`,
  'whole-only': t`Only the whole pile moves`,
  'top-or-whole': t`Only the top card or the whole pile moves`,
  'top-only': t`Only the top card of a pile moves`,
  blind: t`The reserve only fills spaces. Its last card turns up, and then plays`,
  'same-pile': t`That card is already on that pile`,
  'space-takes-waste': t`Only the top card of the waste fills a space`,
  'on-base': t`Nothing sits on a card of the base rank`,
});

function whatFits(under: Card, build: Rules['build']): string {
  const rank = rankAbove(rankOf(under), -1);
  const card = cardName(under);
  const next = cardName(`${rank}${suitOf(under)}`);
  if (build === 'suit') return t`Only the ${next} goes on the ${card}`;
  if (build === 'any') return t`Only ${anyOfRank(rank)} goes on the ${card}`;
  return isRed(under)
    ? t`Only a black ${rankName(rank)} goes on the ${card}`
    : t`Only a red ${rankName(rank)} goes on the ${card}`;
}

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'no-undo':
      return refusal.rules === 'hard' ? t`Hard has no undo` : t`These rules have no undo`;
    case 'pile-full':
      return t`A pile holds at most ${refusal.limit} cards`;
    case 'covered':
      if (refusal.pile === 'waste') return t`Only the top card of the waste plays`;
      if (refusal.pile === 'reserve') return t`Only the top card of the reserve plays`;
      return t`Only the top card of the foundation plays`;
    case 'not-base':
      return t`That foundation starts with the ${cardName(refusal.next)}`;
    case 'not-next':
      return t`That foundation needs the ${cardName(refusal.next)} next`;
    case 'no-fit':
      return whatFits(refusal.under, refusal.build);
    default:
      return plainTexts()[refusal.code];
  }
}
