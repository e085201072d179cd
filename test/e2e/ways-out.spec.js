// When storage or the network fails, the player's game has a way out, and the app says which.
import { readFileSync } from 'node:fs';
import { NOON } from '../support/clock.js';
import { holdDatabase } from '../support/databases.js';
import { replay } from '../support/games.js';
import { expect, installClock, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { exportBackup, fileOf, neighbour } from './support/storage.js';

const recordsIn = (text) => JSON.parse(text).games.map(({ record }) => record);

const BLOCK = `IDBFactory.prototype.open = () => { throw new DOMException('Denied', 'SecurityError'); };`;
const blockInWorkers = (page) =>
  page.route('**/assets/worker-*', async (route) =>
    route.fulfill({ contentType: 'text/javascript', body: BLOCK + (await (await route.fetch()).text()) }),
  );

test('a slow first read does not make a blank deal the current game', async ({ player }) => {
  await player.deal('medium 1 2S2');
  await player.expectSaved();
  const holder = await neighbour(player);
  await holder.evaluate(holdDatabase);
  await player.reload();
  await expect(player.notice).toContainText('Your play is not being saved');
  await holder.evaluate(() => window.releaseDatabase());
  await player.expectShows();
  await player.reload();
  await player.expectShows();
  expect(await player.records()).toEqual(['medium 1 2S2']);
});

test('with storage blocked and no network, a backup has what is in memory, and says so', async ({
  player,
  page,
}) => {
  await page.addInitScript(
    `${BLOCK} Object.defineProperty(window, 'localStorage', { get: IDBFactory.prototype.open });`,
  );
  await player.deal('medium 1 2S2 d');
  await page.route('**/*', (route) => route.abort());
  await expect(player.notice).toContainText('closing the app would lose this game');
  expect(recordsIn(readFileSync(await exportBackup(player), 'utf8'))).toEqual(['medium 1 2S2 d']);
  await expect(player.sheet).toContainText('Exported 1 game from memory');
});

test('when storage dies after the game was saved, a backup still has it', async ({ player, page }) => {
  await player.deal('medium 1 2S2');
  await player.expectSaved();
  await blockInWorkers(page);
  expect(recordsIn(readFileSync(await exportBackup(player), 'utf8'))).toEqual(['medium 1 2S2']);
});

test('a connection that only a reload mends carries the unsaved game across it', async ({ player, page }) => {
  await player.deal('medium 1 2S2');
  await player.expectSaved();
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await player.play(['d', 'd']);
  await expect(player.notice).toContainText('Try a reload, which keeps your game');
  await Promise.all([page.waitForEvent('load'), player.press('Reload')]);
  await player.ready();
  await player.expectShows();
  await expect.poll(() => player.records()).toEqual(['medium 1 2S2 d d']);
});

test('the time since the last move outlasts a close, and a reload', async ({ player, context }) => {
  await installClock(player.page, NOON);
  await player.deal('medium 1 d');
  await player.expectSaved();
  // A write that is begun as a page closes seldom gets through. Here none does.
  await context.addInitScript(() =>
    addEventListener('beforeunload', () => (IDBObjectStore.prototype.put = () => new Promise(() => {}))),
  );
  await player.reload();
  const timeOf = async (one) => (await one.stored('playing'))[0].timePlayed;
  await player.page.clock.fastForward('10:00');
  await player.reload();
  await expect.poll(() => timeOf(player)).toBeGreaterThan(600_000);
  await player.page.clock.fastForward('10:00');
  await Promise.all([player.page.waitForEvent('close'), player.page.close({ runBeforeUnload: true })]);
  const again = await new Player(await context.newPage(), player.url).open();
  await expect.poll(() => timeOf(again)).toBeGreaterThan(1_200_000);
});

test('an import and an export show their progress, and the game goes on meanwhile', async ({ player }) => {
  const game = {
    format: 1,
    revision: 1,
    origin: 'random',
    assisted: false,
    timePlayed: 1,
    startedAt: 1,
    playedAt: 1,
  };
  const games = Array.from({ length: 500 }, (_, index) => ({
    ...game,
    id: `g${index}`,
    record: `medium ${index + 2} d e`,
  }));
  const file = fileOf(JSON.stringify({ app: 'canfield', format: 1, attempts: [], games }));
  await player.deal('medium 1');
  await player.press('Menu', 'Settings', 'Your data');
  const holder = await neighbour(player);
  await player.expectSaved();
  await holder.evaluate(holdDatabase);
  await player.sheet.locator('input[type=file]').setInputFiles(file);
  await expect(player.sheet.getByRole('progressbar')).toBeVisible();
  await expect(player.button('Erase my data')).toBeDisabled();
  await player.press('Close');
  await player.play(['2S2']);
  await player.expectShows();
  await holder.evaluate(() => window.releaseDatabase());
  await expect.poll(async () => (await player.records()).length).toBe(501);
  await player.expectSaved();

  await player.press('Menu', 'Settings', 'Your data');
  await holder.evaluate(holdDatabase);
  await player.press('Export a backup');
  await expect(player.sheet.getByRole('progressbar')).toBeVisible();
  await holder.evaluate(() => window.releaseDatabase());
  await expect(player.sheet).toContainText('Exported 501 games.');
});

test.describe('installed on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15' });

  test('a backup goes through the share sheet, and is called exported only if it was', async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      const refusals = ['AbortError', 'NotAllowedError'];
      navigator.standalone = true;
      navigator.share = async ({ files: [file] }) => {
        if (refusals.length > 0) throw new DOMException('No', refusals.shift());
        window.shared = await file.text();
      };
    });
    const status = player.sheet.getByRole('status');
    await player.deal('medium 1 d');
    await player.press('Menu', 'Settings', 'Your data', 'Export a backup');
    await expect(status).toHaveText('Nothing was exported.');
    await player.press('Export a backup');
    await expect(status).toHaveText('Your backup is ready to be saved.');
    await player.press('Save the backup');
    await expect(status).toHaveText('Exported 1 game.');
    expect(recordsIn(await page.evaluate(() => window.shared))).toEqual(['medium 1 d']);
  });
});

test('without the later scripts, Menu and a link to watch say so, and a reload finds the link', async ({
  player,
  page,
}) => {
  await page.route('**/assets/after-the-table-*', (route) => route.abort());
  await page.goto(`${player.url}#watch=medium,1,2S2`);
  await expect(page.locator('playing-card[card]')).toHaveCount(6);
  await player.press('Dismiss', 'Menu');
  await expect(player.notice).toContainText('Part of the app did not load');
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), player.press('Reload')]);
  await player.expectShows(replay('medium 1 2S2'));
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('one visit online mends caches that another page has deleted', async ({ page, host }) => {
    const player = await new Player(page, host.url).deal('medium 4 d');
    await Promise.all([player.readyOffline(), player.expectSaved()]);
    const other = await neighbour(player);
    const cached = () =>
      other.evaluate(
        async () =>
          (
            await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))
          ).flat().length,
      );
    const whole = await cached();
    await other.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await player.reload();
    await expect.poll(cached).toBe(whole);
    host.stop();
    await player.reload();
    await player.expectShows();
    await player.press('Hint');
    await expect(page.locator('card-table .hint')).toBeVisible();
  });
});

test('New offers to finish a game that only needs its cards sent home', async ({ player, page }) => {
  await player.deal('medium 4');
  await player.skipToEnd(2);
  await player.press('New', 'Finish');
  await expect(page.locator('win-celebration')).toBeAttached();
  expect((await player.gameOnTable()).status).toBe('won');
});
