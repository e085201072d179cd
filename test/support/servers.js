// The built command and app, run for real on this machine's loopback address.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, normalize } from 'node:path';
import { createInterface } from 'node:readline';
import { getMimeType } from 'hono/utils/mime';

export const COMMAND = join(process.cwd(), 'dist/cli/canfield.js');
/** Node's arguments for running a command on the tests' date. */
export const AT_NOON = ['--import', new URL('start-at-noon.js', import.meta.url).href];

const scratchRoot = mkdtempSync(join(tmpdir(), 'canfield-'));
const running = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  rmSync(scratchRoot, { recursive: true, force: true });
});
export const scratch = () => mkdtempSync(join(scratchRoot, 'scratch-'));

export const canfield = (args, input) =>
  spawnSync(process.execPath, [...AT_NOON, COMMAND, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
export const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Runs `canfield serve`. `quiet` hides the failures that a test means to cause, which `log` still has. */
export async function serve({
  db = join(scratch(), 'board.db'),
  port = 0,
  flags = /** @type {string[]} */ ([]),
  command = COMMAND,
  quiet = false,
} = {}) {
  const child = spawn(
    process.execPath,
    [...AT_NOON, command, 'serve', '--db', db, '--port', String(port), ...flags],
    {
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  const exited = once(child, 'close');
  const log = /** @type {string[]} */ ([]);
  createInterface(child.stderr).on('line', (line) => log.push(line));
  if (!quiet) child.stderr.on('data', (data) => process.stderr.write(data));
  running.add(child);
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = /http\S+/.exec(String(line))[0].replace('localhost', '127.0.0.1');
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { url, db, port: Number(new URL(url).port), pid: child.pid, log, stop };
}

/** A plain file host under a sub-path. Set `read` to change what it serves. */
export async function hostFiles(root = 'dist/app') {
  const host = { read: (name) => readFileSync(join(root, name)) };
  const server = createServer((request, response) => {
    const name =
      normalize(new URL(request.url, 'http://host').pathname).replace(/^.games.canfield./, '') ||
      'index.html';
    try {
      const body = host.read(name);
      response.writeHead(200, { 'Content-Type': getMimeType(name), 'Cache-Control': 'no-store' }).end(body);
    } catch {
      response.writeHead(404).end('Not found');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}/games/canfield/`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}

/** Builds the app with some build settings, and gives its folder. */
export function buildApp(settings, flags = []) {
  const folder = scratch();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', ...flags],
    { env: { ...process.env, ...settings, CANFIELD_OUT: folder }, encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(stderr);
  return folder;
}

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
