import type { Deck } from '../../ui/card/faces.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { LARGE_CARD } from '../../ui/table/plans.ts';

/** The deck that suits the table's cards. It goes by their size, as the table may still wear a deck just given up. */
export function fittingDeck(cardTable: CardTable): Deck {
  const width = parseFloat(cardTable.style.getPropertyValue('--card'));
  return width >= LARGE_CARD ? 'classic' : 'bold';
}
