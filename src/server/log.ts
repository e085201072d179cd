// The server's log, which has a line for each failure, and no address, secret or password.
import { messageOf } from '../words/prose.ts';

function wordsOf(error: unknown): string {
  // Node gives one of these, with no words of its own, when it has tried several addresses.
  if (error instanceof AggregateError) return wordsOf(error.errors[0]);
  const words = messageOf(error);
  const cause = error instanceof Error && error.cause ? wordsOf(error.cause) : '';
  return words.includes(cause) ? words : `${words}: ${cause}`;
}

/** Why something failed, in one line that is safe in a terminal. A library's words may quote a URL, or a player. */
export const causeOf = (error: unknown): string =>
  wordsOf(error)
    .replace(/:\/\/\S*@/g, '://')
    .replace(/(:\/\/[^\s?]*)\?\S*/g, '$1')
    .replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ');

export function logFailure(what: string, error: unknown): void {
  console.error(`${new Date().toISOString()} ${what} failed: ${causeOf(error)}`);
}
