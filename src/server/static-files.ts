import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';

interface StaticFile {
  readonly headers: Record<string, string>;
  readonly isCompressible: boolean;
  /** Each encoding is made when it is first asked for, so that a start does not wait for all of them. */
  readonly bodies: Partial<Record<Encoding, Buffer>> & { identity: Buffer };
}

/** The best first. */
const COMPRESSORS = {
  br: (body: Buffer) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gzip: (body: Buffer) => gzipSync(body, { level: 9 }),
};
type Encoding = keyof typeof COMPRESSORS;
const ENCODINGS = Object.keys(COMPRESSORS) as Encoding[];

function contentPolicy(page: string): string {
  const leaderboard = /<meta name="leaderboard" content="([^"]+)"/.exec(page)?.[1];
  const own = ['script', 'style', 'img', 'font', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`);
  const connect = `connect-src 'self'${leaderboard ? ` ${new URL(leaderboard).origin}` : ''}`;
  return [
    "default-src 'none'",
    ...own,
    connect,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function load(path: string, identity: Buffer, policy: string): StaticFile {
  const headers = {
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
    // Files under assets/ are named by their content. All else is checked each time, so that updates get through.
    'Cache-Control': path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
    ETag: `W/"${createHash('sha256').update(identity).digest('base64url').slice(0, 20)}"`,
    Vary: 'Accept-Encoding',
    'Content-Security-Policy': policy,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
  };
  return { headers, isCompressible: !/\.(png|webp|jpg)$/.test(path), bodies: { identity } };
}

/** Serves the built app from memory: no request reaches the disk, and a build is never served half replaced. */
export function staticFiles(root: string): Handler {
  const policy = contentPolicy(readFileSync(join(root, 'index.html'), 'utf8'));
  const files = new Map<string, StaticFile>();
  for (const name of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
    const path = `/${name.replaceAll(sep, '/')}`;
    if (statSync(join(root, name)).isFile())
      files.set(path, load(path, readFileSync(join(root, name)), policy));
  }
  return ({ req }) => {
    const file = files.get(req.path === '/' ? '/index.html' : req.path);
    if (!file) return new Response('Not found\n', { status: 404, headers: { 'Cache-Control': 'no-store' } });
    if (req.header('If-None-Match')?.includes(file.headers.ETag))
      return new Response(null, { status: 304, headers: file.headers });
    const accepted = (req.header('Accept-Encoding') ?? '')
      .split(',')
      .filter((part) => !/q=0(\.0*)?\s*$/.test(part))
      .map((part) => part.split(';')[0].trim());
    const encoding = file.isCompressible ? ENCODINGS.find((name) => accepted.includes(name)) : undefined;
    const { bodies } = file;
    const body = encoding ? (bodies[encoding] ??= COMPRESSORS[encoding](bodies.identity)) : bodies.identity;
    return new Response(body as Uint8Array<ArrayBuffer>, {
      headers: { ...file.headers, ...(encoding && { 'Content-Encoding': encoding }) },
    });
  };
}
