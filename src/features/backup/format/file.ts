// The backup's format, and the reading of one. Nothing here touches the database.
import * as v from 'valibot';
import { cleanName } from '../../../daily/names.ts';
import { encodingOf } from '../../../engine/text.ts';
import { type Attempt, AttemptSchema } from '../../../storage/attempts.ts';
import { familyOf } from '../../../storage/copies.ts';
import { type Identity, identityOf, IdentitySchema, playersOf } from '../../../storage/identity.ts';
import { migrated, NewerFormatError, type Step } from '../../../storage/migration.ts';
import { knownSettings, type Settings } from '../../../storage/settings.ts';
import { fromStored, type Snapshot, snapshotOf, type StoredGame } from '../../../storage/stored-game.ts';
import { attemptFromVersion1, identityFromVersion1 } from '../../../storage/version-1.ts';
import { identityFromVersion2 } from '../../../storage/version-2.ts';
import { PART_KEYS, type Parts, partsFrom } from './parts.ts';

/** Adding a step raises the format. The games inside have a format, and steps, of their own. */
const STEPS: readonly Step[] = [
  ({ attempts, identity, ...rest }): ReturnType<Step> => ({
    ...rest,
    identity: identity && identityFromVersion1(identity),
    attempts: Array.isArray(attempts) ? attempts.map((row) => attemptFromVersion1(row, identity)) : attempts,
  }),
  (old): ReturnType<Step> => ({
    ...old,
    identity: old.identity && identityFromVersion2(old.identity, old.attempts),
    kept: {},
  }),
  // Format 4 may hold the other layouts. A build that knows only 3 would drop their challenges without a word.
  (old): ReturnType<Step> => old,
];
export const BACKUP_FORMAT = STEPS.length + 1;

/** Copies of a game are compared in pairs, and each secret costs requests, so both have a limit. */
const MOST = { bytes: 256 * 2 ** 20, games: 200_000, copies: 100, secrets: 100 };

export interface BackupFile {
  app: 'canfield';
  format: number;
  exportedAt: string;
  settings: Partial<Settings>;
  identity?: Identity;
  attempts: Attempt[];
  games: StoredGame[];
  kept: Parts;
  /** Kept as they were found, for whoever can mend them. */
  unreadable: unknown[];
}

export interface Backup extends Pick<
  BackupFile,
  'settings' | 'identity' | 'attempts' | 'kept' | 'unreadable'
> {
  games: Snapshot[];
}

/** Hears how many games are done, out of how many. */
export type Progress = (done: number, total: number) => void;

export type BackupFault =
  | 'empty'
  | 'not-a-backup'
  | 'cut-short'
  | 'not-json'
  | 'newer'
  | `too-many-${keyof typeof MOST}`
  | `bad-${'format' | 'games' | 'attempts' | 'identity' | 'kept' | 'unreadable'}`;

export class BackupError extends Error {
  readonly code: BackupFault;

  constructor(code: BackupFault) {
    super(code);
    this.code = code;
  }
}

/** One of a backup's games cannot be read, for the reason in `cause`. */
export class BadGameError extends Error {
  /** Counted from 1. */
  readonly game: number;

  constructor(game: number, cause: unknown) {
    super('bad-game', { cause });
    this.game = game;
  }
}

const FileSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  games: v.pipe(v.array(v.unknown()), v.maxLength(MOST.games)),
  attempts: v.array(AttemptSchema),
  identity: v.nullish(IdentitySchema),
  settings: v.optional(v.unknown()),
  kept: v.record(v.string(), v.unknown()),
  unreadable: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MOST.games)), []),
});

function countOf(text: string, letter: string): number {
  let count = 0;
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) count++;
  return count;
}

function parseJson(text: string): unknown {
  if (text === '') throw new BackupError('empty');
  if (!text.startsWith('{')) throw new BackupError('not-a-backup');
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError(countOf(text, '{') > countOf(text, '}') ? 'cut-short' : 'not-json');
  }
}

function checkedFile(json: unknown): v.InferOutput<typeof FileSchema> {
  if (!v.is(v.object({ app: v.literal('canfield') }), json)) throw new BackupError('not-a-backup');
  let current: unknown;
  try {
    current = migrated(json, STEPS);
  } catch (error) {
    throw error instanceof NewerFormatError ? new BackupError('newer') : error;
  }
  const { success, output, issues } = v.safeParse(FileSchema, current, { abortEarly: true });
  if (success) return output;
  const [{ type, path }] = issues;
  throw new BackupError(
    type === 'max_length' ? 'too-many-games' : (`bad-${String(path?.[0].key)}` as BackupFault),
  );
}

/** One that an earlier release took may fail today's rule. The player then has the server's, or is asked for another. */
function usableName(name: string): string {
  try {
    return cleanName(name);
  } catch {
    return '';
  }
}

/** An export leaves out what is empty, so a part that reads as nothing has been damaged since. */
function checkedParts(given: Parts): Parts {
  const parts = partsFrom((part, key) => part.from(given[key]));
  if (PART_KEYS.some((key) => key in given && !(key in parts))) throw new BackupError('bad-kept');
  return parts;
}

function replayed(stored: readonly unknown[], progress?: Progress): Snapshot[] {
  const copies = new Map<string, number>();
  return stored.map((game, index) => {
    progress?.(index, stored.length);
    let snapshot: Snapshot;
    try {
      snapshot = snapshotOf(fromStored(game));
    } catch (cause) {
      throw new BadGameError(index + 1, cause);
    }
    const family = familyOf(snapshot.stored.id);
    const count = (copies.get(family) ?? 0) + 1;
    if (count > MOST.copies) throw new BackupError('too-many-copies');
    copies.set(family, count);
    return snapshot;
  });
}

/** Reads a backup and replays every game in it, or throws a BackupError or a BadGameError. */
export async function readBackup(file: Blob, progress?: Progress): Promise<Backup> {
  if (file.size > MOST.bytes) throw new BackupError('too-many-bytes');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { settings, identity, attempts, games, kept, unreadable } = checkedFile(
    parseJson(new TextDecoder(encodingOf(bytes)).decode(bytes).trim()),
  );
  const players = playersOf(identity ?? undefined);
  if (players.length > MOST.secrets) throw new BackupError('too-many-secrets');
  return {
    settings: knownSettings(settings),
    identity: identityOf(players.map((player) => ({ ...player, name: usableName(player.name) }))),
    kept: checkedParts(kept),
    unreadable,
    attempts,
    games: replayed(games, progress),
  };
}
