import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { SheetName } from '../../app/navigation.ts';
import { messageOf } from '../../engine/text.ts';
import { AppElement } from '../app-element.ts';
import { baseStyles } from '../base-styles.ts';
import { icon } from '../icons.ts';
import { about } from './about.ts';
import { calendar } from './calendar.ts';
import { daily } from './daily.ts';
import { data } from './data.ts';
import { games } from './games.ts';
import { help } from './help.ts';
import { SHEET_ICONS } from './icons.ts';
import { install } from './install.ts';
import { keys } from './keys.ts';
import { menu } from './menu.ts';
import { moves } from './moves.ts';
import { newGame, open, rules } from './new-game.ts';
import { result } from './result.ts';
import { settings } from './settings.ts';
import { share } from './share.ts';
import { sheetStyles } from './sheet-styles.ts';
import type { Sheet, SheetContext, SheetView } from './sheet.ts';
import { statistics } from './statistics.ts';

const SHEETS: Record<SheetName, Sheet> = {
  about,
  calendar,
  daily,
  data,
  games,
  help,
  install,
  keys,
  menu,
  moves,
  new: newGame,
  open,
  result,
  rules,
  settings,
  share,
  statistics,
};

/** Shows the topmost sheet in one modal dialog. */
@customElement('sheet-host')
export class SheetHost extends AppElement {
  @query('dialog') private dialog!: HTMLDialogElement;
  private name?: SheetName;
  private view?: SheetView;
  private focused?: SheetView;
  private message = { text: '', fault: false };

  static styles = [baseStyles, sheetStyles];

  protected willUpdate(): void {
    const { app } = this;
    if (app.navigation.sheet === this.name || !app.services) return;
    this.name = app.navigation.sheet;
    this.message = { text: '', fault: false };
    const context: SheetContext = {
      ...app.services,
      app,
      redraw: () => this.requestUpdate(),
      attempt: (work) => void this.attempt(work),
    };
    this.view = this.name && SHEETS[this.name](context);
  }

  protected updated(): void {
    const { dialog, view } = this;
    if (!view) return dialog.close();
    if (!dialog.open) dialog.showModal();
    // The focus also needs a home when the button that had it goes away.
    if (view !== this.focused || !this.shadowRoot?.activeElement) {
      (dialog.querySelector<HTMLElement>('[data-first]') ?? dialog.querySelector('h2'))?.focus({
        preventScroll: true,
      });
    }
    this.focused = view;
  }

  render(): TemplateResult {
    const { view, message } = this;
    const { navigation } = this.app;
    const close = (): void => navigation.set(navigation.layers.filter((layer) => layer === 'review'));
    // A browser honours only so many refusals to close, so Escape is taken first, and a forced close is undone.
    const cancelled = (event: Event): void => {
      event.preventDefault();
      navigation.back();
    };
    const content =
      view &&
      html`<div class="top">
          ${navigation.layers.length > 1 ? html`<button class="back" aria-label="Back" @click=${() => navigation.back()}>${icon(SHEET_ICONS.previous)}</button>` : nothing}
          <h2 id="title" tabindex="-1">${view.title}</h2>
          <button aria-label="Close" @click=${close}>${icon(SHEET_ICONS.close)}</button>
        </div>
        <p role="status" class="message ${message.fault ? 'fault' : ''}">${message.text || nothing}</p>
        <div class="body" tabindex="0" role="group" aria-labelledby="title">${view.render()}</div>`;
    return html`<dialog
      aria-labelledby="title"
      @cancel=${cancelled}
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && cancelled(event)}
      @close=${() => this.requestUpdate()}
      @click=${({ target }: Event) => target === this.dialog && close()}
    >
      ${keyed(view, content)}
    </dialog>`;
  }

  private async attempt(work: Parameters<SheetContext['attempt']>[0]): Promise<void> {
    const { view } = this;
    let message;
    try {
      message = { text: (await work()) ?? '', fault: false };
    } catch (error) {
      message = { text: `${messageOf(error).replace(/\.$/, '')}.`, fault: true };
    }
    if (view === this.view) this.message = message;
    this.requestUpdate();
  }
}
