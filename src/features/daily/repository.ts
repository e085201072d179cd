import { type Day, isDay } from '../../daily/dates.ts';
import type { Transactions } from '../../storage/connection.ts';
import { figures } from '../../storage/figures.ts';
import { findStored } from '../../storage/games.ts';
import type { StoredGame } from '../../storage/stored-game.ts';
import { readHistory } from '../../storage/summaries.ts';

/** What the adviser has scored on daily deals, each under a release, a date and a deal, such as `1.0.0 2026-12-25 7`. */
export const ADVISER_SCORES = figures('adviser', 400);

/** The dates whose daily deal has been won in practice. */
export async function readSolvedDays(database: Transactions): Promise<Day[]> {
  const wins = (await readHistory(database)).filter(
    ({ origin, home }) => origin === 'practice' && home === 52,
  );
  const games = await database.read((transaction) =>
    Promise.all(wins.map(({ id }) => findStored(transaction, id))),
  );
  return games.map((game) => (game as StoredGame | undefined)?.date).filter(isDay);
}
