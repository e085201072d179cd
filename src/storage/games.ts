// Reading and writing games, each within a transaction that the caller owns.
import type { Attempt, Writing } from './database.ts';
import {
  branchId,
  type Details,
  FORMAT,
  fromStored,
  goesOnFrom,
  isAttempt,
  type LiveGame,
  NewerFormatError,
  type StoredGame,
  type Summary,
  summaryOf,
  toStored,
} from './stored-game.ts';

export const PAGE_SIZE = 250;

/** A game frozen for writing, since play goes on while a write is under way. */
export interface Snapshot {
  readonly stored: StoredGame;
  readonly summary?: Summary;
  readonly attempt?: Attempt;
}

export type Loaded = LiveGame | 'damaged' | 'newer';
export const isLive = (loaded: Loaded | undefined): loaded is LiveGame => typeof loaded === 'object';

export function attemptOf({ game, details }: LiveGame): Attempt | undefined {
  if (!details.date || !isAttempt(details) || game.actions.length === 0) return undefined;
  return {
    date: details.date,
    id: details.id,
    onTheDay: details.origin === 'daily',
    status: game.status,
    score: game.score.total,
  };
}

export function snapshotOf(live: LiveGame): Snapshot {
  return {
    stored: toStored(live),
    summary: live.game.status === 'playing' ? undefined : summaryOf(live),
    attempt: attemptOf(live),
  };
}

async function findStored(transaction: Writing, id: string): Promise<StoredGame | undefined> {
  return (await transaction.objectStore('playing').get(id)) ?? transaction.objectStore('finished').get(id);
}

/** Replays a stored game. One that cannot be read is moved aside whole; one from a newer version stays where it is. */
export async function revive(transaction: Writing, stored: StoredGame): Promise<Loaded> {
  try {
    return fromStored(stored);
  } catch (error) {
    if (error instanceof NewerFormatError) return 'newer';
    await transaction.objectStore('damaged').add(stored);
    for (const store of ['playing', 'finished'] as const)
      await transaction.objectStore(store).delete(stored.id);
    return 'damaged';
  }
}

export async function loadGame(transaction: Writing, id: string): Promise<Loaded | undefined> {
  const stored = await findStored(transaction, id);
  return stored && revive(transaction, stored);
}

export async function loadUnfinished(transaction: Writing): Promise<Loaded[]> {
  return Promise.all(
    (await transaction.objectStore('playing').getAll()).map((stored) => revive(transaction, stored)),
  );
}

async function addSummary(transaction: Writing, summary: Summary): Promise<void> {
  const store = transaction.objectStore('summaries');
  const last = await store.openCursor(null, 'prev');
  if (last && Array.isArray(last.value) && last.value.length < PAGE_SIZE)
    await store.put([...last.value, summary], last.key);
  else await store.put([summary], last ? last.key + 1 : 0);
}

/** What became of a write: the details that it changed, or the stored game that had already gone as far. */
export type Saved = { written: Partial<Details>; branched: boolean } | { ahead: LiveGame };

/**
 * Writes a game, with its summary if it is finished. If another tab has written since, the copy that goes on from
 * the other stays; if neither does, this one branches off under a new id. A date keeps its first attempt.
 */
export async function saveGame(transaction: Writing, { stored, summary, attempt }: Snapshot): Promise<Saved> {
  const [playing, finished, attempts] = [
    transaction.objectStore('playing'),
    transaction.objectStore('finished'),
    transaction.objectStore('attempts'),
  ];
  const before = await findStored(transaction, stored.id);
  let { id, origin, assisted, timePlayed } = stored;
  if (
    before &&
    (before.revision !== stored.revision || before.format !== FORMAT || before.record === stored.record)
  ) {
    const other = await revive(transaction, before);
    if (
      isLive(other) &&
      goesOnFrom(before.record, stored.record) &&
      (before.record !== stored.record || summary)
    )
      return { ahead: other };
    if (isLive(other) && goesOnFrom(stored.record, before.record)) {
      assisted ||= before.assisted;
      timePlayed = Math.max(timePlayed, before.timePlayed);
    } else if (other !== 'damaged') id = branchId(id);
  }
  if (attempt) {
    const first = await attempts.get(attempt.date);
    if (first && first.id !== id) origin = 'practice';
    else await attempts.put({ ...attempt, id });
  }
  const written = { id, origin, assisted, revision: (before?.revision ?? 0) + 1 };
  await (summary ? finished : playing).put({ ...stored, ...written, timePlayed });
  if (summary) {
    await playing.delete(id);
    await addSummary(transaction, { ...summary, id, origin, assisted, timePlayed });
  }
  return { written, branched: id !== stored.id || origin !== stored.origin };
}

/** Drops a game in which nothing was played, unless another tab has played in it since. */
export async function dropBlank(transaction: Writing, { id, record }: StoredGame): Promise<void> {
  const playing = transaction.objectStore('playing');
  if ((await playing.get(id))?.record === record) await playing.delete(id);
}
