// Finds the programs that the leaderboard is tested with.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onPath } from './find-browser.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, which Debian keeps off the PATH. Undefined if there is none. */
export function locatePostgres() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : [];
  const initdb =
    onPath(['initdb']) ??
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin/initdb')).find(existsSync);
  return initdb && dirname(realpathSync(initdb));
}

export const locateCaddy = () => onPath(['caddy']);
