// The backup's format, and the reading of one. Nothing here touches the database.
import { isDay } from '../daily/dates.ts';
import { encodingOf, messageOf } from '../engine/text.ts';
import type { Attempt } from './database.ts';
import { type Snapshot, snapshotOf } from './games.ts';
import { type Identity, readIdentity } from './identity.ts';
import { readSettings, type Settings } from './settings.ts';
import { fromStored, type StoredGame } from './stored-game.ts';

export const BACKUP_FORMAT = 1;
export const MAX_BACKUP_BYTES = 256 * 2 ** 20;
export const MAX_BACKUP_GAMES = 200_000;
/** Games checked between pauses, in which the page can draw. */
const GAMES_AT_ONCE = 500;

export interface BackupFile {
  app: 'canfield';
  format: number;
  exportedAt: string;
  settings: Partial<Settings>;
  identity?: Identity;
  attempts: Attempt[];
  games: StoredGame[];
  /** Kept for whoever can mend them; an import passes over them. */
  unreadable: unknown[];
}

export interface Backup {
  settings: Partial<Settings>;
  identity?: Identity;
  attempts: Attempt[];
  games: Snapshot[];
}

export class BackupError extends Error {}

function parseJson(text: string): unknown {
  if (text === '') throw new BackupError('That file is empty');
  if (!text.startsWith('{')) throw new BackupError('That file is not a Canfield backup');
  try {
    return JSON.parse(text);
  } catch {
    const unclosed = text.split('{').length > text.split('}').length;
    throw new BackupError(
      unclosed
        ? 'That file is cut short. Export or copy it again'
        : 'That file is damaged: it is not valid JSON',
    );
  }
}

function isAttemptRow(value: unknown): value is Attempt {
  const { date, id, onTheDay, status, score, sent = false, refused = '' } = Object(value) as Attempt;
  return (
    isDay(date) &&
    typeof id === 'string' &&
    typeof onTheDay === 'boolean' &&
    ['playing', 'won', 'ended'].includes(status) &&
    Number.isInteger(score) &&
    typeof sent === 'boolean' &&
    typeof refused === 'string'
  );
}

/** Reads a backup and replays every game in it, or throws a BackupError that names the fault. */
export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) throw new BackupError('That file is over the limit of 256 MB');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const backup = parseJson(new TextDecoder(encodingOf(bytes)).decode(bytes).trim()) as BackupFile;
  if (backup.app !== 'canfield') throw new BackupError('That file is not a Canfield backup');
  if (!Number.isInteger(backup.format) || backup.format < 1)
    throw new BackupError('That backup’s “format” is not a version number');
  if (backup.format > BACKUP_FORMAT)
    throw new BackupError('That backup is from a newer version of Canfield. Update the app first');
  if (!Array.isArray(backup.games)) throw new BackupError('That backup has no list of games');
  if (backup.games.length > MAX_BACKUP_GAMES)
    throw new BackupError('That backup is over the limit of 200,000 games');
  if (!Array.isArray(backup.attempts) || !backup.attempts.every(isAttemptRow))
    throw new BackupError('That backup’s list of daily attempts is damaged');
  const identity = readIdentity(backup.identity);
  if (backup.identity && !identity) throw new BackupError('That backup’s leaderboard identity is damaged');
  const games: Snapshot[] = [];
  for (const stored of backup.games) {
    if (games.length % GAMES_AT_ONCE === GAMES_AT_ONCE - 1)
      await new Promise((resolve) => setTimeout(resolve));
    try {
      games.push(snapshotOf(fromStored(stored)));
    } catch (error) {
      throw new BackupError(`Game ${games.length + 1} in that backup cannot be read. ${messageOf(error)}`);
    }
  }
  return { settings: readSettings(backup.settings), identity, attempts: backup.attempts, games };
}
