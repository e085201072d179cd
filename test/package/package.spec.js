// Installs the package outside the checkout, as a user would. It needs the npm registry.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { Player } from '../e2e/support/player.js';
import { scratch, serve } from '../support/servers.js';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const MANUAL = readFileSync('docs/deploying.md', 'utf8');

/** The arguments of `npm install`. */
const SOURCES = {
  'a packed file': (folder) => [
    '--ignore-scripts',
    join(
      folder,
      run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').at(-1),
    ),
  ],
  'a git URL': () => [.../npm install (.*) git\+/.exec(MANUAL)[1].split(' '), `git+${pathToFileURL('.')}`],
};

/** Starts the server by the manual's own line, and gives its exit status after SIGTERM. */
async function stopsBySigterm(cwd) {
  const line = /^.*canfield serve --db .*$/m.exec(MANUAL)[0].replace(/--db \S+/, '--db board.db --port 0');
  const env = { ...process.env, PATH: [join(cwd, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  const child = spawn('sh', ['-c', line], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'], detached: true });
  const exited = once(child, 'exit');
  await Promise.race([once(child.stdout, 'data'), exited]);
  child.kill('SIGTERM');
  const [status] = await exited;
  // A server that the signal missed is still there, in the shell's group.
  if (status !== 0) process.kill(-child.pid, 'SIGKILL');
  return status;
}

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves the whole app`, async ({ page }) => {
    test.setTimeout(400_000);
    const folder = scratch();
    writeFileSync(join(folder, 'package.json'), '{}');
    // The default from npm 12 on.
    writeFileSync(join(folder, '.npmrc'), 'allow-git=none\n');
    run(folder, 'npm', 'install', '--prefer-offline', ...source(folder));
    expect(run(folder, 'npx', '--no-install', 'canfield', '--version').trim()).toBe(
      JSON.parse(readFileSync('package.json', 'utf8')).version,
    );
    const server = await serve({ command: join(folder, 'node_modules/.bin/canfield') });
    const player = await new Player(page, server.url).deal('medium 4 d');
    await player.press('Hint');
    await expect(page.locator('card-table .hint')).toBeVisible();
    await player.press('Menu', 'Daily deal');
    await expect(player.sheet).toContainText('No scores yet');
    await server.stop();
    expect(await stopsBySigterm(folder)).toBe(0);
  });
}

function clone(...settings) {
  const folder = scratch();
  run('.', 'git', 'clone', ...settings, '.', folder);
  return folder;
}

test('a clone installs without its build tools, serves what was built, and will not pack without them', async () => {
  test.setTimeout(400_000);
  const folder = clone();
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  run(folder, 'npm', 'ci', '--omit=dev', '--prefer-offline');
  expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);
  const server = await serve({ command: join(folder, 'dist/cli/canfield.js') });
  expect((await fetch(server.url)).status).toBe(200);
  await server.stop();
  // With only Node and npm to be found, the checkout's own Vite cannot stand in.
  const PATH = process.env.PATH.split(delimiter)
    .filter((part) => !part.includes('node_modules'))
    .join(delimiter);
  const env = { ...process.env, PATH, NODE_ENV: 'production' };
  expect(() => execFileSync('npm', ['pack'], { cwd: folder, env, stdio: 'pipe' })).toThrow(/vite.*not found/);
});

test('a clone made with Windows line ends passes Prettier', () => {
  const folder = clone('--config', 'core.autocrlf=true');
  const prettier = spawnSync(
    resolve('node_modules/.bin/prettier'),
    ['--list-different', 'package.json', 'src/server', 'docs/deploying.md'],
    { cwd: folder, encoding: 'utf8' },
  );
  expect([prettier.stdout, prettier.status]).toEqual(['', 0]);
  expect(run(folder, 'git', 'ls-files', '--eol')).not.toMatch(/^i\/lf\s+w\/crlf/m);
});
