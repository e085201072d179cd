import * as v from 'valibot';
import type { Board, PlayerMerge, PlayerView, ScorePost } from '../../daily/api.ts';
import type { Day } from '../../daily/dates.ts';
import {
  BoardReply,
  PlayerReply,
  RefusalReply,
  RemovalReply,
  RenameReply,
  ScoreReply,
} from '../../daily/replies.ts';
import type { Host } from './host.ts';
import { refusalWords } from './refusal-words.ts';

/**
 * Only a reply in the API's own shape is `ok` or `refused`. Any other, such as a proxy's, counts as none, and the
 * request may have been acted on.
 */
export type Reply<T> =
  | { kind: 'ok'; value: T }
  | ({ kind: 'refused' } & v.InferOutput<typeof RefusalReply>)
  | { kind: 'unreachable' };

const WAIT_MS = 15_000;

export class ApiClient {
  readonly #underWay = new Set<AbortController>();
  #hasGivenUp = false;

  constructor(
    private readonly host: Pick<Host, 'address' | 'mayBeAsked'>,
    private readonly send: typeof fetch = (...request) => fetch(...request),
  ) {}

  board(date: Day, secret?: string): Promise<Reply<Board>> {
    return this.call('GET', `boards/${date}`, BoardReply, secret);
  }

  post(secret: string, post: ScorePost): Promise<Reply<unknown>> {
    return this.call('POST', 'scores', ScoreReply, secret, post);
  }

  player(secret: string): Promise<Reply<PlayerView>> {
    return this.call('GET', 'player', PlayerReply, secret);
  }

  merge(secret: string, merge: PlayerMerge): Promise<Reply<PlayerView>> {
    return this.call('POST', 'player/merge', PlayerReply, secret, merge);
  }

  rename(secret: string, name: string): Promise<Reply<{ entries: number }>> {
    return this.call('PATCH', 'player', RenameReply, secret, { name });
  }

  remove(secret: string): Promise<Reply<unknown>> {
    return this.call('DELETE', 'player', RemovalReply, secret);
  }

  /** The requests under way, and any that are made before `resume`, count as unanswered. */
  giveUp(): void {
    this.#hasGivenUp = true;
    for (const request of this.#underWay) request.abort();
  }

  resume(): void {
    this.#hasGivenUp = false;
  }

  async call<T>(
    method: string,
    path: string,
    shape: v.GenericSchema<T>,
    secret?: string,
    body?: object,
  ): Promise<Reply<T>> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), WAIT_MS);
    this.#underWay.add(request);
    try {
      if (this.#hasGivenUp || !(await this.host.mayBeAsked())) return { kind: 'unreachable' };
      const response = await this.send(new URL(`api/${path}`, this.host.address), {
        method,
        headers: {
          ...(secret && { Authorization: `Bearer ${secret}` }),
          ...(body && { 'Content-Type': 'application/json' }),
        },
        body: body && JSON.stringify(body),
        signal: request.signal,
      });
      const { status, ok } = response;
      if (status === 408 || status >= 500) return { kind: 'unreachable' };
      const value: unknown = await response.json();
      if (ok && v.is(shape, value)) return { kind: 'ok', value };
      return !ok && v.is(RefusalReply, value) ? { ...value, kind: 'refused' } : { kind: 'unreachable' };
    } catch {
      return { kind: 'unreachable' };
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(request);
    }
  }
}

/** Throws the server's refusal, or else `unanswered`, unless the reply is a success. */
export function valueOf<T>(reply: Reply<T>, unanswered: string): T {
  if (reply.kind === 'ok') return reply.value;
  throw new Error(reply.kind === 'refused' ? refusalWords(reply.code) : unanswered);
}
