import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Slot, Tool } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { troubleAdvice } from '../../play/saving/storage-trouble.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';

const rows = ({ entries }: Slot<Tool>): unknown =>
  entries.map(({ icon, label, run, detail }) => row(icon, label, run, detail));

@customElement('menu-sheet')
export class MenuSheet extends Sheet {
  constructor(private readonly needs: Needs<'slots' | 'store' | 'games'>) {
    super();
  }

  get heading(): string {
    return t`Canfield`;
  }

  protected renderBody(): TemplateResult {
    const { games, slots, store } = this.needs;
    const trouble = troubleAdvice(store, games);
    return html`${trouble ? html`<p class="fault">${trouble.text}</p>` : nothing}
      ${trouble?.choices ? actions(trouble.choices.map(({ label, run }) => button(label, run))) : nothing}
      ${rows(slots.playMenu)}
      <hr />
      ${rows(slots.appMenu)}`;
  }
}
