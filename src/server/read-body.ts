import type { IncomingMessage } from 'node:http';
import { finished } from 'node:stream';
import { MAX_BODY_BYTES } from '../daily/api.ts';
import { Refused } from './refused.ts';

/** Sent a byte to a chunk, a body would cost Node's parser several times what the longest record costs. */
const MOST_CHUNKS = 5000;

/** Reads Node's own stream, which costs a fraction of a web stream, and stops at the limits. */
export function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = (limit: string): void => {
      request.off('data', take).pause();
      reject(new Refused(413, 'too-large', `The body is over the limit of ${limit}`));
    };
    const take = (chunk: Buffer): void => {
      if ((size += chunk.length) > MAX_BODY_BYTES) refuse(`${MAX_BODY_BYTES} bytes`);
      else if (chunks.push(chunk) > MOST_CHUNKS) refuse(`${MOST_CHUNKS} chunks`);
    };
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return refuse(`${MAX_BODY_BYTES} bytes`);
    finished(request.on('data', take), (error) => (error ? reject(error) : resolve(Buffer.concat(chunks))));
  });
}
