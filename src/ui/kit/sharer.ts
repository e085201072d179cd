import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit';
import { t } from '../../words/language.ts';
import { actions, button } from './controls.ts';
import type { TaskRunner } from './sheet.ts';

/** Hands text on from a sheet, and says there how it went. */
export class Sharer {
  /** Text that is left in view to be copied: by a button, or by hand where the browser has no clipboard to offer. */
  readonly #left = signal<{ text: string; byHand: boolean }>();

  constructor(private readonly runTask: TaskRunner) {}

  /** Offers text to the system's share sheet, or copies it where there is none. */
  share(text: string): void {
    this.runTask(async () => {
      try {
        const sharing = navigator.share({ text });
        // A desktop's dialog may have no way to copy, and may not say that it was closed.
        this.#left.value = { text, byHand: false };
        await sharing;
        return '';
      } catch (error) {
        return error instanceof DOMException && error.name === 'AbortError' ? '' : this.#toClipboard(text);
      }
    });
  }

  copy(text: string): void {
    this.runTask(() => this.#toClipboard(text));
  }

  /** Where the text may go out of date, `current` is what would be shared now. */
  render(current?: string): unknown {
    const { text, byHand } = this.#left.value ?? {};
    if (text === undefined || (current && current !== text)) return nothing;
    return html`<textarea
        class="field"
        readonly
        rows="4"
        aria-label=${t`Text to copy`}
        .value=${text}
      ></textarea>
      ${byHand ? nothing : actions(button(t`Copy`, () => this.copy(text)))}`;
  }

  async #toClipboard(text: string): Promise<string> {
    try {
      await navigator.clipboard.writeText(text);
      if (this.#left.value?.byHand || this.#left.value?.text !== text) this.#left.value = undefined;
      return t`Copied.`;
    } catch {
      this.#left.value = { text, byHand: true };
      return t`Copy the text in the box.`;
    }
  }
}
