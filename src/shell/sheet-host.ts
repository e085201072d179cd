import { css, html, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import type { Needs } from '../play/play.ts';
import { baseStyles } from '../ui/base-styles.ts';
import { icon, ICONS } from '../ui/icons.ts';
import { LARGE_SCREEN, LOW_SCREEN } from '../ui/kit/screens.ts';
import { Sheet } from '../ui/kit/sheet.ts';
import { SLIDE, TIMING } from '../ui/theme/timing.ts';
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
        --room-above: calc(100dvh - 100% - env(safe-area-inset-top));
        --corners: var(--round-sheet) var(--round-sheet) 0 0;
        width: min(100%, 28rem);
        max-width: none;
        max-height: calc(100% - var(--space-3) - env(safe-area-inset-top));
        margin: auto auto 0;
        padding: 0;
        border: 1px solid transparent;
        border-radius: var(--corners);
        background: var(--sheet);
        color: var(--ink);
        box-shadow: 0 4px 40px #0008;
        font-size: var(--text-body);
        line-height: 1.45;
        overflow: visible;
        overflow-wrap: anywhere;
        -webkit-user-select: text;
        user-select: text;
      }
      /* The printed border of a card. It is open where the sheet runs off the screen. */
      dialog::after {
        content: '';
        position: absolute;
        inset: 5px 5px -2px;
        border: 1px solid var(--rule);
        border-radius: 11px 11px 0 0;
        opacity: 0.6;
        pointer-events: none;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
      }
      dialog::backdrop {
        background: #0008;
      }
      @media ${LOW_SCREEN} {
        dialog {
          width: min(100% - 2 * max(var(--space-3), env(safe-area-inset-left)), 46rem);
        }
      }
      @media ${LARGE_SCREEN} {
        dialog {
          --room-above: calc(50dvh - 50%);
          --corners: var(--round-sheet);
          max-height: min(100% - 48px, 52rem);
          margin: auto;
          padding: var(--space-1) var(--space-2) 6px;
        }
        dialog::after {
          bottom: 5px;
          border-radius: 11px;
        }
        .wide {
          width: min(100% - 48px, 48rem);
        }
      }
      @media (prefers-reduced-motion: no-preference) {
        dialog[open] {
          animation: rise ${TIMING.appear}ms ${unsafeCSS(SLIDE)};
        }
      }
      @keyframes rise {
        from {
          translate: 0 40px;
        }
      }
      .top {
        position: relative;
        display: grid;
        grid-template-columns: 44px minmax(0, 1fr) 44px;
        align-items: center;
        padding: var(--space-2) var(--space-2) 5px;
      }
      /* A thick rule over a thin one, as under the title of a bill. */
      .top::after {
        content: '';
        position: absolute;
        inset: auto var(--space-4) 0;
        height: 2px;
        border-block: solid var(--rule);
        border-block-width: 2px 1px;
      }
      button {
        color: var(--ink-soft);
      }
      .back {
        scale: var(--mirror) 1;
      }
      .icon {
        vertical-align: middle;
      }
      h2 {
        grid-column: 2;
        margin: 0;
        font: 800 min(var(--text-title), 0.75rem + 2.4vmin, 9vmin) / 1.35 var(--face);
        text-align: center;
        /* A heading may be a name that someone has typed. */
        max-height: 4.05em;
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
      class=${sheet?.isWide ? 'wide' : ''}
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
