import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../words/language.ts';
import { button } from './controls.ts';

/** Hands text on from a sheet, and says there how it went. */
export class Sharer {
  /** Text that is left in view to be copied: by a button, or by hand where the browser has no clipboard to offer. */
  readonly #left = signal<{ text: string; byHand: boolean }>();

  constructor(private readonly runTask: (work: () => Promise<string>) => void) {}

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
  render(current?: string): TemplateResult | undefined {
    const { text, byHand } = this.#left.value ?? {};
    if (text === undefined || (current && current !== text)) return undefined;
    return html`<div class="to-copy">
      <textarea
        class="field"
        readonly
        rows=${byHand ? 2 : 1}
        aria-label=${t`Text to copy`}
        .value=${text}
      ></textarea>
      ${byHand ? nothing : button(t`Copy`, () => this.copy(text))}
    </div>`;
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
