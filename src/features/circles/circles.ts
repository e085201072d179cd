import { computed, signal } from '@preact/signals-core';
import type { CircleBoard, CirclePreview, Member } from '../../daily/circles.ts';
import type { Day } from '../../daily/dates.ts';
import { CircleReply, CirclesReply, PreviewReply, RecordReply } from '../../daily/replies.ts';
import { Game } from '../../engine/game.ts';
import { linkToRecord } from '../../play/links/links.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import { readKept } from '../../storage/kept.ts';
import { t } from '../../words/language.ts';
import { withFullStop } from '../../words/prose.ts';
import {
  ApiClient,
  checkedName,
  type Leaderboard,
  type RefusalCode,
  refusalWords,
  valueOf,
} from '../leaderboard/index.ts';
import { keepCircles, SEEN_CIRCLES, type SeenCircle } from './repository.ts';
import type { CirclesNeeds } from './routes.ts';

const FRESH_MS = 60_000;
/** A whole one has 32 digits. */
const CUT_INVITATION = /^[\da-f]{0,31}$/i;
const unreachable = (): string => t`The leaderboard cannot be reached.`;

/** Asking again about such an invitation would change nothing. */
export class DeadInvitation extends Error {}
const unconfirmed = (): string =>
  t`The leaderboard did not answer, so that may not have been done. Try again`;

/** The player's circles as last seen, and all that can be asked of them. What cannot be done throws, saying why. */
export class Circles {
  readonly #api: ApiClient;
  /** A board for each circle and date, the most recently seen first. */
  readonly #seen = signal<readonly SeenCircle[]>([]);
  /** Circles that the player has asked to leave, and so need not be told of. */
  readonly #leaving = new Set<string>();
  readonly #offered: { readonly value: boolean };
  readonly #failure = signal<RefusalCode | 'unreachable'>();
  #loaded?: Promise<unknown>;
  /** The name of a circle whose start got no reply. Trying again is no second circle of that name. */
  #unconfirmedTitle?: string;
  /** The date last asked for, unless that was today. */
  #otherDate?: Day;
  /** Counts refreshes, so that an older one's replies are dropped. */
  #turn = 0;

  constructor(
    readonly needs: CirclesNeeds,
    readonly leaderboard: Leaderboard,
  ) {
    const { attempts, navigation, store, today } = needs;
    this.#api = new ApiClient(leaderboard.host);
    computed(() => this.#secret).subscribe((secret) => {
      this.#seen.value = [];
      if (secret)
        this.#loaded = store
          .read((transaction) => readKept(transaction, SEEN_CIRCLES))
          .then((seen) => (this.#seen.value = seen), unlessStorage);
    });
    const refresh = (): unknown => this.refresh(this.#otherDate);
    const posted = (): number => attempts.all.filter(({ post }) => post?.state === 'posted').length;
    computed(() => JSON.stringify([leaderboard.identity, today.date, posted()])).subscribe(refresh);
    store.watch('all', refresh);
    addEventListener('online', refresh);
    // An open sheet gains no row under the player's thumb: the offer waits for the next change of screen.
    const isThere = computed(() => leaderboard.host.hasLeaderboard ?? this.#seen.value.length > 0);
    this.#offered = computed(() => (navigation.isClear ? isThere.value : isThere.peek()));
  }

  /** Whether there is a leaderboard to have circles on. */
  get isOffered(): boolean {
    return this.#offered.value;
  }

  /** The names of the circles that the player has been removed from, or has left on another device. */
  get gone(): string[] {
    return this.#seen.value.filter(({ isGone }) => isGone).map(({ board }) => board.name);
  }

  /** Why what is shown could not be brought up to date, if it could not. */
  get trouble(): string {
    const failure = this.#failure.value;
    if (!failure) return '';
    return failure === 'unreachable' ? unreachable() : withFullStop(refusalWords(failure));
  }

  /** Whether a board should be shown with its age. */
  isStale({ seenAt }: SeenCircle): boolean {
    return !!this.trouble || Date.now() - seenAt > FRESH_MS;
  }

  /** Each circle by name, with its board for `date` or else the last seen. */
  on(date: Day): SeenCircle[] {
    return this.#seen.value
      .filter((seen) => seen === this.of(seen.board.id, date))
      .sort(({ board: a }, { board: b }) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  }

  /** A circle's board for `date`, or else the last seen. Undefined if the player is not in it. */
  of(id: string, date?: Day): SeenCircle | undefined {
    const boards = this.#seen.value.filter(({ board, isGone }) => board.id === id && !isGone);
    return boards.find(({ board }) => board.date === date) ?? boards.at(0);
  }

  /** Learns which circles the player is in, and fetches their boards. Says whether the server answered. */
  async refresh(date = this.needs.today.date): Promise<boolean> {
    await this.#fetch(date);
    return this.#failure.peek() !== 'unreachable';
  }

  /** The player has been told of the circles that are `gone`. */
  forgetGone(): void {
    this.#store(this.#seen.value.filter(({ isGone }) => !isGone));
  }

  async #fetch(date: Day): Promise<void> {
    const turn = ++this.#turn;
    this.#otherDate = date === this.needs.today.date ? undefined : date;
    await this.leaderboard.ready;
    await this.#loaded;
    const [api, secret] = [this.#api, this.#secret];
    if (turn !== this.#turn || !secret) return;
    const list = await api.call('GET', 'circles', CirclesReply, secret);
    const ids = list.kind === 'ok' ? list.value.circles : [];
    const replies = await Promise.all(
      ids.map((id) => api.call('GET', `circles/${id}/boards/${date}`, CircleReply, secret)),
    );
    if (turn !== this.#turn || secret !== this.#secret) return;
    const failed = replies.find(({ kind }) => kind !== 'ok');
    if (failed?.kind === 'refused') this.#failure.value = failed.code;
    else this.#failure.value = failed || list.kind !== 'ok' ? 'unreachable' : undefined;
    if (list.kind === 'ok')
      this.#keep(
        replies.flatMap((reply) => (reply.kind === 'ok' ? reply.value : [])),
        ids,
      );
  }

  async preview(invitation: string): Promise<CirclePreview> {
    if (CUT_INVITATION.test(invitation))
      throw new DeadInvitation(t`This invitation has been cut short. Ask for it again, and copy all of it`);
    await this.leaderboard.ready;
    const reply = await this.#api.call('POST', 'circles/preview', PreviewReply, this.#secret, { invitation });
    if (reply.kind === 'refused' && reply.code === 'no-invitation')
      throw new DeadInvitation(refusalWords(reply.code));
    const isAbsent = this.leaderboard.host.hasLeaderboard === false;
    return valueOf(
      reply,
      isAbsent ? t`This copy of Canfield has no leaderboard, and so no circles` : unreachable(),
    );
  }

  /** Starts a circle, or joins one. `name` is for a player who has none yet. */
  async enter(way: { circle: string } | { invitation: string }, name: string): Promise<CircleBoard> {
    const { date } = this.needs.today;
    const title = 'circle' in way ? checkedName(way.circle, t`The circle’s name will not do.`) : undefined;
    const isTaken = this.on(date).some(({ board }) => board.name === title && board.members[0].you);
    if (isTaken && title !== this.#unconfirmedTitle)
      throw new Error(t`You have a circle of that name already`);
    const path = 'circle' in way ? 'circles' : 'circles/join';
    this.#unconfirmedTitle = title;
    return this.#changing(async () => {
      const reply = await this.leaderboard.enrol(name, (secret, name) =>
        this.#api.call('POST', path, CircleReply, secret, { ...way, name, date }),
      );
      const board = valueOf(reply, unconfirmed());
      this.#unconfirmedTitle = undefined;
      await this.#loaded;
      this.#keep([board]);
      return board;
    });
  }

  async rename({ id, date }: CircleBoard, name: string): Promise<void> {
    const body = { circle: checkedName(name), date };
    await this.#changing(async () => {
      const reply = await this.#api.call('PATCH', `circles/${id}`, CircleReply, this.#secret, body);
      this.#keep([valueOf(reply, unconfirmed())]);
    });
  }

  /** Replaces the invitation, and removes a member if one is given. */
  renew({ id, invitation, date }: CircleBoard, member?: Member): Promise<void> {
    return this.#changing(async () => {
      const body = { invitation, date, remove: member?.id };
      const reply = await this.#api.call('POST', `circles/${id}/renew`, CircleReply, this.#secret, body);
      this.#keep([valueOf(reply, unconfirmed())]);
    });
  }

  leave({ id }: CircleBoard): Promise<void> {
    this.#leaving.add(id);
    return this.#changing(async () => {
      const reply = await this.#api.call('DELETE', `circles/${id}/membership`, CirclesReply, this.#secret);
      this.#keep([], valueOf(reply, unconfirmed()).circles);
    }).finally(() => this.#leaving.delete(id));
  }

  async gameOf({ id, date }: CircleBoard, member: Member): Promise<Game> {
    const path = `circles/${id}/boards/${date}/records/${member.id}`;
    const { record } = valueOf(await this.#api.call('GET', path, RecordReply, this.#secret), unreachable());
    const link = linkToRecord(record);
    if (link.kind !== 'watch') throw new Error(t`That game has no moves`);
    return Game.replay(link.record);
  }

  get #secret(): string | undefined {
    return this.leaderboard.identity?.secret;
  }

  /** Whatever came of a change, even with no reply, the server is asked how things now stand. */
  #changing<T>(change: () => Promise<T>): Promise<T> {
    return change().finally(() => void this.refresh(this.#otherDate));
  }

  /** Takes in fresh boards. If the player's circles are known, by their `ids`, any other is gone. */
  #keep(boards: CircleBoard[], ids?: string[]): void {
    const isFresh = (id: string, date?: Day): boolean =>
      boards.some((board) => board.id === id && board.date === (date ?? board.date));
    const older = this.#seen.value.flatMap((seen): SeenCircle[] => {
      const { id, date } = seen.board;
      const named = { ...seen.board, name: boards.find((board) => board.id === id)?.name ?? seen.board.name };
      if (seen.isGone) return isFresh(id) ? [] : [seen];
      if (!ids || ids.includes(id)) return isFresh(id, date) ? [] : [{ ...seen, board: named }];
      return seen === this.of(id) && !this.#leaving.has(id) ? [{ ...seen, isGone: true }] : [];
    });
    this.#store([...boards.map((board) => ({ board, seenAt: Date.now() })), ...older]);
  }

  #store(seen: SeenCircle[]): void {
    const { store, today } = this.needs;
    const secret = this.#secret;
    if (!secret) return;
    this.#seen.value = seen;
    const kept = [...this.on(today.date), ...seen.filter(({ isGone }) => isGone)];
    store.enqueue('circles', (database) =>
      database.write((transaction) => keepCircles(transaction, secret, kept)),
    );
  }
}
