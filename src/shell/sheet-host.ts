import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Needs } from '../play/play.ts';
import { baseStyles } from '../ui/base-styles.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { Sheet } from '../ui/kit/sheet.ts';
import { WatchingElement } from '../ui/watching-element.ts';
import { language, t } from '../words/language.ts';

/** Shows the topmost sheet in one modal dialog, under its heading. */
@customElement('sheet-host')
export class SheetHost extends WatchingElement {
  @query('dialog') private dialog!: HTMLDialogElement;
  #revealed?: Sheet;

  static styles = [
    baseStyles,
    css`
      dialog {
        --focus: var(--accent);
        width: min(100%, 30rem);
        max-width: none;
        max-height: calc(100% - 20px - env(safe-area-inset-top));
        margin: auto auto 0;
        padding: 0;
        border: 1px solid transparent;
        border-radius: 22px 22px 0 0;
        background: var(--sheet);
        color: var(--ink);
        box-shadow: 0 0 40px #0006;
        line-height: 1.4;
        overflow: hidden;
        overflow-wrap: anywhere;
        -webkit-user-select: text;
        user-select: text;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog::backdrop {
        background: #0007;
      }
      @media (min-width: 560px) and (min-height: 560px) {
        dialog {
          max-height: min(100% - 48px, 52rem);
          margin: auto;
          border-radius: 22px;
        }
      }
      @media (prefers-reduced-motion: no-preference) {
        dialog[open] {
          animation: rise 0.2s cubic-bezier(0.2, 0.7, 0.3, 1);
        }
      }
      @keyframes rise {
        from {
          translate: 0 40px;
        }
      }
      .top {
        display: flex;
        align-items: center;
        padding-block: 10px 4px;
        padding-inline: 20px 8px;
      }
      .back {
        margin-inline-start: -14px;
        scale: var(--mirror) 1;
      }
      .icon {
        vertical-align: middle;
      }
      h2 {
        flex: 1;
        margin: 0;
        font: 600 1.375rem/1.2 var(--face);
        /* A heading may be a name that someone has typed. */
        max-height: 3.6em;
        overflow: hidden;
        overflow-wrap: anywhere;
      }
      h2:focus-visible {
        outline: none;
      }
    `,
  ];

  constructor(private readonly needs: Needs<'navigation' | 'notices'>) {
    super();
    document.addEventListener('sheet-outcome', ({ detail }) => needs.notices.show({ text: detail }));
  }

  get #sheet(): Sheet | undefined {
    const { sheet } = this.needs.navigation;
    return sheet instanceof Sheet ? sheet : undefined;
  }

  protected updated(): void {
    const { dialog } = this;
    const sheet = this.#sheet;
    if (!sheet) this.#revealed = undefined;
    if (!sheet) dialog.close();
    else if (!dialog.open) dialog.showModal();
  }

  render(): TemplateResult {
    const { navigation } = this.needs;
    const sheet = this.#sheet;
    const back = html`<button class="back" aria-label=${t`Back`} @click=${() => navigation.back()}>
      ${icon(ICONS.previous)}
    </button>`;
    const top = html`<div class="top">
      ${navigation.routes.length > 1 ? back : nothing}
      <h2 id="title" tabindex="-1"><bdi>${sheet?.heading}</bdi></h2>
      <button aria-label=${t`Close`} @click=${() => navigation.closeSheets()}>${icon(ICONS.close)}</button>
    </div>`;
    return html`<dialog
      dir=${language.value.dir}
      aria-labelledby="title"
      @cancel=${this.#cancelled}
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.#cancelled(event)}
      @close=${() => this.requestUpdate()}
      @click=${({ target }: Event) => target === this.dialog && navigation.closeSheets()}
      @panel-drawn=${this.#placeFocus}
    >
      ${sheet ? top : nothing} ${sheet}
    </dialog>`;
  }

  /** A browser honours only so many refusals to close, so Escape is taken first, and a forced close is undone. */
  #cancelled(event: Event): void {
    event.preventDefault();
    this.needs.navigation.back();
  }

  /** For a new sheet, and when the button that had the focus has gone. */
  #placeFocus(): void {
    const { dialog } = this;
    const sheet = this.#sheet;
    if (!sheet?.hasUpdated || (sheet === this.#revealed && this.shadowRoot?.activeElement)) return;
    this.#revealed = sheet;
    (sheet.reveal() ?? dialog.querySelector('h2'))?.focus({ preventScroll: true });
  }
}
