import type { Needs } from '../../play/play.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { t } from '../../words/language.ts';
import { followPointing } from './pointing.ts';
import { SeatMarks } from './seat-marks.ts';

/** Shows which seen cards would seat a buried card of an open reserve. The table tells as much, so it is not help. */
export function startSeats(needs: Needs<'navigation' | 'slots' | 'table'> & { cardTable: CardTable }): void {
  const { cardTable, slots, table } = needs;
  const marks = cardTable.appendChild(new SeatMarks(needs, cardTable));
  followPointing(cardTable, marks, (card) => (marks.pointedAt = card));
  const clear = (): void => (marks.pointedAt = undefined);
  marks.addEventListener('click', clear);
  table.listen(({ kind }) => kind === 'opened' && clear());
  addEventListener('keydown', ({ key }) => key === 'Escape' && clear());
  slots.shortcuts.add(
    14,
    () =>
      table.game.rules.reserve === 'open' && {
        keys: ['b'],
        playsCards: true,
        does: t`Seats for a buried reserve card`,
        run: () => marks.focus(),
      },
  );
}
