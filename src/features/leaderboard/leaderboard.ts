import { signal } from '@preact/signals-core';
import type { PlayerView } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import { cleanName, NameError } from '../../daily/names.ts';
import type { Needs } from '../../play/play.ts';
import { cannotSave, unlessStorage } from '../../play/saving/store.ts';
import { confirmed, type Identity } from '../../storage/identity.ts';
import { t } from '../../words/language.ts';
import { nameFault } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import { Account, type Answer, type Enrolment, type Returned } from './account.ts';
import { ApiClient, type Reply } from './api-client.ts';
import { Boards } from './boards.ts';
import { Host } from './host.ts';
import type { Doubt, SyncRound } from './sync-round.ts';

/** What the player has asked for that is under way. */
export type Doing = 'posting' | 'enrolling' | 'renaming' | 'removing' | 'answering';

interface State {
  readonly identity?: Identity;
  readonly doing?: Doing;
  readonly round?: SyncRound;
  /** Those of the last round that got so far. */
  readonly doubts?: readonly Doubt[];
  readonly isSyncing?: boolean;
  readonly wasRemoved?: boolean;
  /** The secrets under which the player has left, and those of them that the server has again. */
  readonly left?: readonly string[];
  readonly returned?: readonly Returned[];
}

const RETRY_MS = { first: 2000, last: 300_000 };

/** `preface` says which name, where there are two. */
export function checkedName(text: string, preface = ''): string {
  try {
    return cleanName(text);
  } catch (cause) {
    throw cause instanceof NameError
      ? new Error(sentences(preface, nameFault(cause.code)), { cause })
      : cause;
  }
}

/** Runs the player's account one step at a time, tries again what has not gone through, and shows how it stands. */
export class Leaderboard {
  readonly host: Host;
  readonly boards: Boards;
  /** Resolves once storage has said whether there is an identity, or has failed to. */
  readonly ready: Promise<void>;
  readonly #account: Account;
  readonly #api: ApiClient;
  readonly #state = signal<State>({});
  /** The latest reading of the identity. */
  #reading: Promise<void>;
  #syncing?: Promise<void>;
  #work: Promise<unknown> = Promise.resolve();
  #retry?: ReturnType<typeof setTimeout>;
  #retryMs = RETRY_MS.first;

  constructor(private readonly needs: Needs<'store' | 'attempts' | 'notices' | 'today'>) {
    const { store } = needs;
    this.host = new Host(store);
    this.boards = new Boards(store, new ApiClient(this.host));
    this.#api = new ApiClient(this.host);
    this.#account = new Account(store, this.#api);
    const read = (): Promise<void> => this.#readIdentity().catch(unlessStorage);
    store.watch('identity', () => (this.#reading = read()));
    this.ready = this.#reading = read();
  }

  /** Undefined for a player who is not on the leaderboard, as far as is known. */
  get identity(): Identity | undefined {
    return confirmed(this.#state.value.identity);
  }

  /** The next thing that the player must settle about a backup. */
  get doubt(): Doubt | undefined {
    const { identity, doubts = [] } = this.#state.value;
    return doubts.find(({ secret }) => identity?.others.some((other) => other.secret === secret));
  }

  /** The next of the player's leaves that a restore of the server has undone. */
  get returned(): Returned | undefined {
    return this.#state.value.returned?.at(0);
  }

  get hasWaitingScore(): boolean {
    return this.needs.attempts.all.some(({ post }) => post?.state === 'waiting');
  }

  /** Whether the server answered at every step of the last round. */
  get isUpToDate(): boolean {
    return !!this.#state.value.round?.wasAnswered;
  }

  get doing(): Doing | undefined {
    return this.#state.value.doing;
  }

  /** Whether this visit has found that the entries were removed elsewhere. */
  get wasRemoved(): boolean {
    return !!this.#state.value.wasRemoved && !this.identity && !this.returned;
  }

  /** Why a date's score is still waiting. */
  delayOf(date: Day): 'sending' | 'early' | 'crowded' | 'unreachable' {
    const { round, isSyncing } = this.#state.value;
    if (round?.early.includes(date)) return 'early';
    if (round?.wasCrowded) return 'crowded';
    return isSyncing && !round?.needsRetry ? 'sending' : 'unreachable';
  }

  /** Sends the scores that wait, and learns what other devices have done. It reads and asks nothing for one who has never joined. */
  sync(): Promise<void> {
    const round = async (): Promise<void> => {
      if (!(await this.#account.identity())) return;
      if (this.doing) return this.#tryLater();
      this.#change({ isSyncing: true });
      this.#conclude(await this.#account.sync());
    };
    const syncing = Promise.all([this.#reading, this.#work])
      .then(() => (this.#state.peek().identity || this.hasWaitingScore ? this.#inTurn(round) : undefined))
      .then(() => this.#lookForReturned())
      .catch(unlessStorage)
      .then(() => {
        this.#change({ isSyncing: false });
        if (this.#syncing === syncing) this.#syncing = undefined;
      });
    return (this.#syncing = syncing);
  }

  /** Brings the account up to date, and then a date's board. Says whether the server answered. */
  async refresh(date: Day): Promise<boolean> {
    await (this.#syncing ?? this.sync());
    await this.show(date);
    return this.boards.of(date).reply !== 'unreachable';
  }

  show(date: Day): Promise<void> {
    return this.boards.fetch(date, (this.identity ?? this.returned)?.secret);
  }

  /** What the server has for a secret, once the account is up to date. Undefined if it does not say. */
  async viewOf(secret: string): Promise<PlayerView | undefined> {
    await this.sync();
    const reply = await this.#api.player(secret);
    return reply.kind === 'ok' ? reply.value : undefined;
  }

  /** Each of these throws an error that says why, if it has not been done. */
  async post(date: Day, name?: string): Promise<void> {
    const clean = name === undefined ? name : checkedName(name);
    await this.#atRequest('posting', async () => {
      // A score is sent from storage, which may not have it yet.
      if (this.needs.store.trouble) throw cannotSave();
      this.#conclude(await this.#account.post(date, clean));
    });
  }

  async rename(name: string): Promise<void> {
    const clean = checkedName(name);
    await this.#atRequest('renaming', () => this.#account.rename(clean));
  }

  async leave(): Promise<void> {
    await this.#atRequest('removing', async () => {
      await this.#account.leave();
      this.boards.forget();
      this.#change({ wasRemoved: false });
    });
  }

  /** One who has joined since under a new secret is another player to the server, and stays. */
  async leaveAgain({ secret }: Returned): Promise<void> {
    await this.#atRequest('removing', async () => {
      await this.#account.remove(secret);
      this.boards.forget();
      this.#change({ returned: this.#state.peek().returned?.filter((one) => one.secret !== secret) });
    });
  }

  async rejoin(returned: Returned): Promise<void> {
    await this.#atRequest('answering', async () => {
      this.#conclude(await this.#account.rejoin(returned, this.needs.today.date));
    });
  }

  async answer(doubt: Doubt, answer: Answer): Promise<void> {
    await this.#atRequest('answering', async () => {
      const round = await this.#account.answer(doubt, answer);
      this.#conclude(round);
      if (answer !== 'apart' && !round.wasAnswered)
        throw new Error(t`The leaderboard did not answer, so that may not have been done. Try again`);
    });
  }

  /** Makes a request for which the player agrees to post, from today's score on. `name` is for one who has none. */
  async enrol<T>(name: string, request: Enrolment<T>): Promise<Reply<T>> {
    const clean = this.identity?.name ?? checkedName(name);
    return this.#atRequest('enrolling', async () => {
      this.#conclude(await this.#account.sync());
      return this.#account.enrol(this.needs.today.date, clean, request);
    }).finally(() => void this.sync());
  }

  async #atRequest<T>(doing: Doing, job: () => Promise<T>): Promise<T> {
    // The player does not wait behind a silent server for work that can be done later.
    if (!this.doing) this.#api.giveUp();
    this.#change({ doing });
    const requested = (): Promise<T> => {
      this.#api.resume();
      return job();
    };
    return this.#inTurn(requested).finally(() => this.#change({ doing: undefined }));
  }

  async #lookForReturned(): Promise<void> {
    const { left = [], identity, round } = this.#state.peek();
    // A server that has just been silent is not waited for twice.
    if (left.length === 0 || (identity && !round?.wasAnswered)) return;
    const before = this.#work;
    const returned = await this.#account.findReturned();
    // What the player has done meanwhile may have made the answer untrue.
    if (returned && before === this.#work) this.#change({ returned });
  }

  #tryLater(): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => void this.sync(), this.#retryMs);
    this.#retryMs = Math.min(RETRY_MS.last, 2 * this.#retryMs);
  }

  #conclude(round: SyncRound): void {
    const { notices } = this.needs;
    this.#change({
      round,
      ...(round.wasAnswered && { doubts: round.doubts }),
      ...(round.wasRemoved && { wasRemoved: true }),
    });
    clearTimeout(this.#retry);
    if (round.needsRetry) this.#tryLater();
    else this.#retryMs = RETRY_MS.first;
    if (round.withdrawn > 0)
      notices.show({
        text: t`Your score was not posted, as you have left the leaderboard. You can post it from Daily.`,
      });
  }

  /** A job sees all that has been played, and whatever becomes of it, every tab then sees what it stored. */
  #inTurn<T>(job: () => Promise<T>): Promise<T> {
    const { store, attempts } = this.needs;
    const readAgain = async (): Promise<void> => {
      await Promise.all([this.#readIdentity(), attempts.load()]).catch(unlessStorage);
      for (const topic of ['identity', 'attempts'] as const) store.tellOtherTabs({ topic });
    };
    const result = this.#work
      .then(() => store.flush())
      .then(job)
      .finally(readAgain);
    this.#work = result.catch(() => undefined);
    return result;
  }

  async #readIdentity(): Promise<void> {
    const [identity, left] = await Promise.all([
      this.#account.identity(),
      this.#account.left().catch(unlessStorage),
    ]);
    const returned = this.#state.peek().returned?.filter(({ secret }) => left?.includes(secret));
    this.#change({ identity, left, returned });
  }

  #change(changes: State): void {
    this.#state.value = { ...this.#state.peek(), ...changes };
  }
}
