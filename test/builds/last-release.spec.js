// The last release, built from this repository's history, beside today's build.
import { execFileSync, execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playDaily, post } from '../e2e/support/daily.js';
import { test as base, expect, installClock } from '../e2e/support/fixtures.js';
import { Player } from '../e2e/support/player.js';
import { neighbour } from '../e2e/support/storage.js';
import { query } from '../server/databases.js';
import { scratch } from '../support/servers.js';

const LAST_RELEASE = '6dbc5c6';

const test = base.extend({
  /** Reads a file of the release, built for today's server by the tools that its own lock file names. */
  readRelease: [
    async ({ shared }, use) => {
      const cwd = scratch();
      execFileSync('tar', ['-x', '-C', cwd], {
        input: execFileSync('git', ['archive', LAST_RELEASE], { maxBuffer: 2 ** 28 }),
      });
      execSync('npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund', { cwd });
      execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'], {
        cwd,
        env: { ...process.env, CANFIELD_LEADERBOARD: shared.url },
      });
      await use((name) => readFileSync(join(cwd, 'dist/app', name)));
    },
    { scope: 'worker', timeout: 400_000 },
  ],
});

// In one worker, so that it is built once.
test.describe.configure({ mode: 'default' });
test.use({ serviceWorkers: 'allow' });

test('its app posts, renames and removes on today’s server', async ({ page, host, server, readRelease }) => {
  const names = () => query(server.db, 'SELECT name FROM entries');
  host.read = readRelease;
  // The last date on which it has the server's deal.
  await installClock(page, '2027-01-10T12:00Z');
  const player = await new Player(page, host.url).open();
  await playDaily(player, ['d', 'e'], '2027-01-10');
  await post(player, 'Ada');
  await expect(player.sheet).toContainText('Ada (you)');
  await player.press('Change my name');
  await player.sheet.getByRole('textbox').fill('Bea');
  await player.press('Rename');
  await expect.poll(names).toEqual(['Bea']);
  await player.press('Remove my entries', 'Remove them');
  await expect.poll(names).toEqual([]);
});

test('its game outlasts the update, and its tab, left open, changes nothing afterwards', async ({
  page,
  context,
  host,
  readRelease,
}) => {
  const today = host.read;
  host.read = readRelease;
  const old = await new Player(page, host.url).deal('medium 1 2S2');
  await Promise.all([old.readyOffline(), old.expectSaved()]);
  host.read = today;
  const player = await new Player(await context.newPage(), host.url).open();
  await player.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await Promise.all([player.page.waitForEvent('load'), player.press('Update')]);
  await player.ready();
  player.game = old.game;
  await player.play(['d']);
  await player.expectSaved();
  await old.tapAt(await old.spot('AD'));
  await expect(old.notice).toContainText('saved by a newer version');
  expect(await player.records()).toEqual(['medium 1 2S2 d']);
});

test('when its caches have been deleted and the server has moved on, one visit is enough to play offline', async ({
  page,
  host,
  readRelease,
}) => {
  const today = host.read;
  host.read = readRelease;
  const player = await new Player(page, host.url).deal('medium 1 2S2');
  await Promise.all([player.readyOffline(), player.expectSaved()]);
  const other = await neighbour(player);
  await other.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  host.read = today;
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.tookOver = true)),
  );
  await player.reload();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await page.waitForFunction(() => window.tookOver);
  await expect(player.notice).not.toContainText('new version');
  host.stop();
  await player.reload();
  await player.expectShows();
});
