import { type Board, cleanName, type ScorePost } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import { formatRecord } from '../../engine/notation.ts';
import type { Attempt } from '../../storage/database.ts';
import { type Identity, readIdentity } from '../../storage/identity.ts';
import { randomId } from '../../storage/stored-game.ts';
import type { App } from '../app.ts';
import { callApi, type Reply } from './api-client.ts';

export interface SeenBoard {
  readonly board: Board;
  readonly seenAt: number;
}

const BOARDS_KEPT = 10;
const RETRY_MS = { first: 2000, last: 300_000 };

function isSeenBoard(value: unknown): value is SeenBoard {
  const { board, seenAt } = Object(value) as SeenBoard;
  const { top, around, chart } = Object(board) as Board;
  return Number.isFinite(seenAt) && [top, around, chart].every(Array.isArray);
}

/**
 * The player's side of the leaderboard. What is still to be sent is read off the stored attempts, so no crash
 * can come between finishing a daily and queueing its score; the server takes a repeat as harmless.
 */
export class Leaderboard {
  identity?: Identity;
  /** How the last call for each date's board went. */
  readonly replies = new Map<Day, Reply<Board>['kind']>();
  private boards: SeenBoard[] = [];
  private readonly app: App;
  private work: Promise<unknown>;
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = RETRY_MS.first;

  constructor(app: App) {
    this.app = app;
    this.work = app.archive
      .recall('boards')
      .then((stored) => (this.boards = Array.isArray(stored) ? stored.filter(isSeenBoard) : []));
    const send = (): void => void this.inTurn(() => this.sendWaiting());
    app.table.listen(({ kind }) => kind === 'played' && app.table.game.status !== 'playing' && send());
    app.archive.listen((event) => event === 'stale' && send());
    addEventListener('online', send);
    send();
  }

  seen(date: Day): SeenBoard | undefined {
    return this.boards.find(({ board }) => board.date === date);
  }

  isWaiting({ date, onTheDay, status, sent, refused }: Attempt): boolean {
    return (
      this.identity !== undefined &&
      date >= this.identity.since &&
      onTheDay &&
      status !== 'playing' &&
      !sent &&
      !refused
    );
  }

  async refresh(date: Day): Promise<void> {
    await this.inTurn(() => this.sendWaiting());
    await this.fetchBoard(date);
  }

  /** Agrees to post this date's score, and those after it, under a name. Throws a NameError for a bad one. */
  async join(name: string, date: Day): Promise<void> {
    const clean = cleanName(name);
    await this.inTurn(async () => {
      const { secrets = [randomId()], since = date } = (await this.loadIdentity()) ?? {};
      this.setIdentity({ name: clean, secrets, since: since < date ? since : date });
    });
    await this.refresh(date);
  }

  /** Throws an error that says why, if the server has not taken the new name. */
  async rename(name: string): Promise<void> {
    const clean = cleanName(name);
    await this.inTurn(async () =>
      this.setIdentity({ ...(await this.tellServer('PATCH', { name: clean })), name: clean }),
    );
  }

  /** Removes the player's entries and stops posting. Throws an error that says why, if the server has not. */
  leave(): Promise<void> {
    return this.inTurn(async () => {
      await this.tellServer('DELETE');
      this.setIdentity(undefined);
      this.app.archive.keep('boards', (this.boards = []));
      for (const attempt of this.app.archive.attempts.values()) {
        if (attempt.sent || attempt.refused) await this.mark(attempt, { sent: false, refused: '' });
      }
    });
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.work.then(job);
    this.work = result.catch(() => undefined).then(() => this.app.changes.emit());
    return result;
  }

  private async loadIdentity(): Promise<Identity | undefined> {
    const { archive } = this.app;
    await archive.flush();
    if (!archive.trouble) this.identity = readIdentity(await archive.recall('identity'));
    return this.identity;
  }

  private setIdentity(identity?: Identity): void {
    this.identity = identity;
    this.app.archive.keep('identity', identity);
  }

  private async tellServer(method: 'PATCH' | 'DELETE', body?: object): Promise<Identity> {
    const identity = await this.loadIdentity();
    if (!identity) throw new Error('You have no entries on the leaderboard');
    for (const secret of identity.secrets) {
      const reply = await callApi<{ entries: number }>(method, 'player', 'entries', secret, body);
      if (reply.kind === 'refused') throw new Error(reply.error);
      if (reply.kind === 'unreachable')
        throw new Error('The leaderboard cannot be reached. Try again when you are online');
    }
    return identity;
  }

  private async fetchBoard(date: Day): Promise<void> {
    const reply = await callApi<Board>('GET', `boards/${date}`, 'top', this.identity?.secrets[0]);
    this.replies.set(date, reply.kind);
    if (reply.kind === 'ok') {
      this.boards = [
        { board: reply.value, seenAt: Date.now() },
        ...this.boards.filter(({ board }) => board.date !== date),
      ].slice(0, BOARDS_KEPT);
      this.app.archive.keep('boards', this.boards);
    }
    this.app.changes.emit();
  }

  private async sendWaiting(): Promise<void> {
    const { archive } = this.app;
    clearTimeout(this.retry);
    const identity = await this.loadIdentity();
    // A secret that has not reached the disk could be lost, and its entry with it.
    if (!identity || archive.trouble) return;
    for (const attempt of [...archive.attempts.values()].filter((one) => this.isWaiting(one))) {
      const live = await archive.load(attempt.id);
      if (live?.details.origin !== 'daily') continue;
      const post: ScorePost = {
        date: attempt.date,
        name: identity.name,
        record: formatRecord(live.game.record),
      };
      const reply = await callApi<{ score: number }>('POST', 'scores', 'score', identity.secrets[0], post);
      if (reply.kind === 'absent') return;
      if (reply.kind === 'ok')
        await this.mark(attempt, { sent: true }).then(() => this.fetchBoard(attempt.date));
      else if (reply.kind === 'refused') await this.mark(attempt, { refused: reply.error });
      else return this.tryLater();
    }
    this.retryMs = RETRY_MS.first;
  }

  private tryLater(): void {
    this.retry = setTimeout(() => void this.inTurn(() => this.sendWaiting()), this.retryMs);
    this.retryMs = Math.min(RETRY_MS.last, 2 * this.retryMs);
  }

  private mark({ date, id }: Attempt, changes: Pick<Attempt, 'sent' | 'refused'>): Promise<void> {
    const { archive } = this.app;
    Object.assign(archive.attempts.get(date) ?? {}, changes);
    archive.write(`attempt ${date}`, async (transaction) => {
      const stored = await transaction.objectStore('attempts').get(date);
      if (stored?.id === id) await transaction.objectStore('attempts').put({ ...stored, ...changes });
    });
    return archive.flush();
  }
}
