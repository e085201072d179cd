import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CirclePreview } from '../../daily/circles.ts';
import { isApartFromApp } from '../../play/device/platform.ts';
import { formatLink } from '../../play/links/shared-links.ts';
import '../../ui/kit/carry-to-app.ts';
import { actions, busy, button } from '../../ui/kit/controls.ts';
import { plural, t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import { faultText } from '../../words/records.ts';
import type { Circles } from './circles.ts';
import { EntrySheet } from './entry-sheet.ts';

/** Shows the circle that an invitation leads to, and asks before joining. */
@customElement('invitation-sheet')
export class InvitationSheet extends EntrySheet {
  /** Or why there is none. */
  @state() private preview?: CirclePreview | string;

  static styles = [
    EntrySheet.styles,
    css`
      /* Room for the reply, so that nothing moves when it comes. */
      :host {
        min-height: min(23.5rem, 70vh);
      }
      h3 {
        margin-top: 4px;
      }
    `,
  ];

  constructor(
    circles: Circles,
    private readonly invitation: string,
  ) {
    super(circles);
    void this.#look();
  }

  get heading(): string {
    return t`Invitation to a circle`;
  }

  protected renderBody(): TemplateResult {
    const { preview } = this;
    if (!preview) return busy(t`Loading…`);
    if (typeof preview === 'string')
      return html`<p class="fault" role="alert">${preview}</p>
        ${actions(button(t`Try again`, () => void this.#look()))}`;
    const { name, founder, size, isMember } = preview;
    const link = formatLink({ kind: 'circle', text: this.invitation }, location.href);
    return this.renderForm(
      html`<h3><bdi>${name}</bdi></h3>
        <p>
          ${sentences(plural(size, `${isolated(founder)}’s private board for the daily deal, with 1 member.`, t`${isolated(founder)}’s private board for the daily deal, with ${size} members.`), isMember && t`You are in it already.`)}
        </p>
        ${isApartFromApp() && !isMember ? html`<carry-to-app .sharer=${this.sharer} link=${link}></carry-to-app>` : nothing}`,
      isMember ? t`Open` : t`Join`,
      this.invitation,
    );
  }

  async #look(): Promise<void> {
    this.preview = undefined;
    this.preview = await this.circles.preview(this.invitation).catch(faultText);
  }
}
