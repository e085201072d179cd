// What the database keeps in place of a text. Digests are stored, so none of these may change.
import { createHash } from 'node:crypto';
import type { Day } from '../daily/dates.ts';

const digestOf = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('base64url').slice(0, length);

/** Of a player's secret, or of an invitation. */
export const hashOf = (secret: string): string => digestOf(secret, 22);

/** The same for identical records of one date. */
export const recordDigest = (date: Day, record: string): string => digestOf(`${date} ${record}`, 16);

/** A name with no difference of case or width, in any script, and nothing unseen. */
export const folded = (name: string): string =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    // The dot that a Turkish İ leaves behind.
    .replaceAll('I\u0307', 'I')
    .normalize('NFC');

export const nameDigest = (name: string): string => digestOf(folded(name), 16);
