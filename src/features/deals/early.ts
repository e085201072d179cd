import type { Needs } from '../../play/play.ts';

/** The lists are too large for the first script, so a start that needs a new deal waits for them. */
export function prepareDeals(needs: Needs<'store' | 'supply'>): void {
  needs.supply.load = async (): Promise<void> => (await import('./shelf.ts')).openShelf(needs).ready;
}
