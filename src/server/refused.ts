type Status = 400 | 401 | 403 | 404 | 409 | 410 | 413 | 422 | 429;

/** A request that the API turns down, with the status, code and words of its reply. */
export class Refused extends Error {
  readonly status: Status;
  readonly code: string;
  /** In seconds. */
  readonly retryAfter?: number;

  constructor(status: Status, code: string, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfter = retryAfter;
  }
}

export const playerRemoved = (): Refused =>
  new Refused(410, 'removed', 'This player has removed their entries from the leaderboard');

export const nameBarred = (): Refused =>
  new Refused(422, 'bad-name', 'The leaderboard’s operator has barred that name. Choose another');

export const badField = (name: string, kind: string): Refused =>
  new Refused(400, 'bad-field', `The body must be a JSON object with “${name}” as ${kind}`);

/** An outsider cannot tell a real circle from none. */
export const noCircle = (): Refused => new Refused(404, 'no-circle', 'You are not in that circle');

export const noInvitation = (): Refused =>
  new Refused(404, 'no-invitation', 'This invitation is incomplete or no longer works. Ask for a new one');

/** Throws a refusal that was handed back as a value. */
export function accepted<T>(result: T | Refused): T {
  if (result instanceof Refused) throw result;
  return result;
}
