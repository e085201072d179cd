import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import type { Guide } from './guide.ts';

/** Offers Superior's guide with the first deal of it, however that came onto the table, until the player answers or plays. */
export function offerSuperiorGuide(
  { notices, preferences, table }: Needs<'notices' | 'preferences' | 'table'>,
  guide: Guide,
): void {
  const retire = (): void => {
    preferences.change({ tipSuperior: true });
    notices.offer('guide');
  };
  const notice = (): Notice => ({
    text: t`New to Superior? A short guided game shows what is different.`,
    choices: [{ label: t`Play the guided game`, run: () => void guide.ask('superior') }],
    dismissed: retire,
  });
  const consider = (): void => {
    const { game, details } = table.live;
    // Practice is not chosen for its rules.
    const isChosen =
      game.rules.id === 'superior' && game.status === 'playing' && details.origin !== 'practice';
    const isDue = isChosen && !preferences.settings.tipSuperior;
    if (isDue && details.origin === 'lesson') retire();
    else notices.offer('guide', isDue ? notice : undefined);
  };
  table.listen(({ kind }) => {
    if (kind === 'opened') consider();
    else if (kind === 'played' && notices.shownOffer === 'guide') retire();
  });
  consider();
}
