import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Needs } from '../../play/play.ts';
import { troubleAdvice } from '../../play/saving/storage-trouble.ts';
import { actions, button, menu } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';

@customElement('menu-sheet')
export class MenuSheet extends Sheet {
  constructor(private readonly needs: Needs<'games' | 'navigation' | 'slots' | 'store'>) {
    super();
  }

  get heading(): string {
    return t`Canfield`;
  }

  protected renderBody(): TemplateResult {
    const { games, navigation, slots, store } = this.needs;
    const trouble = troubleAdvice(store, games);
    const toData = { label: t`Your data`, run: (): void => navigation.open({ name: 'data' }) };
    const remedies = trouble?.needsBackup ? [toData] : trouble?.choices;
    return html`${trouble ? html`<p class="fault">${trouble.text}</p>` : nothing}
    ${remedies ? actions(remedies.map(({ label, run }) => button(label, run))) : nothing}
    ${menu(slots.playMenu.entries)}`;
  }
}
