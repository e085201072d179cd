import { cleanName } from '../daily/api.ts';
import { type Day, isDay } from '../daily/dates.ts';

/** Who the player is on the leaderboard. It exists only once they have agreed to post. */
export interface Identity {
  name: string;
  /** The first marks new entries. Others came with a backup, and mark entries posted from another device. */
  secrets: string[];
  /** Attempts from this date on are posted. */
  since: Day;
}

export function readIdentity(value: unknown): Identity | undefined {
  const { name, secrets, since } = Object(value) as Identity;
  const isSecret = (secret: unknown): boolean => typeof secret === 'string' && /^[\w-]{22,128}$/.test(secret);
  if (
    typeof name !== 'string' ||
    !isDay(since) ||
    !Array.isArray(secrets) ||
    secrets.length === 0 ||
    !secrets.every(isSecret)
  )
    return undefined;
  try {
    return { name: cleanName(name), secrets, since };
  } catch {
    return undefined;
  }
}
