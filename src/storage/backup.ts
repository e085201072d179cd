import type { Day } from '../daily/dates.ts';
import { type Backup, BACKUP_FORMAT, type BackupFile } from './backup-file.ts';
import { type Connection, STORES, type Writing } from './database.ts';
import type { Snapshot } from './games.ts';
import { readIdentity } from './identity.ts';
import { readSettings } from './settings.ts';
import { branchId, familyOf, FORMAT, fromStored, goesOnFrom, type StoredGame } from './stored-game.ts';
import { replaceSummaries, summariesIn } from './summaries.ts';

export interface Imported {
  added: number;
  updated: number;
}

async function allGames(transaction: Writing): Promise<StoredGame[]> {
  return [
    ...(await transaction.objectStore('playing').getAll()),
    ...(await transaction.objectStore('finished').getAll()),
  ];
}

/** Everything that is stored, with `unsaved` games in place of their stored copies. */
export async function exportBackup(
  connection: Connection,
  unsaved: readonly StoredGame[],
  now: number,
): Promise<BackupFile> {
  const [stored, attempts, unreadable, settings, identity] = await connection.write((transaction) =>
    Promise.all([
      allGames(transaction),
      transaction.objectStore('attempts').getAll(),
      transaction.objectStore('damaged').getAll(),
      transaction.objectStore('meta').get('settings'),
      transaction.objectStore('meta').get('identity'),
    ]),
  );
  const games: StoredGame[] = [];
  for (const game of new Map([...stored, ...unsaved].map((game) => [game.id, game])).values()) {
    try {
      if (fromStored(game).game.actions.length > 0) games.push(game);
    } catch {
      unreadable.push(game);
    }
  }
  const exportedAt = new Date(now).toISOString();
  return {
    app: 'canfield',
    format: BACKUP_FORMAT,
    exportedAt,
    settings: readSettings(settings),
    identity: readIdentity(identity),
    attempts,
    games,
    unreadable,
  };
}

/** The games of a backup that this device lacks or is behind on, under the ids that they take here. */
function newsIn(incoming: readonly Snapshot[], known: Map<string, StoredGame>): Map<string, Snapshot> {
  const families = new Map<string, string[]>();
  const join = (id: string): unknown =>
    families.set(familyOf(id), [...(families.get(familyOf(id)) ?? []), id]);
  for (const id of known.keys()) join(String(id));
  const news = new Map<string, Snapshot>();
  for (const snapshot of incoming) {
    const theirs = snapshot.stored;
    const copies = (families.get(familyOf(theirs.id)) ?? [])
      .flatMap((id) => known.get(id) ?? [])
      .filter((copy) => copy.format === FORMAT);
    if (copies.some((copy) => goesOnFrom(copy.record, theirs.record))) continue;
    const ours = copies.find((copy) => goesOnFrom(theirs.record, copy.record));
    const id = ours?.id ?? (known.has(theirs.id) ? branchId(theirs.id) : theirs.id);
    const stored = {
      ...theirs,
      id,
      revision: (ours?.revision ?? 0) + 1,
      assisted: theirs.assisted || (ours?.assisted ?? false),
    };
    if (!ours) join(id);
    known.set(id, stored);
    news.set(id, { ...snapshot, stored });
  }
  return news;
}

/** Gives each date its earlier attempt, and names the games that so become practice. */
async function mergeAttempts(
  transaction: Writing,
  backup: Backup,
  news: Map<string, Snapshot>,
  known: Map<string, StoredGame>,
): Promise<Set<string>> {
  const store = transaction.objectStore('attempts');
  const attempts = new Map((await store.getAll()).map((attempt) => [attempt.date, attempt]));
  const posted = new Map<Day, Backup['attempts'][number]>(
    backup.attempts.map((attempt) => [attempt.date, attempt]),
  );
  const demoted = new Set<string>();
  for (const [id, { stored, attempt }] of news) {
    if (!attempt) continue;
    const ours = attempts.get(attempt.date);
    if (ours && ours.id !== id) {
      const oursIsFirst = (known.get(ours.id)?.startedAt ?? 0) <= stored.startedAt;
      demoted.add(oursIsFirst ? id : ours.id);
      if (oursIsFirst) continue;
    }
    const { sent, refused } = posted.get(attempt.date) ?? {};
    attempts.set(attempt.date, { ...attempt, id, sent, refused });
    await store.put({ ...attempt, id, ...(sent && { sent }), ...(refused && { refused }) });
  }
  return demoted;
}

async function mergeMeta(transaction: Writing, backup: Backup): Promise<void> {
  const meta = transaction.objectStore('meta');
  await meta.put({ ...Object(await meta.get('settings')), ...backup.settings }, 'settings');
  const identity = readIdentity(await meta.get('identity')) ?? backup.identity;
  if (identity)
    await meta.put(
      { ...identity, secrets: [...new Set([...identity.secrets, ...(backup.identity?.secrets ?? [])])] },
      'identity',
    );
}

/** Merges a checked backup into what is stored, all of it or none. */
export function importBackup(connection: Connection, backup: Backup): Promise<Imported> {
  return connection.write(async (transaction) => {
    const [playing, finished] = [transaction.objectStore('playing'), transaction.objectStore('finished')];
    const summaries = new Map((await summariesIn(transaction)).map((summary) => [summary.id, summary]));
    const known = new Map((await allGames(transaction)).map((game) => [game.id, game]));
    const countBefore = known.size;
    const news = newsIn(backup.games, known);
    const demoted = await mergeAttempts(transaction, backup, news, known);
    const writes: Promise<unknown>[] = [];
    for (const id of new Set([...news.keys(), ...demoted])) {
      const game = known.get(id);
      if (!game) continue;
      const stored: StoredGame = demoted.has(id)
        ? { ...game, origin: 'practice', revision: game.revision + 1 }
        : game;
      const summary = news.get(id)?.summary ?? summaries.get(id);
      if (summary) summaries.set(id, { ...summary, id, origin: stored.origin, assisted: stored.assisted });
      writes.push(...(summary ? [finished.put(stored), playing.delete(id)] : [playing.put(stored)]));
    }
    await Promise.all(writes);
    await replaceSummaries(
      transaction,
      [...summaries.values()].sort((a, b) => a.endedAt - b.endedAt),
    );
    await mergeMeta(transaction, backup);
    return { added: known.size - countBefore, updated: news.size - (known.size - countBefore) };
  });
}

export async function eraseAll(connection: Connection): Promise<void> {
  await connection.write((transaction) =>
    Promise.all(STORES.map((store) => transaction.objectStore(store).clear())),
  );
}
