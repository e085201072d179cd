/** Undoes what keyboards and chat programs do to text: wide forms, invisible marks, emoji styling, quotes. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .replace(/^["'“‘`](.*)["'”’`]$/s, '$1')
    .trim();
}

/** Someone's text, cut short and made safe to show in a message or a terminal. */
export function quoted(text: string, most = 24): string {
  const shown = text.slice(0, most).replace(/\p{C}/gu, '�');
  return `“${shown}${text.length > most ? '…' : ''}”`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The encoding of a saved file, from its byte-order mark or, failing that, from where its zero bytes fall. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}
