import { computed, signal } from '@preact/signals-core';
import { CASINO, takings } from '../../engine/casino.ts';
import { cardsHome } from '../../engine/position.ts';
import type { Needs } from '../../play/play.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { isCounted } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { dollars } from '../../words/money.ts';
import type { History } from './statistics-sheet.ts';
import { purseOf } from './statistics.ts';

/** Shows a game of Casino in dollars, over the purse of all that have been finished. */
export function showPurse(
  { navigation, slots, store, table }: Needs<'navigation' | 'slots' | 'store' | 'table'>,
  history: History,
): void {
  const casinoGame = computed(() => table.game.rules.id === CASINO && table.live.details.id);
  const before = signal<{ id: string; purse: number }>();
  const read = async (): Promise<void> => {
    const id = casinoGame.peek();
    if (!id) return;
    const others = (await history.summaries()).filter((other) => other.id !== id && isCounted(other));
    before.value = { id, purse: purseOf(others) };
  };
  const refresh = (): void => void read().catch(unlessStorage);
  casinoGame.subscribe(refresh);
  store.watch('all', refresh);

  const made = (): number => takings(cardsHome(table.game.position));
  const purse = (): string => {
    const { game, details } = table.live;
    if (before.value?.id !== details.id) return '…';
    return dollars(before.value.purse + (game.status !== 'playing' && isCounted(details) ? made() : 0));
  };
  const run = (): void => navigation.open({ name: 'statistics', rules: CASINO });
  slots.scoreFigure.add(10, () => !!casinoGame.value && dollars(made()));
  slots.scoreNote.add(30, () => !!casinoGame.value && { label: t`Purse ${purse()}`, warns: false, run });
  slots.resultRows.add(30, () => !!casinoGame.value && { name: t`Casino purse`, value: purse() });
}
