import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { actions, busy, button, confirmation } from '../../ui/kit/controls.ts';
import { Panel } from '../../ui/kit/panel.ts';
import type { TaskRunner } from '../../ui/kit/sheet.ts';
import '../../ui/kit/text-form.ts';
import { t } from '../../words/language.ts';
import type { Leaderboard } from './leaderboard.ts';

type Question = 'name' | 'removal';

/**
 * Renaming and leaving, for a player who posts.
 *
 * @fires ask - with whether a question is now open
 */
@customElement('account-panel')
export class AccountPanel extends Panel {
  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property({ attribute: false }) runTask!: TaskRunner;
  @state() private asking?: Question;

  static styles = [
    Panel.styles,
    css`
      :host {
        scroll-margin-bottom: 18px;
      }
    `,
  ];

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#ask();
  }

  /** It lies at the foot of its sheet, so a question may open out of sight. */
  protected updated(changed?: PropertyValues): void {
    super.updated();
    if (this.asking && changed?.has('asking')) this.scrollIntoView({ block: 'nearest' });
  }

  render(): unknown {
    const { leaderboard } = this;
    const { identity, doing } = leaderboard;
    const ask = (question?: Question) => (): void => this.#ask(question);
    if (doing === 'removing') return busy(t`Removing your entries…`);
    // Until that is settled, it is not known whose scores are the player's to remove.
    if (!identity || leaderboard.doubt) return nothing;
    if (this.asking === 'name' || doing === 'renaming') {
      return html`<text-form
        label=${t`Your name on the board`}
        action=${t`Rename`}
        takesFocus
        mayBeCancelled
        .value=${identity.name}
        .busy=${doing === 'renaming' ? t`Renaming…` : undefined}
        @text-submit=${({ detail }: CustomEvent<string>) => this.#change(() => leaderboard.rename(detail), t`Renamed.`)}
        @text-cancel=${() => this.runTask(ask())}
      ></text-form>`;
    }
    if (!this.asking)
      return actions(
        button(t`Change my name`, ask('name'), 'quiet'),
        button(t`Leave the leaderboard`, ask('removal'), 'quiet'),
      );
    const remove = (): void => this.#change(() => leaderboard.leave(), t`You have left the leaderboard.`);
    return confirmation({
      question: t`Leave the leaderboard? Your name and all your scores are removed from it, and you leave your circles. This holds for every device that you play on. If the leaderboard is ever restored from a backup, this device will offer to remove them again.`,
      yes: [t`Leave`, remove],
      no: [t`Stay`, ask()],
    });
  }

  #ask(question?: Question): void {
    this.asking = question;
    this.dispatchEvent(new CustomEvent('ask', { detail: !!question }));
  }

  #change(work: () => Promise<void>, done: string): void {
    this.runTask(async () => {
      await work();
      this.#ask();
      return done;
    });
  }
}
