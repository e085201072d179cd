// What a review says of a move that let the chance fall.
import { type Move, movedCard } from '../engine/actions.ts';
import type { Doubt, Mistake } from '../engine/appraisal.ts';
import type { Position } from '../engine/position.ts';
import { reasonText } from './advice.ts';
import { cardName } from './cards.ts';
import { t } from './language.ts';
import { moveByCards, playName } from './moves.ts';
import { sentences } from './prose.ts';

export const playedText = (before: Position, move: Move): string =>
  move === 'd' ? t`Played: a turn of the stock.` : t`Played: ${moveByCards(before, move)}.`;

export function costText({ cost, key }: Mistake): string | undefined {
  if (cost?.code === 'stuck') return t`After that, the ${cardName(cost.card)} can never leave the reserve.`;
  if (cost?.code === 'blind') return t`That was before the whole stock had been seen.`;
  if (!cost || !key) return undefined;
  const card = cardName(movedCard(key.move));
  if (cost.code === 'out-of-reach') return t`After that, the ${card} does not come up when it is needed.`;
  if (cost.code === 'covered') return t`After that, the ${card} is covered when it is needed.`;
  return key.onto
    ? t`After that, the ${card} loses its place on the ${cardName(key.onto)}.`
    : t`After that, there is no space for the ${card}.`;
}

export function betterText({ reason, key }: Doubt & Pick<Mistake, 'key'>): string {
  const isKeyLater = key && key.move !== reason.move;
  const first = reasonText({
    ...reason,
    purpose: isKeyLater ? undefined : reason.purpose,
    digsOut: [],
    outlook: 'open',
  });
  return sentences(t`Better: ${first}`, isKeyLater && t`That line goes on to the ${playName(key)}.`);
}
