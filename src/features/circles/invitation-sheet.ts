import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CirclePreview } from '../../daily/circles.ts';
import { isApartFromApp, isInstalled, isIos } from '../../play/device/platform.ts';
import { formatLink } from '../../play/links/shared-links.ts';
import '../../ui/kit/carry-to-app.ts';
import { actions, busy, button } from '../../ui/kit/controls.ts';
import { plural, t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import { faultText } from '../../words/records.ts';
import { type Circles, DeadInvitation } from './circles.ts';
import { EntrySheet } from './entry-sheet.ts';

/** Shows the circle that an invitation leads to, and asks before joining. */
@customElement('invitation-sheet')
export class InvitationSheet extends EntrySheet {
  @state() private preview?: CirclePreview;
  @state() private fault?: { text: string; isFinal: boolean };

  static styles = [
    EntrySheet.styles,
    css`
      /* Room for the reply, so that nothing moves when it comes. A refusal needs less. */
      .body:not(:has(.fault)) {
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
    const { preview, fault } = this;
    if (fault)
      return html`<p class="fault" role="alert">${fault.text}</p>
        ${actions(fault.isFinal ? button(t`Paste a link`, () => this.#paste(), 'primary') : button(t`Try again`, () => void this.#look()))}`;
    if (!preview) return busy(t`Loading…`);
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

  #paste(): void {
    const { navigation } = this.circles.needs;
    navigation.set([{ name: 'open', pastes: isIos() && isInstalled() }]);
  }

  async #look(): Promise<void> {
    this.fault = undefined;
    try {
      this.preview = await this.circles.preview(this.invitation);
    } catch (error) {
      this.fault = { text: faultText(error), isFinal: error instanceof DeadInvitation };
    }
  }
}
