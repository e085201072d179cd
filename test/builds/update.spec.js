import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, setHidden, test } from '../e2e/support/fixtures.js';
import { Player } from '../e2e/support/player.js';
import { pressAs } from '../e2e/support/tour.js';
import { wordsOf } from '../support/languages.js';
import { buildApp } from '../support/servers.js';

test.use({ serviceWorkers: 'allow' });

test('half a new build changes nothing; a whole one waits to be asked, and is then offered to other tabs', async ({
  page,
  context,
  host,
}) => {
  // Unminified, every script has new content and a new name.
  const next = buildApp({ CANFIELD_VERSION: '99.0.0' }, ['--minify', 'false']);
  const [readOld, readNew] = [host.read, (name) => readFileSync(join(next, name))];
  const player = await new Player(page, host.url).open();
  await player.readyOffline();
  await player.deal('medium 4 d d u');
  await player.expectSaved();
  const old = await new Player(await context.newPage(), host.url).open();

  for (const half of [
    (name) => (name === 'index.html' ? readOld(name) : readNew(name)),
    (name) => (name.includes('worker') ? readOld(name) : readNew(name)),
  ]) {
    host.read = half;
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) =>
        installing.addEventListener('statechange', () => resolve(installing.state)),
      );
    });
    expect(state).toBe('redundant');
  }
  await player.reload();
  await player.expectShows();

  host.read = readNew;
  await page.evaluate(() => (window.neverReloaded = true));
  await setHidden(page, false);
  await expect(player.notice).toContainText('A new version is ready');
  await player.play(['d']);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
  await Promise.all([page.waitForEvent('load'), player.press('Update')]);
  await player.ready();
  await player.play(['u', 'u']);
  await player.expectShows();
  await player.press('Menu', 'Settings', 'About');
  await expect(player.sheet).toContainText('99.0.0');

  host.stop();
  await old.expectShows(player.game);
  await Promise.all([old.page.waitForEvent('load'), old.press('Update')]);
  await old.ready();
  await old.expectShows(player.game);
  await old.press('Menu', 'Settings', 'About');
  await expect(old.sheet).toContainText('99.0.0');
});

test.describe(() => {
  test.use({ locale: 'de' });

  test('an update brings the player’s language along, for a first start that is offline', async ({
    page,
    host,
  }) => {
    const say = wordsOf('de');
    const next = buildApp({ CANFIELD_VERSION: '99.0.0' });
    // As a corrected translation would.
    const [hash] = /(?<=words\/de\.)\w+/.exec(readFileSync(join(next, 'sw.js'), 'utf8'));
    const oldPage = host.read('index.html');
    const older = oldPage.toString().replace(hash, 'older');
    const [readOld, sumOf] = [host.read, (text) => createHash('sha256').update(text).digest('base64')];
    host.read = (name) => {
      if (name === 'index.html') return older;
      if (name !== 'sw.js') return readOld(name.replace('older', hash));
      return readOld(name).toString().replaceAll(hash, 'older').replace(sumOf(oldPage), sumOf(older));
    };
    const player = await new Player(page, host.url).open();
    await player.readyOffline();
    await expect.poll(() => player.languagesKept()).toEqual(['de.older.json']);

    host.read = (name) => readFileSync(join(next, name));
    await setHidden(page, false);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    host.stop();
    await pressAs(player, say, 'Menu', 'Settings');
    await Promise.all([page.waitForEvent('load'), pressAs(player, say, 'Update')]);
    await player.ready();
    await pressAs(player, say, 'Menu', 'Settings', 'About');
    await expect(player.sheet).toContainText('99.0.0');
    await expect.poll(() => player.languagesKept()).toEqual([`de.${hash}.json`]);
  });
});
