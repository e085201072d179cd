import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { language } from '../../words/language.ts';
import { faultText } from '../../words/records.ts';
import { emit } from '../events.ts';
import './more-below.ts';
import { Panel } from './panel.ts';
import { Sharer } from './sharer.ts';
import { plaque } from '../theme/surfaces.ts';

/** Words given by a function follow a change of language. Any others are closed by it. */
type Outcome = string | (() => string) | void;

/** Runs something that may fail, and shows the words that it gives, or its error. */
export type TaskRunner = (work: () => Promise<Outcome> | Outcome) => void;

function wordingOf(outcome: Outcome): () => string {
  if (typeof outcome === 'function') return outcome;
  const saidIn = language.peek();
  return () => (language.value === saidIn && outcome) || '';
}

/** What lies over the table: a heading, a body that scrolls, and a plaque for how the last thing went, which moves nothing. */
export abstract class Sheet extends Panel {
  abstract readonly heading: string;
  /** The id of the part that it opens at, if not at its top. */
  opensAt?: string;
  /** Whether it has a use for two columns on a large screen. */
  readonly isWide: boolean = false;
  @state() private message?: { word: () => string; isFault: boolean };
  @query('.body') private body?: HTMLElement;
  #scrolledTo = 0;

  static styles: CSSResultGroup = [
    Panel.styles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
      /* It fills the room over the dialog, which --room-above gives, and hangs down over the heading only if it must. */
      .above {
        position: absolute;
        z-index: 1;
        top: calc(var(--space-1) - var(--room-above));
        inset-inline: 46px;
        display: grid;
        grid-template-columns: minmax(0, 26rem);
        place-content: end center;
        min-height: calc(var(--room-above) - var(--space-3));
        pointer-events: none;
      }
      .plaque {
        ${plaque};
        --danger: var(--warning);
        display: grid;
        align-content: safe center;
        min-height: 56px;
        max-height: 60vh;
        padding: var(--space-2) var(--space-3);
        overflow-y: auto;
        font-size: 0.875rem;
        font-weight: 600;
        line-height: 1.3;
        text-align: center;
        pointer-events: auto;
      }
      .message {
        margin: 0;
      }
      .message:not(:empty) + .to-copy {
        margin-top: var(--space-2);
      }
      .to-copy {
        display: flex;
        gap: var(--space-2);
        margin-inline: -4px;
      }
      .to-copy > * {
        min-width: 0;
        min-height: 44px;
        margin: 0;
      }
      .to-copy .field {
        background: #0005;
        resize: none;
        white-space: pre;
      }
      .to-copy [rows='1'] {
        padding-block: 0;
        line-height: max(42px, 1.4em);
      }
      .to-copy .action {
        flex: none;
      }
      .body {
        flex: auto;
        scroll-padding-bottom: 26px;
        padding: var(--space-2) var(--space-4) calc(var(--space-4) + env(safe-area-inset-bottom));
        overflow-y: auto;
        overscroll-behavior: contain;
        scrollbar-color: var(--line) transparent;
        scrollbar-width: thin;
      }
      .body:has(~ .foot) {
        padding-bottom: var(--space-3);
      }
      :host > more-below {
        margin-inline: var(--space-2);
      }
      h3[tabindex] {
        outline: none;
        text-decoration: underline 2px var(--rule);
        text-underline-offset: 0.3em;
        scroll-margin-top: 8px;
      }
      .foot {
        margin-inline: var(--space-4);
        padding-block: var(--space-1) calc(var(--space-3) + env(safe-area-inset-bottom));
        border-top: 1px solid var(--rule);
      }
      @media (forced-colors: active) {
        .plaque {
          --danger: CanvasText;
        }
      }
    `,
  ];

  /** Puts the sheet back as the player left it. Gives the control that should have the focus, if it has one. */
  reveal(): HTMLElement | null {
    const start = this.opensAt && this.shadowRoot?.getElementById(this.opensAt);
    this.opensAt = undefined;
    if (start) {
      start.tabIndex = -1;
      start.scrollIntoView();
      return start;
    }
    this.body?.scrollTo(0, this.#scrolledTo);
    return this.renderRoot.querySelector('[data-first]');
  }

  render(): TemplateResult {
    const fault = this.lastingFault?.();
    const [text, isFault] = fault ? [fault, true] : [this.message?.word(), this.message?.isFault];
    const toCopy = this.sharer.render(this.textToShare?.());
    const foot = this.renderFoot?.();
    return html`<div class="above">
        <div class=${text || toCopy ? 'plaque' : ''}>
          <p role="status" class="message ${isFault ? 'fault' : ''}" @click=${this.#dismiss}>
            ${text || nothing}
          </p>
          ${toCopy}
        </div>
      </div>
      <div class="body" tabindex="0" role="group" aria-label=${this.heading} @scroll=${this.#scrolled}>
        ${this.renderBody()}
      </div>
      <more-below></more-below>
      ${foot ? html`<div class="foot">${foot}</div>` : nothing}`;
  }

  protected abstract renderBody(): unknown;

  /** What stays in view under the body, if anything. */
  protected renderFoot?(): unknown;

  /** What is wrong for as long as it lasts, which takes the place of any message. */
  protected lastingFault?(): string | false;

  /** What would be shared now, where that may change. */
  protected textToShare?(): string;

  protected readonly runTask: TaskRunner = (work) => void this.#report(work);
  protected readonly sharer = new Sharer(this.runTask);

  #dismiss(): void {
    this.message = undefined;
  }

  #scrolled(): void {
    if (this.isConnected) this.#scrolledTo = this.body?.scrollTop ?? 0;
  }

  async #report(work: Parameters<TaskRunner>[0]): Promise<void> {
    this.message = undefined;
    try {
      this.message = { word: wordingOf(await work()), isFault: false };
    } catch (error) {
      this.message = { word: wordingOf(faultText(error)), isFault: true };
    }
    const text = this.message.word();
    if (!this.isConnected && text) emit(document, 'sheet-outcome', text);
  }
}
