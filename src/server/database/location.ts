// What `--db` names. No message here repeats the address, which may hold a password.
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { quoted } from '../../words/prose.ts';
import { causeOf } from '../log.ts';

export interface Location {
  readonly kind: 'file' | 'libsql' | 'postgres';
  /** A file's whole path, or a server's URL. */
  readonly address: string;
  /** For messages: it has no password or token. */
  readonly name: string;
  readonly authToken?: string;
}

const KINDS = 'Give a file, a postgres:// URL or a libsql:// URL';
/** A single letter is a drive. */
const SCHEME = /^([a-z][a-z\d+.-]+):/i;
/** An @ after the host means that a password has ended the host early. */
const SERVER_URL =
  /^(\w+:\/\/)(?:[^/?#]*@)?((?:\[[\da-f:.]+\]|[^@:/?#]*)(?::\d+)?(?:\/[^@?#]*)?)(?:\?[^@#]*)?$/i;

/** What a mistyped URL still has: USER:PASSWORD@, a scheme's name before slashes or a user, or a secret by name. */
const URL_SIGNS = [
  /:\/\/|:.*@/s,
  /^\W*(postg\w*|psql|pg|libsql|https?|wss?|file)[^\w/\\]*([/\\]{2}|[/\\][^/\\]*@)/i,
  /\b(password|authToken)\s*=/i,
];

/** The colon of a drive is no sign. */
export const looksLikeUrl = (text: string): boolean =>
  URL_SIGNS.some((sign) => sign.test(text.replace(/^[a-z]:(?=[/\\](?!\/))/i, '')));

function serverName(address: string): string {
  const parts = SERVER_URL.exec(address);
  if (parts) return parts[1] + parts[2];
  throw new Error(
    'The database’s URL must be like postgres://USER:PASSWORD@HOST:PORT/NAME. In a password, write / as %2F, ? as %3F, # as %23 and @ as %40',
  );
}

export function locate(text: string, authToken?: string): Location {
  const address = text.trim();
  const scheme = SCHEME.exec(address)?.[1].toLowerCase() ?? '';
  if (/^postgres(ql)?$/.test(scheme)) return { kind: 'postgres', address, name: serverName(address) };
  if (/^(libsql|https?|wss?)$/.test(scheme))
    return { kind: 'libsql', address, name: serverName(address), authToken };
  if (scheme === 'file') {
    const file = fileURLToPath(new URL(address, pathToFileURL('./')));
    return { kind: 'file', address: file, name: file };
  }
  if (scheme && address.startsWith('://', scheme.length))
    throw new Error(`Canfield has no database of the kind ${quoted(scheme)}. ${KINDS}`);
  if (scheme || looksLikeUrl(address))
    throw new Error(`The database is named in a way that Canfield does not know. ${KINDS}`);
  return { kind: 'file', address: resolve(text), name: text };
}

export const cannotOpen = ({ name }: Location, cause: unknown): Error =>
  new Error(`The database ${name} cannot be opened: ${causeOf(cause)}`, { cause });
