import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export interface Weight {
  files: string[];
  /** Gzipped. */
  bytes: number;
}

function weigh(root: string, entry: string, pattern: RegExp): Weight {
  const files = [
    entry,
    ...[...readFileSync(join(root, entry), 'utf8').matchAll(pattern)].map(([, name]) => name),
  ];
  return {
    files,
    bytes: files.reduce(
      (sum, name) => sum + gzipSync(readFileSync(join(root, name)), { level: 9 }).length,
      0,
    ),
  };
}

/** The page, and the scripts and styles that it names. */
export const firstBytes = (root: string): Weight => weigh(root, 'index.html', /"\.\/(assets\/[^"]+)"/g);

/** The service worker, and all that it precaches. */
export const precachedBytes = (root: string): Weight => weigh(root, 'sw.js', /"url":"([^"]+)"/g);
