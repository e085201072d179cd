// One round with the server: learn what other devices have done, send what waits, and make the player one person.
import type { PlayerView } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import { type Attempt, readAttempts } from '../../storage/attempts.ts';
import type { Transactions } from '../../storage/connection.ts';
import { findStored, revive } from '../../storage/games.ts';
import { type Player, playersOf, readIdentity } from '../../storage/identity.ts';
import { snapshotOf } from '../../storage/stored-game.ts';
import type { ApiClient } from './api-client.ts';
import {
  absorbSecret,
  adoptScores,
  claimedViews,
  confirmPlayer,
  lostUnder,
  requeueLost,
  retireSecret,
  settlePost,
} from './posting.ts';
import { noteLeft } from './repository.ts';

/** A date on which the player and a backup's have different scores on the board. */
export interface Clash {
  readonly date: Day;
  readonly ours: number;
  readonly theirs: number;
}

/** What only the player can settle about a backup's secret: whose it is or, with `clashes`, which scores stay. */
export interface Doubt {
  readonly secret: string;
  readonly name: string;
  readonly clashes: readonly Clash[];
}

/** The scores that the player has chosen to keep, when a secret becomes one with theirs. */
export interface Agreement {
  readonly secret: string;
  readonly scores: Readonly<Record<Day, number>>;
}

const clashesOf = (own: PlayerView, other: PlayerView): Clash[] =>
  Object.entries(own.scores)
    .map(([date, ours]) => ({ date, ours, theirs: other.scores[date] ?? ours }))
    .filter(({ ours, theirs }) => ours !== theirs)
    .sort((a, b) => a.date.localeCompare(b.date));

export class SyncRound {
  /** Whether the server answered at every step. */
  wasAnswered = false;
  /** Dates that have not begun for the server. */
  readonly early: Day[] = [];
  /** Whether the server takes no more new players from this address for now. */
  wasCrowded = false;
  readonly doubts: Doubt[] = [];
  /** Whether a secret turned out to have been removed, and how many waiting scores went with it. */
  wasRemoved = false;
  withdrawn = 0;
  readonly #views = new Map<string, PlayerView>();

  constructor(
    private readonly database: Transactions,
    private readonly api: ApiClient,
  ) {}

  /** Whether something is left to try again. */
  get needsRetry(): boolean {
    return !this.wasAnswered || this.early.length > 0;
  }

  /** Scores are sent before any merge, so that one that waited is never dropped for a backup's without a question. */
  async run(agreement?: Agreement): Promise<this> {
    this.wasAnswered =
      (await this.askAboutSecrets()) &&
      (await this.#sendAll()) &&
      (await this.#mergeAll(agreement)) &&
      (await this.database.write((transaction) => adoptScores(transaction, this.#views)));
    return this;
  }

  /** Takes the server's word on each secret. This step and those below say whether it answered. */
  async askAboutSecrets(): Promise<boolean> {
    for (const player of await this.#players()) {
      const { secret, isTentative } = player;
      const reply = await this.api.player(secret);
      if (reply.kind !== 'ok') return false;
      const { removed, name } = reply.value;
      if (removed) await this.#retire(player);
      else this.#views.set(secret, reply.value);
      if (!removed && name !== null && (isTentative || name !== player.name))
        await this.database.write((transaction) => confirmPlayer(transaction, secret, name));
    }
    return true;
  }

  async #players(): Promise<Player[]> {
    return playersOf(await this.database.read(readIdentity));
  }

  async #retire({ secret, isTentative, isUnclaimed }: Player): Promise<void> {
    this.#views.delete(secret);
    this.wasRemoved ||= !isTentative;
    this.withdrawn += await this.database.write(async (transaction) => {
      if (!isUnclaimed) await noteLeft(transaction, secret);
      return retireSecret(transaction, secret);
    });
  }

  async #requeueLost(): Promise<void> {
    const views = claimedViews(await this.#players(), this.#views);
    if ((await this.database.read(readAttempts)).some((attempt) => lostUnder(attempt, views)))
      await this.database.write((transaction) => requeueLost(transaction, views));
  }

  async #sendAll(): Promise<boolean> {
    await this.#requeueLost();
    for (const attempt of await this.database.read(readAttempts))
      if (attempt.post?.state === 'waiting' && !(await this.#send(attempt, attempt.post.secret)))
        return false;
    return true;
  }

  async #send(attempt: Attempt, secret: string): Promise<boolean> {
    const { date, id, score } = attempt;
    const settle = (code?: string): Promise<void> =>
      this.database.write((transaction) =>
        settlePost(transaction, attempt, code ? { state: 'refused', code } : { state: 'posted', secret }),
      );
    const player = (await this.#players()).find((one) => one.secret === secret);
    const view = this.#views.get(secret);
    if (!player || !view) return !player;
    const loaded = revive(await this.database.read((transaction) => findStored(transaction, id)));
    if ('fault' in loaded) return settle('unreadable').then(() => true);
    const { record } = snapshotOf(loaded).stored;
    const reply = await this.api.post(secret, { date, name: player.name, record, unlessRemoved: true });
    if (reply.kind === 'ok') {
      this.#views.set(secret, { ...view, scores: { ...view.scores, [date]: score } });
      await settle();
    } else if (reply.kind !== 'refused' || reply.code === 'no-route') return false;
    else if (reply.code === 'allowance-used') {
      this.wasCrowded = true;
      return false;
    } else if (reply.code === 'removed') await this.#retire(player);
    else if (reply.code === 'future-date') this.early.push(date);
    else {
      await settle(reply.code);
      // Another device has posted since the server was asked, so what it said is out of date.
      if (reply.code === 'already-posted' && !(date in view.scores)) return false;
    }
    return true;
  }

  async #mergeAll(agreement?: Agreement): Promise<boolean> {
    const [own, ...others] = await this.#players();
    for (const other of others)
      if (!(await this.#merge(own, other, agreement?.secret === other.secret ? agreement.scores : {})))
        return false;
    return true;
  }

  async #merge(own: Player, other: Player, agreed: Agreement['scores']): Promise<boolean> {
    const { secret } = other;
    const [ours, theirs] = [this.#views.get(own.secret), this.#views.get(secret)];
    if (!ours || !theirs) return false;
    if (theirs.name === null && (other.isTentative || other.isUnclaimed)) {
      // There is nobody there.
      await this.database.write((transaction) => retireSecret(transaction, secret));
      return true;
    }
    const clashes = other.isUnclaimed ? [] : clashesOf(ours, theirs);
    if (
      other.isUnclaimed ||
      clashes.some(({ date, ours, theirs }) => ![ours, theirs].includes(agreed[date]))
    ) {
      this.doubts.push({ secret, name: theirs.name ?? other.name, clashes });
      return true;
    }
    const name = ours.name ?? (own.name || (theirs.name ?? other.name));
    const reply = await this.api.merge(own.secret, { secret, name, agreed });
    if (reply.kind !== 'ok') return false;
    this.#views.set(own.secret, reply.value);
    await this.database.write(async (transaction) => {
      await absorbSecret(transaction, secret, own.secret);
      await confirmPlayer(transaction, own.secret, reply.value.name ?? own.name);
    });
    return true;
  }
}
