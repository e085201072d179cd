import { type Args, keyed, keysIn, type Transaction } from './database/sql.ts';

const emptied = (column: string): string =>
  `${column} IN ${keysIn(':circles')} AND (SELECT count(*) FROM members WHERE members.circle = ${column}) = 0`;

/** Deletes memberships, and the circles that are left empty. Gives how many of those there were. */
export async function unseat(transaction: Transaction, where: string, args: Args): Promise<number> {
  const left = await transaction.select<{ circle: string }>(
    `DELETE FROM members WHERE ${where} RETURNING circle`,
    args,
  );
  if (left.length === 0) return 0;
  const circles = keyed(left.map(({ circle }) => circle));
  await transaction.run(`DELETE FROM invitations WHERE ${emptied('invitations.circle')}`, { circles });
  return transaction.run(`DELETE FROM circles WHERE ${emptied('circles.id')}`, { circles });
}
