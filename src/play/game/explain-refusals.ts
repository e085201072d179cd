import { cardName } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { pileName } from '../../words/piles.ts';
import { refusalText } from '../../words/refusals.ts';
import type { Needs } from '../play.ts';
import type { Objection } from './game-controller.ts';

function objectionText(objection: Objection): string {
  if (objection.code === 'nowhere') return t`The ${cardName(objection.card)} has nowhere to go`;
  if (objection.code === 'fits-full-pile')
    return t`The ${cardName(objection.card)} fits on the ${cardName(objection.under)}, but that pile is full`;
  if (objection.code === 'hurried')
    return t`That was the end of pass ${objection.pass}. Turn again to start the next.`;
  if (objection.code === 'drag-it') return t`Drag a card to take it off its foundation`;
  return objection.code === 'no-landing'
    ? t`Nothing moves onto the ${pileName(objection.pile)}`
    : refusalText(objection);
}

export function explainRefusals({ notices, table }: Needs<'notices' | 'table'>): void {
  table.listen((event) => {
    if (event.kind === 'refused') notices.flash(objectionText(event.why), event.what && [event.what]);
  });
}
