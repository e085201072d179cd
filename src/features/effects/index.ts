import type { Needs } from '../../play/play.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { celebrateWins } from './celebration.ts';
import { fetchPictures } from './fetch-pictures.ts';
import { makeHaptics } from './haptics.ts';
import { makeSounds } from './sound/make-sounds.ts';

/** Sounds, haptics, the deck's pictures and the show that follows a win. */
export function startEffects(
  needs: Needs<'table' | 'navigation' | 'preferences'> & { cardTable: CardTable },
): void {
  makeSounds(needs);
  makeHaptics(needs);
  celebrateWins(needs, needs.cardTable);
  void fetchPictures();
}
