import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CircleBoard, Member } from '../../daily/circles.ts';
import { actions, busy, button, confirmation } from '../../ui/kit/controls.ts';
import { KeepFresh } from '../../ui/kit/keep-fresh.ts';
import { nameCell } from '../../ui/kit/player-name.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import '../../ui/kit/text-form.ts';
import { t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import type { Circles } from './circles.ts';
import { memberTableStyles } from './table-styles.ts';
import { memberCount, notAMember } from './wording.ts';

/** What is asked before something that cannot be taken back. `work` gives the words for when it is done. */
interface Question {
  readonly text: string;
  readonly yes: string;
  readonly work: () => Promise<string>;
}

/** Who is in a circle, the way to leave it, and what its founder can do. */
@customElement('circle-members-sheet')
export class MembersSheet extends Sheet {
  @state() private question?: Question;
  @state() private isRenaming = false;
  @state() private isBusy = false;

  static styles = [
    memberTableStyles,
    css`
      :host {
        height: auto;
      }
      /* The list has one height, and a question has only what it needs. */
      .body:has(table) {
        height: 13rem;
      }
      h3 {
        margin-top: 0;
      }
    `,
  ];

  constructor(
    private readonly circles: Circles,
    private readonly circle: string,
  ) {
    super();
    new KeepFresh(this, () => circles.refresh(circles.of(circle)?.board.date));
  }

  get heading(): string {
    return this.isRenaming ? t`Rename the circle` : t`Members`;
  }

  protected renderBody(): TemplateResult {
    const { question } = this;
    const board = this.circles.of(this.circle)?.board;
    if (board && this.isRenaming) return this.#renderRenaming(board);
    if (this.isBusy) return busy(t`Sending…`);
    if (!board) return html`<p>${notAMember()}</p>`;
    if (question)
      return confirmation({
        question: question.text,
        yes: [question.yes, () => this.#agree(question)],
        no: [t`Cancel`, () => (this.question = undefined)],
      });
    const { members } = board;
    const isFounder = members[0].you;
    const remove = (member: Member): TemplateResult =>
      html`<button
        aria-label=${t`Remove ${isolated(member.name)}`}
        @click=${() => this.#askToRenew(board, member)}
      >
        ${t`Remove`}
      </button>`;
    const renderRow = (member: Member, index: number): TemplateResult =>
      html`<tr>
        ${nameCell(member)}
        <td class="control">
          ${index === 0 ? html`<small>${t`Founder`}</small>` : isFounder ? remove(member) : nothing}
        </td>
      </tr>`;
    return html`<h3>${memberCount(members.length)}</h3>
      <table>
        ${members.map(renderRow)}
      </table>`;
  }

  protected renderFoot(): TemplateResult | undefined {
    const board = this.circles.of(this.circle)?.board;
    if (!board || this.isRenaming || this.isBusy || this.question) return undefined;
    const isFounder = board.members[0].you;
    return actions(
      isFounder ? button(t`Rename the circle`, () => (this.isRenaming = true)) : nothing,
      isFounder ? button(t`Renew the invitation`, () => this.#askToRenew(board)) : nothing,
      button(t`Leave the circle`, () => this.#askToLeave(board)),
    );
  }

  #renderRenaming(board: CircleBoard): TemplateResult {
    const rename = async (name: string): Promise<string> => {
      this.isBusy = true;
      await this.circles.rename(board, name).finally(() => (this.isBusy = false));
      this.isRenaming = false;
      return t`Renamed.`;
    };
    return html`<text-form
      label=${t`The circle’s name`}
      action=${t`Rename`}
      takesFocus
      mayBeCancelled
      .value=${board.name}
      .busy=${this.isBusy ? t`Renaming…` : undefined}
      @text-submit=${({ detail }: CustomEvent<string>) => this.runTask(() => rename(detail))}
      @text-cancel=${() => this.runTask(() => void (this.isRenaming = false))}
    ></text-form>`;
  }

  #askToRenew(board: CircleBoard, member?: Member): void {
    this.question = {
      text: member
        ? t`Remove ${isolated(member.name)}? The invitation is renewed too, so that they cannot use it again.`
        : t`Renew the invitation? The old one stops working. Those who have joined stay.`,
      yes: member ? t`Remove` : t`Renew`,
      work: () =>
        this.circles.renew(board, member).then(() => t`Done. Invite now shares the new invitation.`),
    };
  }

  #askToLeave(board: CircleBoard): void {
    const { navigation } = this.circles.needs;
    const [founder, heir] = [board.members[0], board.members.at(1)];
    const sequel = !heir ? t`The circle ends.` : founder.you && t`${isolated(heir.name)} takes over.`;
    this.question = {
      text: sentences(
        t`Leave ${isolated(board.name)}?`,
        sequel,
        t`Your scores still go to the public leaderboard.`,
      ),
      yes: t`Leave`,
      work: async (): Promise<string> => {
        await this.circles.leave(board);
        if (this.isConnected) navigation.set(navigation.routes.slice(0, -2));
        return '';
      },
    };
  }

  #agree({ work }: Question): void {
    this.isBusy = true;
    this.question = undefined;
    this.runTask(() => work().finally(() => (this.isBusy = false)));
  }
}
