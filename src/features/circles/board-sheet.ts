import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { DAYS_OPEN, takesScores } from '../../daily/api.ts';
import { type CircleBoard, type Member, mondayOf } from '../../daily/circles.ts';
import { addDays, type Day, FIRST_DAY } from '../../daily/dates.ts';
import { formatLink } from '../../play/links/shared-links.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { actions, button } from '../../ui/kit/controls.ts';
import { KeepFresh } from '../../ui/kit/keep-fresh.ts';
import { nameCell, playerName } from '../../ui/kit/player-name.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import '../../ui/kit/step-bar.ts';
import { t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { numeral } from '../../words/numbers.ts';
import { comma, sentences, withFullStop } from '../../words/prose.ts';
import { dayName, lastSeen } from '../../words/times.ts';
import { noLongerKept } from '../leaderboard/index.ts';
import type { Circles } from './circles.ts';
import type { SeenCircle } from './repository.ts';
import { type Standing, standings } from './standings.ts';
import { memberTableStyles } from './table-styles.ts';
import { memberCount, notAMember, turnout } from './wording.ts';

/** More names than this are folded away, so that the week stays within reach. */
const MOST_UNFOLDED = 20;

const ownScore = ({ members }: CircleBoard): number | null => members.find(({ you }) => you)?.score ?? null;

function absentees(title: string, members: Member[]): unknown {
  const names = members.map((member, index) => [index > 0 ? comma() : '', playerName(member)]);
  if (members.length > MOST_UNFOLDED)
    return html`<details>
      <summary><b>${title}</b> ${memberCount(members.length)}</summary>
      ${names}
    </details>`;
  return members.length > 0 ? html`<p><b>${title}</b> ${names}</p>` : nothing;
}

function table(heads: string[], rows: Standing[], cells: (row: Standing) => unknown): TemplateResult {
  if (rows.length === 0) return html`<p>${t`No scores yet.`}</p>`;
  const renderRow = (row: Standing): TemplateResult =>
    html`<tr class=${row.you ? 'you' : ''}>
      <td>${row.rank}</td>
      ${nameCell(row)} ${cells(row)}
    </tr>`;
  return html`<table>
    <thead>
      <tr>
        <th>${t`Rank`}</th>
        <th class="name">${t`Name`}</th>
        ${heads.map((head) => html`<th>${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(renderRow)}
    </tbody>
  </table>`;
}

/** One circle's scores on a date, who has none, and the week up to that date. */
@customElement('circle-board-sheet')
export class BoardSheet extends Sheet {
  /** The date that the player has stepped to. */
  @state() private picked?: Day;

  static styles = [
    memberTableStyles,
    css`
      /* The same widths whichever is stressed, as a reply may change that. */
      .actions > .action {
        flex: 1 1 7rem;
      }
      summary {
        padding: 11px 0;
        cursor: pointer;
      }
      .note {
        min-height: 2.8em;
        margin: 0;
        text-align: center;
      }
    `,
  ];

  constructor(
    private readonly circles: Circles,
    private readonly circle: string,
    private readonly opened: Day,
  ) {
    super();
    new KeepFresh(this, () => circles.refresh(this.picked ?? opened));
  }

  get heading(): string {
    return this.circles.of(this.circle)?.board.name ?? t`Circle`;
  }

  protected renderBody(): TemplateResult {
    const { circles, circle: id, picked, opened } = this;
    const { today } = circles.needs;
    const seen = circles.of(id, picked ?? opened);
    if (!seen) return html`<p>${notAMember()}</p>`;
    const { board } = seen;
    // Offline, the sheet opens on the last day seen.
    const date = picked ?? (circles.trouble ? board.date : opened);
    const isSeen = board.date === date;
    const step = (label: string, days: number, isPossible: boolean): object => ({
      label,
      run: isPossible ? (): unknown => circles.refresh((this.picked = addDays(date, days))) : undefined,
    });
    return html`<step-bar
        label=${dayName(date, { weekday: 'short', month: 'short', day: 'numeric' })}
        .previous=${step(t`Previous day`, -1, date > FIRST_DAY)}
        .next=${step(t`Next day`, 1, date < today.date)}
      ></step-bar>
      <p class="note soft">${isSeen ? this.#note(seen) : circles.trouble || t`Loading…`}</p>
      ${isSeen && !board.isPruned ? this.#renderBoard(board) : nothing}`;
  }

  protected renderFoot(): TemplateResult | undefined {
    const { circles, circle: id } = this;
    const board = circles.of(id)?.board;
    if (!board) return undefined;
    const isAlone = board.members.length === 1;
    const next = this.#renderNext(isAlone ? 'plain' : 'primary');
    return html`${next ? actions(next) : nothing}
    ${actions(
      button(t`Invite`, () => this.sharer.share(this.textToShare()), isAlone ? 'primary' : 'plain'),
      button(t`Members`, () => circles.needs.navigation.open({ name: 'circleMembers', id })),
    )}`;
  }

  /** What the player has yet to do for today's score to show. */
  #renderNext(kind: 'primary' | 'plain'): TemplateResult | undefined {
    const { leaderboard, needs } = this.circles;
    const { date } = needs.today;
    const own = needs.attempts.on(date);
    if (!needs.attempts.isOver(date))
      return button(
        t`Play today’s deal`,
        () => this.runTask(() => needs.session.follow({ kind: 'daily' })),
        kind,
      );
    return own?.onTheDay && !own.post && !leaderboard.doing && leaderboard.identity
      ? button(t`Post my score`, () => this.runTask(() => leaderboard.post(date)), kind)
      : undefined;
  }

  #note(seen: SeenCircle): string {
    const { members, date, isPruned } = seen.board;
    if (isPruned) return noLongerKept();
    if (this.circles.isStale(seen)) return sentences(this.circles.trouble, lastSeen(seen.seenAt));
    if (members.length === 1) return t`Only you so far. Invite the others.`;
    const { attempts, today } = this.circles.needs;
    const isPosted = ownScore(seen.board) !== null;
    if (isPosted && !attempts.isOver(date)) return t`Your score here is from another device.`;
    if (this.#mayWatch(seen.board)) return withFullStop(turnout(members));
    const days = DAYS_OPEN + 1;
    if (date < today.date && takesScores(date, Date.now()))
      return t`With no score of your own on it, you can watch this day’s games after ${days} days.`;
    return attempts.isOver(date)
      ? t`Your own score is not on the board.`
      : t`Finish your own attempt, and you can watch the others’ games.`;
  }

  /** The server shows a game to those who have posted that day's score, and to all once the day takes no more. */
  #mayWatch(board: CircleBoard): boolean {
    const isShown = ownScore(board) !== null || !takesScores(board.date, Date.now());
    return isShown && this.circles.needs.attempts.isOver(board.date);
  }

  #renderBoard(board: CircleBoard): TemplateResult {
    const { members, date } = board;
    const { attempts, navigation, today } = this.circles.needs;
    const isOver = attempts.isOver(date);
    const mayWatch = this.#mayWatch(board) && (navigation.knows('compare') || navigation.knows('review'));
    const absent = members.filter(({ score, you }) => score === null && !(you && isOver));
    const watch = (member: Member): TemplateResult =>
      html`<button
        aria-label=${t`Watch ${isolated(member.name)}`}
        @click=${() => this.runTask(() => this.#watch(board, member))}
      >
        ${icon(ICONS.play)}
      </button>`;
    return html`${table(
        mayWatch ? [t`Score`, t`Watch`] : [t`Score`],
        standings(members, 'score'),
        (row) =>
          html`<td>${row.score}</td>
            ${mayWatch ? html`<td class="control">${row.you ? nothing : watch(row)}</td>` : nothing}`,
      )}
      ${absentees(date < today.date ? t`No score:` : t`Yet to play:`, absent)}
      <h3>
        ${t`The week from ${dayName(mondayOf(date), { weekday: 'short', month: 'short', day: 'numeric' })}`}
      </h3>
      ${table(
        [t`Days`, t`Total`],
        standings(members, 'total'),
        ({ days, total }) =>
          html`<td>${days}</td>
            <td>${numeral(total)}</td>`,
      )}`;
  }

  /** Another date's board may have been seen before the invitation was renewed. */
  protected textToShare(): string {
    const text = this.circles.of(this.circle)?.board.invitation ?? '';
    const link = formatLink({ kind: 'circle', text }, location.href);
    return `${t`Join my circle for the daily Canfield, ${isolated(this.heading)}:`}\n${link}`;
  }

  async #watch(board: CircleBoard, member: Member): Promise<void> {
    const { attempts, games, navigation } = this.circles.needs;
    const { date } = board;
    const theirs = await this.circles.gameOf(board, member);
    const own = navigation.knows('compare') && attempts.on(date);
    // The game on the board is the one to compare, if another device posted it.
    const posted =
      own && board.members.find(({ you, score }) => you && score !== null && score !== own.score);
    const mine = posted
      ? await this.circles.gameOf(board, posted)
      : own && (await games.loadOrFail(own.id)).game;
    if (!this.isConnected) return;
    navigation.open(
      mine && mine.deal === theirs.deal
        ? { name: 'compare', mine, theirs, by: member.name, date }
        : { name: 'review', game: theirs, shared: true, by: member.name, date },
    );
  }
}
