// What a review says of a move that let the chance fall.
import { type Move, movedCard } from '../engine/actions.ts';
import type { Play } from '../engine/advice.ts';
import type { Doubt, Hindrance, Mistake } from '../engine/appraisal.ts';
import type { Position } from '../engine/position.ts';
import { reasonText } from './advice.ts';
import { cardName } from './cards.ts';
import { t } from './language.ts';
import { moveByCards, playName } from './moves.ts';
import { sentences } from './prose.ts';

export const playedText = (before: Position, move: Move): string =>
  move === 'd' ? t`Played: a turn of the stock.` : t`Played: ${moveByCards(before, move)}.`;

export function hindranceText({ move, onto }: Play, hindrance: Hindrance): string {
  const card = cardName(movedCard(move));
  if (hindrance === 'out-of-reach') return t`After that, the ${card} does not come up when it is needed.`;
  if (hindrance === 'covered') return t`After that, the ${card} is covered when it is needed.`;
  return onto
    ? t`After that, the ${card} cannot sit on the ${cardName(onto)}.`
    : t`After that, there is no space for the ${card}.`;
}

export function costText({ cost, key }: Mistake): string | undefined {
  if (cost?.code === 'unseated')
    return t`After that, the ${cardName(cost.card)} cannot sit on the ${cardName(cost.seat)}.`;
  if (cost && 'card' in cost) {
    const card = cardName(cost.card);
    return {
      stuck: t`After that, the ${card} can never leave the reserve.`,
      dropped: t`After that, the ${card} no longer comes up in the stock.`,
      forced: t`That used up a space, which the ${card} had to fill.`,
      passed: t`That passed over the ${card}.`,
    }[cost.code];
  }
  return cost && key && hindranceText(key, cost.code);
}

export function betterText({ reason, turnsFirst, key, cost }: Doubt & Pick<Mistake, 'key' | 'cost'>): string {
  // Where the cost is known, it has said what the line is for.
  const purpose = cost ? undefined : reason.purpose;
  const play = reasonText({ ...reason, purpose, digsOut: [], outlook: 'open' });
  const first = sentences(turnsFirst && t`See more of the stock first.`, play);
  if (key && key.move !== reason.move)
    return t`Better: a line that plays the ${playName(key)}. It starts: ${first}`;
  // A cost that the better line does not turn on is avoided just by not making the move.
  const isHeldBack = !key && cost && 'card' in cost && cost.card !== movedCard(reason.move);
  return isHeldBack ? t`Better: hold that back. ${first}` : t`Better: ${first}`;
}
