import type { CircleBoard, CirclePreview } from '../daily/circles.ts';
import { circleBoardOf, circlesOf, invitedTo, memberRecordOf, type Visit } from './circle-boards.ts';
import type { Changes } from './changes.ts';
import type { Source } from './database/sql.ts';
import { leadsTo } from './invitations.ts';
import {
  type Entrant,
  joinCircle,
  leaveCircle,
  renameCircle,
  type Renewal,
  renewInvitation,
  showCircle,
  startCircle,
} from './memberships.ts';
import { accepted } from './refused.ts';

/** Private boards. Each change resolves once it is committed; what cannot be done throws a Refused. */
export class Circles {
  private readonly database: Source;
  private readonly changes: Changes;

  constructor(database: Source, changes: Changes) {
    this.database = database;
    this.changes = changes;
  }

  of(hash: string): Promise<string[]> {
    return circlesOf(this.database, hash);
  }

  /** It writes only when the member's invitation is new. */
  async board(visit: Visit): Promise<CircleBoard> {
    const board = accepted(await circleBoardOf(this.database, visit));
    if (await leadsTo(this.database, board.invitation, board.id)) return board;
    return this.changes.add((transaction) => showCircle(transaction, visit));
  }

  async record(visit: Visit, member: number, isOpen: boolean): Promise<string> {
    return accepted(await memberRecordOf(this.database, visit, member, isOpen));
  }

  async preview(invitation: string, hash = ''): Promise<CirclePreview> {
    return accepted(await invitedTo(this.database, invitation, hash)).preview;
  }

  start(title: string, entrant: Entrant): Promise<CircleBoard> {
    return this.changes.add((transaction) => startCircle(transaction, title, entrant));
  }

  join(invitation: string, entrant: Entrant): Promise<CircleBoard> {
    return this.changes.add((transaction) => joinCircle(transaction, invitation, entrant));
  }

  rename(title: string, visit: Visit): Promise<CircleBoard> {
    return this.changes.erase((transaction) => renameCircle(transaction, title, visit));
  }

  renew(renewal: Renewal): Promise<CircleBoard> {
    return this.changes.erase((transaction) => renewInvitation(transaction, renewal));
  }

  leave(hash: string, circle: string): Promise<string[]> {
    return this.changes.erase((transaction) => leaveCircle(transaction, hash, circle));
  }
}
