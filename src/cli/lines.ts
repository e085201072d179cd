import { createReadStream } from 'node:fs';
import { MAX_RECORD_LENGTH } from '../engine/notation.ts';
import { encodingOf, tidy } from '../engine/text.ts';

async function* decoded(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(held));
    yield decoder.decode(held, { stream: true });
    held = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(held);
}

/** The lines of a file that are not blank, whatever its encoding and line ends. `-` is standard input. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  // One character over the limit is enough for the parser to refuse a line, so no more is kept.
  const cut = (line: string): string => line.slice(0, MAX_RECORD_LENGTH + 1);
  // eslint-disable-next-line no-control-regex -- old Windows programs end a file with Ctrl-Z
  const isFilled = (line: string): boolean => /[^\s,;\x1a]/.test(tidy(line));
  let rest = '';
  for await (const text of decoded(file === '-' ? process.stdin : createReadStream(file))) {
    const lines = text.split(/[\r\n\u0085\u2028\u2029]/);
    lines[0] = rest + lines[0];
    rest = cut(lines.pop() ?? '');
    yield* lines.map(cut).filter(isFilled);
  }
  if (isFilled(rest)) yield rest;
}
