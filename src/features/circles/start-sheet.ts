import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { EntrySheet, field } from './entry-sheet.ts';

@customElement('start-circle-sheet')
export class StartSheet extends EntrySheet {
  get heading(): string {
    return t`Start a circle`;
  }

  protected renderBody(): TemplateResult {
    return html`<p>${t`A board for the daily deal that only those you invite can see.`}</p>
      ${this.renderForm(field(t`The circle’s name`, 'circle'), t`Start`)}
      <p class="soft">${t`To join a circle, open its invitation, or choose Friends → Paste a link.`}</p>`;
  }
}
