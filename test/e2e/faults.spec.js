import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { replay } from '../support/games.js';
import { scratch } from '../support/servers.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { databaseFixture, eraseDevice, importOwnBackup, plant } from './support/storage.js';

const FIXTURE = databaseFixture(1);

test('a database of version 1 opens whole', async ({ player, page }) => {
  await plant(player, FIXTURE);
  await player.open();
  await player.expectShows(replay('medium 1 2S2'));
  await expect(player.button('Redo')).toBeEnabled();
  await expect(page.locator('html')).toHaveAttribute('data-table', 'plum');
  await player.press('Menu', 'Statistics');
  await expect(player.sheet.locator('.figures')).toContainText(/Played\s*2\s*Won\s*1/);
  await player.press(/^Back$/, 'Daily deal');
  // The buttons move when the board arrives.
  await expect(player.sheet.locator('board-panel')).not.toContainText('Loading');
  await player.press('Change my name');
  await expect(player.sheet.getByRole('textbox')).toHaveValue('Knave of ♥');
});

test('a damaged game is set aside, with a word, and all else opens', async ({ player }) => {
  await plant(player, JSON.parse(JSON.stringify(FIXTURE).replace('medium 1 2S2', 'medium 1 2S?')));
  await player.open();
  await expect(player.notice).toContainText('could not be read, and has been set aside');
  expect(await player.stored('damaged')).toMatchObject([{ record: 'medium 1 2S? d u' }]);
  await player.press('Menu', 'Statistics');
  await expect(player.sheet.locator('.figures')).toContainText(/Played\s*2/);
});

test('a database from a newer version is left untouched, with a word', async ({ player }) => {
  await plant(player, { ...FIXTURE, version: 99 });
  await player.deal('easy 5 d');
  await expect(player.notice).toContainText('saved by a newer version');
  await player.expectShows();
  expect(await player.stored('playing')).toEqual(FIXTURE.stores.playing.entries.map(([, game]) => game));
});

test('with storage full, play goes on with a notice, and saving catches up', async ({ player }) => {
  const origin = new URL(player.url).origin;
  await player.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await player.deal('medium 1 2S2 d e');
  await player.press('Details', 'Play these cards again');
  player.game = replay('medium 1');
  await player.play(['d']);
  await player.press('Menu');
  await expect(player.sheet).toContainText('Your play is not being saved');
  await player.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(player.sheet).not.toContainText('Your play is not being saved', { timeout: 60_000 });
  await expect.poll(() => player.records()).toEqual(['medium 1 2S2 d e', 'medium 1 d']);
});

test('with storage hanging on opening, play goes on, and saving catches up', async ({ player, context }) => {
  // Another page holds the database's creation open, and every other opening waits behind it.
  const holder = await context.newPage();
  await holder.goto(`${player.url}icons/icon.svg`);
  await holder.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('canfield', 1).onupgradeneeded = ({ target }) => {
          const store = target.result.createObjectStore('hold');
          const hold = () => (window.released ? target.transaction.abort() : (store.get(0).onsuccess = hold));
          resolve(hold());
        };
      }),
  );
  await player.open();
  await expect(player.notice).toContainText('Your play is not being saved');
  await player.tapAt(await player.spot('stock'));
  await expect(player.button('Stock 31 cards')).toBeVisible();
  await holder.evaluate(() => (window.released = true));
  await expect(player.notice).toContainText('Saving has caught up', { timeout: 60_000 });
  expect(await player.records()).toEqual([expect.stringMatching(/ d$/)]);
});

test('with storage blocked, play goes on with a notice', async ({ player, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await player.deal('medium 1 2S2 d u');
  await player.expectShows();
  await expect(player.notice).toContainText('Your play is not being saved');
});

test('when the browser cuts the connection, the next action is saved', async ({ player }) => {
  await player.deal('medium 1 d');
  await player.expectSaved();
  await player.send('Storage.clearDataForOrigin', {
    origin: new URL(player.url).origin,
    storageTypes: 'indexeddb',
  });
  await player.play(['d']);
  await expect
    .poll(() => player.page.locator('canfield-app').evaluate(({ play }) => play.games.unsaved.length))
    .toBe(0);
  await player.expectSaved();
});

test('two tabs on one game stay in step', async ({ player, context }) => {
  await player.deal('medium 1 2S2');
  await player.expectSaved();
  const other = await new Player(await context.newPage(), player.url).open();
  other.game = player.game;
  for (const [mover, watcher, action] of [
    [other, player, 'd'],
    [player, other, 'AD2'],
    [other, player, 'u'],
    [player, other, 'e'],
  ]) {
    await mover.play([action]);
    await watcher.expectShows();
  }
  await expect(other.notice).toContainText('Ended with');
  expect([await player.records(), (await player.stored('summaries')).flat().length]).toEqual([
    ['medium 1 2S2 d AD2 u e'],
    1,
  ]);
});

test('two tabs on the daily make one first attempt', async ({ player, context }) => {
  await player.open('?daily');
  const other = await new Player(await context.newPage(), player.url).open('?daily');
  await player.tapAt(await player.spot('stock'));
  await expect(other.button('Stock 31 cards')).toBeVisible();
  await other.tapAt(await other.spot('stock'));
  await expect(player.button('Stock 28 cards')).toBeVisible();
  expect([(await player.stored('attempts')).length, await player.records()]).toEqual([
    1,
    [expect.stringMatching(/\d d d$/)],
  ]);
});

test('a backup carries everything to another device, and Erase my data leaves nothing', async ({
  page,
  browser,
  server,
}) => {
  const player = await new Player(page, server.url).open('?daily');
  await player.tapAt(await player.spot('stock'));
  await player.press('New', 'End game', 'Leaderboard and streak');
  await player.sheet.getByRole('textbox').fill('Ada');
  await player.press('Post my score');
  await expect(player.sheet).toContainText('(you)');
  await player.deal('easy 9 d');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.press('Menu', 'Settings', 'Your data', 'Export a backup'),
  ]);
  const [whole, cut] = ['backup.txt', 'cut.json'].map((name) => join(scratch(), name));
  const text = readFileSync(await download.path(), 'utf8');
  writeFileSync(whole, `\uFEFF${JSON.stringify(JSON.parse(text), null, 2)}`, 'utf16le');
  writeFileSync(cut, text.slice(0, -40));

  const other = await new Player(await (await browser.newContext()).newPage(), server.url).open();
  await other.press('Menu', 'Settings', 'Your data');
  await other.sheet.locator('input[type=file]').setInputFiles(cut);
  await expect(other.sheet).toContainText('Nothing was imported. That file is cut short');
  await other.press('Close');
  await importOwnBackup(other, whole);
  await expect(other.sheet).toContainText(/2 games added.*On the leaderboard you are Ada/s);
  await other.expectShows(player.game);
  expect(await other.records()).toEqual(expect.arrayContaining(await player.records()));
  await other.press(/^Back$/, /^Back$/, 'Daily deal');
  await expect(other.sheet).toContainText('Ada (you)');

  // A second tab in mid-game must not write its game back as it goes.
  await new Player(await other.page.context().newPage(), server.url).deal('hard 7 d');
  await other.press('Close');
  await eraseDevice(other);
  await other.press('Menu', 'Daily deal');
  await expect(other.sheet).toContainText(/Day streak\s*0.*1 player.*Ada/s);
  await expect(other.sheet).not.toContainText('(you)');
  expect((await other.records()).filter((record) => !/^medium \d+$/.test(record))).toEqual([]);
});
