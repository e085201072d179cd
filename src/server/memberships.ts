// Starts circles, and changes who is in them.
import { type CircleBoard, MOST_CIRCLES, MOST_MEMBERS } from '../daily/circles.ts';
import type { Day } from '../daily/dates.ts';
import type { Caller } from './caller.ts';
import { circleBoardOf, circlesOf, invitedTo, type Visit } from './circle-boards.ts';
import type { Transaction } from './database/sql.ts';
import { endInvitations, giveOut, leadsTo, randomToken } from './invitations.ts';
import { badField, playerRemoved, Refused } from './refused.ts';
import { unseat } from './seats.ts';
import { allowedName, ownerOf, standingOf } from './standings.ts';

/** Someone who starts or joins a circle, and is then shown its board for `date`. */
export interface Entrant {
  readonly caller: Caller;
  /** A refusal stands only if the player has no name already. */
  readonly name: string | Refused;
  readonly date: Day;
}

export interface Renewal extends Visit {
  /** The one to replace. If it has been replaced already, this request is a repeat. */
  readonly invitation: string;
  /** A member to remove. */
  readonly remove?: number;
}

const FOUNDED = `SELECT circle FROM members AS own JOIN circles ON circles.id = circle
  WHERE owner = ${ownerOf(':hash')} AND circles.name = :title
    AND own.id = (SELECT min(id + 0) FROM members WHERE circle = own.circle)`;

/** The id of the caller's circle of that name, if they are the founder of one. */
async function foundedBy(
  transaction: Transaction,
  { hash }: Caller,
  title: string,
): Promise<string | undefined> {
  return (await transaction.select<{ circle: string }>(FOUNDED, { hash, title })).at(0)?.circle;
}

/** A board whose invitation works. */
export async function showCircle(transaction: Transaction, visit: Visit): Promise<CircleBoard | Refused> {
  const board = await circleBoardOf(transaction, visit);
  if (!(board instanceof Refused)) await giveOut(transaction, board.invitation, board.id);
  return board;
}

/** Changes nothing if it refuses. */
async function admit(
  transaction: Transaction,
  circle: string,
  entrant: Entrant,
): Promise<Refused | undefined> {
  const { caller } = entrant;
  const standing = await standingOf(transaction, caller.hash, entrant.name);
  if (standing.removed) return playerRemoved();
  if ((await circlesOf(transaction, caller.hash)).length >= MOST_CIRCLES)
    return new Refused(
      409,
      'too-many-circles',
      `A player can be in ${MOST_CIRCLES} circles. Leave one first`,
    );
  const name = allowedName(standing, standing.name ?? entrant.name);
  if (name instanceof Refused) return name;
  const refusal = standing.name === null && caller.add('players');
  if (refusal) return refusal;
  await transaction.run('INSERT INTO members (circle, owner, name) VALUES (:circle, :owner, :name)', {
    circle,
    owner: standing.owner,
    name,
  });
  return undefined;
}

/** The founder of a circle of that name is given that one, so a lost reply never makes two. */
export async function startCircle(
  transaction: Transaction,
  title: string,
  entrant: Entrant,
): Promise<CircleBoard | Refused> {
  const { caller, date } = entrant;
  const founded = await foundedBy(transaction, caller, title);
  const circle = founded ?? randomToken();
  if (!founded) {
    const refusal = caller.add('circles') ?? (await admit(transaction, circle, entrant));
    if (refusal) return refusal;
    await transaction.run(
      'INSERT INTO circles (id, name, salt, started_at) VALUES (:circle, :title, :salt, :now)',
      {
        circle,
        title,
        salt: randomToken(),
        now: Math.floor(Date.now() / 1000),
      },
    );
  }
  return showCircle(transaction, { caller, circle, date });
}

export async function joinCircle(
  transaction: Transaction,
  invitation: string,
  entrant: Entrant,
): Promise<CircleBoard | Refused> {
  const { caller, date } = entrant;
  const invited = await invitedTo(transaction, invitation, caller.hash);
  if (invited instanceof Refused) return invited;
  const { circle, preview } = invited;
  if (!preview.isMember) {
    if (preview.size >= MOST_MEMBERS)
      return new Refused(
        409,
        'circle-full',
        `This circle is full: a circle can have ${MOST_MEMBERS} members`,
      );
    const refusal = await admit(transaction, circle, entrant);
    if (refusal) return refusal;
  }
  return showCircle(transaction, { caller, circle, date });
}

/** Gives the circles that the player is still in, whether or not they were in this one. */
export async function leaveCircle(transaction: Transaction, hash: string, circle: string): Promise<string[]> {
  await unseat(transaction, `owner = ${ownerOf(':hash')} AND circle = :circle`, { hash, circle });
  return circlesOf(transaction, hash);
}

/** Refused to anyone but the founder. */
async function foundersBoard(transaction: Transaction, visit: Visit): Promise<CircleBoard | Refused> {
  const board = await circleBoardOf(transaction, visit);
  if (board instanceof Refused || board.members[0].you) return board;
  return new Refused(403, 'not-founder', 'Only the circle’s founder can do that');
}

/** A founder's circles differ in name, since that is how a repeated start is known. */
export async function renameCircle(
  transaction: Transaction,
  title: string,
  visit: Visit,
): Promise<CircleBoard | Refused> {
  const board = await foundersBoard(transaction, visit);
  if (board instanceof Refused) return board;
  if (board.name !== title && (await foundedBy(transaction, visit.caller, title)))
    return new Refused(409, 'name-taken', 'You have a circle of that name already');
  await transaction.run('UPDATE circles SET name = :title WHERE id = :circle', { title, circle: board.id });
  return showCircle(transaction, visit);
}

/** A removal always renews the invitations, since the member who goes knows one. */
export async function renewInvitation(
  transaction: Transaction,
  { invitation, remove, ...visit }: Renewal,
): Promise<CircleBoard | Refused> {
  const board = await foundersBoard(transaction, visit);
  if (board instanceof Refused) return board;
  if (remove === board.members[0].id) return badField('remove', 'the id of another member');
  const removed = board.members.find(({ id }) => id === remove);
  if (removed) await unseat(transaction, 'id = :id', { id: removed.id });
  if (removed || (await leadsTo(transaction, invitation, board.id)))
    await endInvitations(transaction, board.id);
  return showCircle(transaction, visit);
}
