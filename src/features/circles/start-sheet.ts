import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { t } from '../../words/language.ts';
import { EntrySheet, field } from './entry-sheet.ts';

@customElement('start-circle-sheet')
export class StartSheet extends EntrySheet {
  get heading(): string {
    return t`Start a circle`;
  }

  protected renderBody(): TemplateResult {
    return this.renderForm(field(t`The circle’s name`, 'circle'), t`Start`);
  }
}
