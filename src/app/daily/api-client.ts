import type { ApiFault } from '../../daily/api.ts';
import { buildInfo } from '../build-info.ts';

/** `unreachable` is worth trying again; `absent` means that a plain file host answered, so there is no leaderboard. */
export type Reply<T> =
  { kind: 'ok'; value: T } | ({ kind: 'refused' } & ApiFault) | { kind: 'unreachable' | 'absent' };

const WAIT_MS = 15_000;

/** Calls the leaderboard. A good reply is known by `field`, since a file host may answer anything with its front page. */
export async function callApi<T extends object>(
  method: string,
  path: string,
  field: keyof T,
  secret?: string,
  body?: object,
): Promise<Reply<T>> {
  try {
    const response = await fetch(new URL(`api/${path}`, buildInfo('leaderboard') ?? document.baseURI), {
      method,
      headers: {
        ...(secret && { Authorization: `Bearer ${secret}` }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(WAIT_MS),
    });
    const { status, ok, headers } = response;
    // 501 is how some file hosts refuse a POST.
    if (status === 408 || status === 429 || (status >= 500 && status !== 501)) return { kind: 'unreachable' };
    const value = Object(
      headers.get('Content-Type')?.includes('json') ? await response.json() : undefined,
    ) as T & Partial<ApiFault>;
    if (ok && field in value) return { kind: 'ok', value };
    return typeof value.error === 'string' && typeof value.code === 'string'
      ? { kind: 'refused', error: value.error, code: value.code }
      : { kind: 'absent' };
  } catch {
    return { kind: 'unreachable' };
  }
}
