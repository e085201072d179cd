// A real PostgreSQL of the test's own, on the loopback address, with a password.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import pg from 'pg';
import { locatePostgres } from '../../scripts/find-servers.js';
import { freePort } from './servers.js';

export const PASSWORD = 'hunter2-of-the-tests';
/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

export function postgresProgram(name) {
  const folder = locatePostgres();
  if (!folder) throw new Error('This needs PostgreSQL. On Debian: sudo apt-get install postgresql');
  return join(folder, name);
}

/** Unless it is `durable`, it does not wait for the disk, which matters only if the machine fails. */
export async function startPostgres({ durable = false } = {}) {
  const [cwd, port] = [mkdtempSync(join(tmpdir(), 'canfield-postgres-')), await freePort()];
  const isRoot = process.getuid?.() === 0;
  const options = { cwd, ...(isRoot && NOBODY) };
  if (isRoot) chownSync(cwd, NOBODY.uid, NOBODY.gid);
  writeFileSync(join(cwd, 'password'), PASSWORD);
  const setUp = '-D data -U canfield --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync';
  execFileSync(postgresProgram('initdb'), setUp.split(' '), options);
  const settings = [
    'listen_addresses=127.0.0.1',
    'unix_socket_directories=',
    `port=${port}`,
    `fsync=${durable}`,
  ];

  let child;
  const start = async () => {
    child = spawn(postgresProgram('postgres'), ['-D', 'data', ...settings.map((one) => `--${one}`)], {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const lines = [];
    await new Promise((resolve, reject) =>
      createInterface(child.stderr)
        .on('line', (line) =>
          line.includes('ready to accept connections') ? resolve(port) : lines.push(line),
        )
        .on('close', () => reject(new Error(lines.join('\n')))),
    );
  };
  /** As in a crash: every connection is cut, and the next start recovers from the log. */
  const halt = () => child.kill('SIGQUIT') && once(child, 'exit');
  process.once('exit', halt);
  await start();

  const urlOf = (name) => `postgres://canfield:${PASSWORD}@127.0.0.1:${port}/${name}`;
  let made = 0;
  return {
    start,
    halt,
    /** Gives the URL of a new, empty database. */
    async create(settings = '') {
      const [name, client] = [`board_${++made}`, new pg.Client(urlOf('postgres'))];
      await client.connect();
      await client.query(`CREATE DATABASE ${name} ${settings}`).finally(() => client.end());
      return urlOf(name);
    },
    async stop() {
      await halt();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
