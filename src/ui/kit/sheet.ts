import { css, type CSSResultGroup, html, nothing, type TemplateResult } from 'lit';
import { query, state } from 'lit/decorators.js';
import { language } from '../../words/language.ts';
import { faultText } from '../../words/records.ts';
import { emit } from '../events.ts';
import { Panel } from './panel.ts';

/** Words given by a function follow a change of language. Any others are closed by it. */
type Outcome = string | (() => string) | void;

/** Runs something that may fail, and shows the words that it gives, or its error. */
export type TaskRunner = (work: () => Promise<Outcome> | Outcome) => void;

function wordingOf(outcome: Outcome): () => string {
  if (typeof outcome === 'function') return outcome;
  const saidIn = language.peek();
  return () => (language.value === saidIn && outcome) || '';
}

/** What lies over the table: a heading, a line for how the last thing went, and a body that scrolls. */
export abstract class Sheet extends Panel {
  abstract readonly heading: string;
  /** The id of the part that it opens at, if not at its top. */
  opensAt?: string;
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
      .message {
        margin: 0 20px;
        font-weight: 600;
      }
      .message:not(:empty) {
        margin-bottom: 8px;
        padding: 8px 12px;
        border-radius: 10px;
        background: var(--raised);
      }
      .body {
        padding: 4px 20px calc(18px + env(safe-area-inset-bottom));
        overflow-y: auto;
        overscroll-behavior: contain;
      }
      h3[tabindex] {
        outline: none;
        color: var(--accent);
        scroll-margin-top: 8px;
      }
      .foot {
        padding: 8px 20px calc(12px + env(safe-area-inset-bottom));
        border-top: 1px solid var(--line);
        box-shadow: 0 -4px 10px #0002;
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
    const [text, isFault] = [this.message?.word(), this.message?.isFault];
    return html`<p role="status" class="message ${isFault ? 'fault' : ''}">${text || nothing}</p>
      <div class="body" tabindex="0" role="group" aria-label=${this.heading} @scroll=${this.#scrolled}>
        ${this.renderBody()}
      </div>
      ${this.renderFoot ? html`<div class="foot">${this.renderFoot()}</div>` : nothing}`;
  }

  protected abstract renderBody(): unknown;

  /** What stays in view under the body. */
  protected renderFoot?(): unknown;

  protected readonly runTask: TaskRunner = (work) => void this.#report(work);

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
