import type { Day } from '../../daily/dates.ts';
import type { Transactions } from '../../storage/connection.ts';
import { claimedAmong, confirmed, type Identity, playersOf, readIdentity } from '../../storage/identity.ts';
import type { Writing } from '../../storage/schema.ts';
import { t } from '../../words/language.ts';
import { type ApiClient, type Reply, valueOf } from './api-client.ts';
import {
  claimSecret,
  confirmPlayer,
  proposePlayer,
  requestPost,
  resumePlayer,
  retireSecret,
} from './posting.ts';
import { noteLeft, readLeft } from './repository.ts';
import { type Doubt, SyncRound } from './sync-round.ts';

export type Enrolment<T> = (secret: string, name: string) => Promise<Reply<T>>;

/** To a doubt: the secret is the player's `own`, or stays `apart`; or where they clash, `ours` or `theirs` stay. */
export type Answer = 'own' | 'apart' | 'ours' | 'theirs';

/** A player who had left, and whom the server has again. */
export interface Returned {
  readonly secret: string;
  readonly name: string;
}

/**
 * The player's standing with the leaderboard. All of its state is in storage, every request is safe to repeat, and
 * the server has the last word on who the player is. So a crash, a lost reply or another device can only delay it.
 */
export class Account {
  /** What the server has done and storage has not yet taken, with the identity that it leaves. */
  #unstored?: { work: (transaction: Writing) => Promise<unknown>; identity?: Identity };

  constructor(
    private readonly database: Transactions,
    private readonly api: ApiClient,
  ) {}

  /** It may be only tentative. */
  async identity(): Promise<Identity | undefined> {
    const unstored = this.#unstored;
    try {
      if (unstored) await this.database.write(unstored.work);
    } catch {
      return unstored?.identity;
    }
    if (this.#unstored === unstored) this.#unstored = undefined;
    return this.database.read(readIdentity);
  }

  /**
   * Posts a date's score, and those of later dailies. What cannot be sent now waits. A clean `name` is given only when
   * the player has just chosen it: the one that this device knows may have been changed on another.
   */
  async post(date: Day, name?: string): Promise<SyncRound> {
    const known = confirmed(await this.identity());
    if (known && name && known.name !== name) await this.rename(name);
    if (known || name) await this.database.write((transaction) => requestPost(transaction, date, name ?? ''));
    return this.sync();
  }

  /**
   * Makes a request that needs an identity, and once it is granted, posts a date's score and those of later dailies.
   * Until then a new player is tentative, and nothing is posted. If a lost reply hid a success, the next round finds it.
   */
  async enrol<T>(date: Day, name: string, request: Enrolment<T>): Promise<Reply<T>> {
    const before = await this.identity();
    const { isTentative, ...player } = await this.database.write((transaction) =>
      proposePlayer(transaction, name, date),
    );
    const reply = await request(player.secret, player.name);
    if (reply.kind === 'ok')
      await this.#store(
        async (transaction) => {
          if (isTentative) await confirmPlayer(transaction, player.secret, player.name);
          await requestPost(transaction, date, player.name);
        },
        { ...player, others: before?.others ?? [] },
      );
    if (reply.kind === 'refused' && !before)
      await this.#store((transaction) => retireSecret(transaction, player.secret));
    return reply;
  }

  /** Throws an error that says why, unless the server has taken the name. */
  async rename(name: string): Promise<void> {
    const identity = confirmed(await this.identity());
    const unanswered = t`The leaderboard did not answer, so your name may not have changed. Try again later`;
    if (identity && valueOf(await this.api.rename(identity.secret, name), unanswered).entries === 0)
      await new SyncRound(this.database, this.api).askAboutSecrets();
    if (!identity || (await this.identity())?.secret !== identity.secret)
      throw new Error(t`Your entries have been removed, so you have no name on the board`);
    await this.#store((transaction) => confirmPlayer(transaction, identity.secret, name), {
      ...identity,
      name,
    });
  }

  /**
   * Removes the player from every board and circle. Unless the server has done it, this throws an error that says why,
   * and nothing on the device has changed.
   */
  async leave(): Promise<void> {
    const players = playersOf(await this.identity());
    const claimed = claimedAmong(players).reverse();
    for (const { secret } of claimed) await this.remove(secret);
    await this.#store(async (transaction) => {
      for (const { secret } of players) await retireSecret(transaction, secret);
      for (const { secret } of claimed) await noteLeft(transaction, secret);
    });
  }

  /** Throws an error that says why, unless the server has removed a secret's player. */
  async remove(secret: string): Promise<void> {
    valueOf(
      await this.api.remove(secret),
      t`The leaderboard did not answer, so your entries, and your place in any circle, may still be there. Try again later`,
    );
  }

  /** The secrets under which the player has left, but for any that a backup has made theirs again. */
  left(): Promise<string[]> {
    return this.database.read(async (transaction) => {
      const players = playersOf(await readIdentity(transaction));
      return (await readLeft(transaction)).filter((left) => !players.some(({ secret }) => secret === left));
    });
  }

  /**
   * Finds the leaves that a restore has undone. Undefined if the server does not say. None is repeated unasked: another
   * device may since have posted, joined a circle or merged under that secret, and only a post has a time.
   */
  async findReturned(): Promise<Returned[] | undefined> {
    const returned: Returned[] = [];
    for (const secret of await this.left()) {
      const reply = await this.api.player(secret);
      if (reply.kind !== 'ok') return undefined;
      const { removed, name } = reply.value;
      if (!removed && name !== null) returned.push({ secret, name });
    }
    return returned;
  }

  /** Takes the entries back, and posts the dailies that are finished from now on. */
  async rejoin({ secret, name }: Returned, postsFrom: Day): Promise<SyncRound> {
    await this.identity();
    await this.database.write((transaction) => resumePlayer(transaction, { secret, name, postsFrom }));
    return this.sync();
  }

  /** A choice of scores is not stored: it holds for those that were shown, and only if the server answers now. */
  async answer({ secret, clashes }: Doubt, answer: Answer): Promise<SyncRound> {
    await this.identity();
    if (answer === 'own') await this.database.write((transaction) => claimSecret(transaction, secret));
    if (answer === 'apart') await this.database.write((transaction) => retireSecret(transaction, secret));
    if (answer === 'own' || answer === 'apart') return this.sync();
    const scores = Object.fromEntries(clashes.map((clash) => [clash.date, clash[answer]]));
    return new SyncRound(this.database, this.api).run({ secret, scores });
  }

  async sync(): Promise<SyncRound> {
    const round = new SyncRound(this.database, this.api);
    await this.identity();
    return this.#unstored ? round : round.run();
  }

  /** What the server has done is done, even if storage is full. */
  async #store(work: (transaction: Writing) => Promise<unknown>, identity?: Identity): Promise<void> {
    this.#unstored = { work, identity };
    await this.identity();
  }
}
