import { html, nothing } from 'lit';
import type { SheetContext } from './sheet.ts';

export interface Sharer {
  /** Offers text to the system's share sheet, or copies it where there is none. */
  share(text: string): void;
  copy(text: string): void;
  /** The text to copy by hand, where the browser has no clipboard to offer. */
  render(): unknown;
}

export function sharer({ attempt }: SheetContext): Sharer {
  let byHand = '';
  const copy = async (text: string): Promise<string> => {
    try {
      await navigator.clipboard.writeText(text);
      byHand = '';
      return 'Copied.';
    } catch {
      byHand = text;
      return 'Copy the text below.';
    }
  };
  const share = async (text: string): Promise<string> => {
    try {
      await navigator.share({ text });
      return '';
    } catch (error) {
      return error instanceof DOMException && error.name === 'AbortError' ? '' : copy(text);
    }
  };
  return {
    share: (text) => attempt(() => share(text)),
    copy: (text) => attempt(() => copy(text)),
    render: () =>
      byHand
        ? html`<textarea readonly rows="4" aria-label="Text to copy" .value=${byHand}></textarea>`
        : nothing,
  };
}
