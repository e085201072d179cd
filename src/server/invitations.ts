// Each member has an invitation of their own, which is worked out from their secret and the circle's salt. The
// database has only the hashes of those that have been given out, so a copy of it lets nobody in.
import { createHmac, randomBytes } from 'node:crypto';
import type { Source, Transaction } from './database/sql.ts';
import { hashOf } from './digests.ts';

/** 128 bits, in letters and digits alone, since messengers and the app trim marks from a link's end. */
export const invitationOf = (secret: string, salt: string): string =>
  createHmac('sha256', salt).update(secret).digest('hex').slice(0, 32);

export const randomToken = (): string => randomBytes(16).toString('hex');

export async function leadsTo(source: Source, invitation: string, circle: string): Promise<boolean> {
  const found = await source.select<{ circle: string }>('SELECT circle FROM invitations WHERE hash = :hash', {
    hash: hashOf(invitation),
  });
  return found.at(0)?.circle === circle;
}

export async function giveOut(transaction: Transaction, invitation: string, circle: string): Promise<void> {
  await transaction.run(
    'INSERT INTO invitations (hash, circle) VALUES (:hash, :circle) ON CONFLICT DO NOTHING',
    {
      hash: hashOf(invitation),
      circle,
    },
  );
}

/** Ends every member's. */
export async function endInvitations(transaction: Transaction, circle: string): Promise<void> {
  await transaction.run('DELETE FROM invitations WHERE circle = :circle', { circle });
  await transaction.run('UPDATE circles SET salt = :salt WHERE id = :circle', {
    circle,
    salt: randomToken(),
  });
}
