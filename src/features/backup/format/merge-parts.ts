import { CURRENT_GAME } from '../../../storage/bookmarks.ts';
import type { Figures } from '../../../storage/figures.ts';
import { readIdentity, SEEN_AS_PLAYER } from '../../../storage/identity.ts';
import { addKept, isEmpty, putKept, readKept } from '../../../storage/kept.ts';
import type { Writing } from '../../../storage/schema.ts';
import { isBlank } from '../../../storage/stored-game.ts';
import type { Backup } from './file.ts';
import type { MergedGames } from './merge-games.ts';
import { PART_KEYS, type PartKey, PARTS } from './parts.ts';

/** Only one of each can stand, and that is the device's if it has one. */
const SINGLE: readonly PartKey[] = ['circles', 'dismissed', 'awaited', 'invitation', 'try'];

/** Whether the backup's game on the table may take the place of the device's: nothing has been played in that. */
export async function isTableFree(transaction: Writing, stored: readonly unknown[]): Promise<boolean> {
  const current = await readKept(transaction, CURRENT_GAME);
  const game = (stored as { id: string; record: unknown }[]).find(({ id }) => id === current);
  return !game || isBlank(String(game.record));
}

/** Merges the backup's parts, after its identity. Gives the game that is now to be on the table, if that has changed. */
export async function mergeParts(
  transaction: Writing,
  backup: Backup,
  { ids }: MergedGames,
  takesTable: boolean,
): Promise<string | undefined> {
  const idsHere = new Map([...ids].map(([{ stored }, id]) => [stored.id, id]));
  const { current, mistakes = [], ...rest } = backup.kept;
  const counts = (mistakes as Figures).map(([id, count]) => [idsHere.get(id) ?? id, count]);
  const parts: Backup['kept'] = { ...rest, mistakes: counts };
  const isSamePlayer = (await readIdentity(transaction))?.secret === backup.identity?.secret;
  for (const key of PART_KEYS) {
    const part = PARTS[key];
    if (!(key in parts) || (SEEN_AS_PLAYER.includes(key) && !isSamePlayer)) continue;
    if (!SINGLE.includes(key) || isEmpty(part, await readKept(transaction, part)))
      await addKept(transaction, part, parts[key]);
  }
  const id = takesTable ? idsHere.get(String(current)) : undefined;
  if (id) await putKept(transaction, CURRENT_GAME, id);
  return id;
}
