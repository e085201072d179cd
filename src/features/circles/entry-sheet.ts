import { html, nothing, type TemplateResult } from 'lit';
import { actions } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import type { Circles } from './circles.ts';

export const field = (label: string, name: string): TemplateResult =>
  html`<p>
    <label class="soft">${label}<input class="field" name=${name} autocomplete="off" dir="auto" /></label>
  </p>`;

/** A way into a circle. It asks for a name if the player has none, and says what will be posted. */
export abstract class EntrySheet extends Sheet {
  constructor(protected readonly circles: Circles) {
    super();
  }

  /** With no `invitation`, `first` must hold a field named `circle`. */
  protected renderForm(first: TemplateResult, action: string, invitation?: string): TemplateResult {
    const { circles } = this;
    const { identity, doing } = circles.leaderboard;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const typed = new FormData(event.target as HTMLFormElement);
      const [circle, name] = ['circle', 'name'].map((key) => (typed.get(key) ?? '') as string);
      if (!doing)
        this.runTask(() => this.#enter(invitation === undefined ? { circle } : { invitation }, name));
    };
    return html`<form @submit=${submit}>
      ${first} ${identity ? nothing : field(t`Your name`, 'name')}
      <p>
        ${sentences(identity && t`You play as ${isolated(identity.name)}.`, t`Your name and your daily scores, from today’s on, are posted on the public leaderboard too. Members can watch your games.`)}
      </p>
      ${actions(html`<button class="action primary" aria-disabled=${!!doing}>${doing ? t`Sending…` : action}</button>`)}
    </form>`;
  }

  /** The circle takes this sheet's place, unless the player has gone elsewhere meanwhile. */
  async #enter(...request: Parameters<Circles['enter']>): Promise<void> {
    const { navigation } = this.circles.needs;
    const { id, date } = await this.circles.enter(...request);
    if (this.isConnected)
      navigation.set([...navigation.routes.slice(0, -1), { name: 'circleBoard', id, date }]);
  }
}
