// Reads circles. Each query starts from the asker's membership, or from an invitation.
import {
  type CircleBoard,
  type CirclePreview,
  type Member,
  mondayOf,
  MOST_CIRCLES,
} from '../daily/circles.ts';
import { type Day } from '../daily/dates.ts';
import type { Caller } from './caller.ts';
import { type Flag, packed, type Source, unpacked } from './database/sql.ts';
import { hashOf } from './digests.ts';
import { isPruned } from './entries.ts';
import { invitationOf } from './invitations.ts';
import { noCircle, noInvitation, Refused } from './refused.ts';
import { ownerOf } from './standings.ts';

/** Who asks about which circle, on which date. */
export interface Visit {
  readonly caller: Caller;
  readonly circle: string;
  readonly date: Day;
}

type Row = [
  id: number,
  name: string,
  score: number | null,
  actions: number | null,
  days: number,
  total: number,
];

/** Merging players never costs them a circle, and so can pass the limit. This bounds what their list costs. */
const MOST_LISTED = 5 * MOST_CIRCLES;

const ME = `me AS MATERIALIZED (SELECT id, owner FROM members WHERE owner = ${ownerOf(':hash')} AND circle = :circle)`;

// One short walk of an index for each member, however many others played.
const WEEKS = `SELECT members.id, members.name, count(score) AS days, coalesce(sum(score), 0) AS total,
    max(score) FILTER (WHERE date = :date) AS score, max(actions) FILTER (WHERE date = :date) AS actions
  FROM members LEFT JOIN entries ON entries.owner = members.owner AND date BETWEEN :monday AND :date
  WHERE circle = :circle GROUP BY members.id`;

const BOARD = `WITH ${ME} SELECT me.id AS own, name, salt, ${isPruned(':date')} AS "isPruned",
  ${packed('id, name, score, actions, days, total', WEEKS)} AS weeks
FROM me, circles WHERE circles.id = :circle`;

interface Found {
  readonly own: number;
  readonly name: string;
  readonly salt: string;
  readonly isPruned: Flag;
  readonly weeks: string;
}

/** Its invitation works only once it has been given out. */
export async function circleBoardOf(
  source: Source,
  { caller, circle, date }: Visit,
): Promise<CircleBoard | Refused> {
  const args = { hash: caller.hash, circle, date, monday: mondayOf(date) };
  const found = (await source.select<Found>(BOARD, args)).at(0);
  if (!found) return noCircle();
  const members = unpacked<Row>(found.weeks)
    .sort((a, b) => a[0] - b[0])
    .map(([id, name, score, actions, days, total]): Member => ({
      id,
      name,
      you: id === found.own,
      score,
      actions,
      days,
      total,
    }));
  const invitation = invitationOf(caller.secret, found.salt);
  return { id: circle, name: found.name, invitation, date, members, isPruned: !!found.isPruned };
}

const RECORD = `WITH ${ME} SELECT
  (SELECT 1 FROM entries WHERE owner = me.owner AND date = :date) AS "hasPosted",
  (SELECT record FROM entries WHERE date = :date
    AND owner = (SELECT owner FROM members WHERE members.id = :member AND circle = :circle)) AS record
FROM me`;

/** While a date `isOpen`, a game is shown only to those whose own score can no longer gain by it. */
export async function memberRecordOf(
  source: Source,
  { caller, circle, date }: Visit,
  member: number,
  isOpen: boolean,
): Promise<string | Refused> {
  const args = { hash: caller.hash, circle, date, member };
  const found = (await source.select<{ hasPosted: 1 | null; record: string | null }>(RECORD, args)).at(0);
  if (!found) return noCircle();
  const { hasPosted, record } = found;
  if (isOpen && !hasPosted)
    return new Refused(403, 'open-date', 'You can watch that game once your own score for its day is posted');
  return record ?? new Refused(404, 'no-entry', 'That game is not on the circle’s board');
}

/** The ids of a player's circles, in the order in which they joined. */
export async function circlesOf(source: Source, hash: string): Promise<string[]> {
  const found = await source.select<{ circle: string }>(
    `SELECT circle FROM members WHERE owner = ${ownerOf(':hash')} ORDER BY id + 0 LIMIT ${MOST_LISTED}`,
    { hash },
  );
  return found.map(({ circle }) => circle);
}

/** SQL for a circle's founder and size, beside a row of `circles`. */
export const FOUNDER_AND_SIZE = `
  (SELECT name FROM members WHERE circle = circles.id ORDER BY id + 0 LIMIT 1) AS founder,
  (SELECT count(*) FROM members WHERE circle = circles.id) AS size`;

const INVITED = `SELECT id, name, ${FOUNDER_AND_SIZE},
  (SELECT 1 FROM members WHERE circle = circles.id AND owner = ${ownerOf(':hash')}) AS "isMember"
FROM circles WHERE id = (SELECT circle FROM invitations WHERE hash = :invitation)`;

type Invited = Omit<CirclePreview, 'isMember'> & { id: string; isMember: 1 | null };

/** The circle that an invitation leads to. */
export async function invitedTo(
  source: Source,
  invitation: string,
  hash: string,
): Promise<{ circle: string; preview: CirclePreview } | Refused> {
  const found = (await source.select<Invited>(INVITED, { invitation: hashOf(invitation), hash })).at(0);
  if (!found) return noInvitation();
  const { id, name, founder, size, isMember } = found;
  return { circle: id, preview: { name, founder, size, isMember: !!isMember } };
}
