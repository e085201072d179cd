import { NOON } from '../support/clock.js';
import { replay } from '../support/games.js';
import { scratch } from '../support/servers.js';
import { expect, installClock, launch, setHidden, test } from './support/fixtures.js';
import { Player } from './support/player.js';

test.use({ serviceWorkers: 'allow' });

test('the app is installable under a sub-path, and calls no other origin', async ({ host }) => {
  const { context, player } = await launch(scratch(), host.url);
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await player.open();
  await player.readyOffline();
  expect((await player.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { errors, data } = await player.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots } = JSON.parse(data);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const size = await player.page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
  await context.close();
});

test('after one visit, links, hints, sheets and the daily all work with the server stopped', async ({
  page,
  host,
}) => {
  const player = await new Player(page, host.url).open();
  await player.readyOffline();
  host.stop();
  await player.deal('medium 1 2S2 d');
  await player.expectSaved();
  await player.reload();
  await player.play(['d']);
  await player.expectShows();
  await player.press('Hint');
  await expect(player.notice).toContainText('Look through the stock');
  await player.press('Daily');
  await expect(player.button(/^Daily · \d/)).toBeVisible();
  await player.press('Daily');
  await expect(player.sheet).toContainText('This copy of Canfield has no leaderboard');
});

test('a killed browser reopens offline on the same position, and undoes back to the deal', async ({
  host,
}) => {
  const profile = scratch();
  const first = await launch(profile, host.url);
  await first.player.deal('medium 1 2S2 AD2 KS2 KCf d d u');
  await Promise.all([first.player.readyOffline(), first.player.expectSaved()]);
  await first.kill();
  host.stop();
  const { context, player } = await launch(profile, host.url);
  await player.open();
  player.game = first.player.game;
  await player.expectShows();
  await expect(player.button('Redo')).toBeEnabled();
  await player.play(Array(5).fill('u'));
  await player.expectShows(replay('medium 1'));
  await context.close();
});

test('a link sets the game aside and leaves the address; the list or its own link brings it back', async ({
  player,
  page,
}) => {
  await player.deal('medium 1 2S2');
  await player.expectSaved();
  await player.deal('easy 2 d');
  expect(page.url()).toBe(player.url);
  await player.press('New', 'Change game', 'More games', 'Rainbow');
  await expect(player.sheet).toBeHidden();
  await expect(player.button(/^Rainbow/)).toBeVisible();
  await player.press('New', 'Games in progress', /^Easy · Deal 2/);
  await player.expectShows();
  await player.open('?rules=medium&deal=1');
  await player.expectShows(replay('medium 1 2S2'));
  await expect.poll(() => player.records()).toEqual(['easy 2 d', 'medium 1 2S2']);
  await player.reload();
  await player.expectShows(replay('medium 1 2S2'));
});

test('a bad link, number or record says what is wrong and leaves the game alone', async ({ player }) => {
  await player.deal('medium 1 2S2');
  await player.expectSaved();
  for (const [link, words] of [
    ['?rules=medium&deal=<b>0', '“<b>0” is not a deal number'],
    ['#watch=medium,1,KH2', 'Only a black 2'],
  ]) {
    await player.open(link);
    await expect(player.notice).toContainText(words);
  }
  await player.press('New', 'Open a deal');
  for (const [text, words] of [
    ['99999999999', 'from 1 to 2,147,483,647'],
    ['medium 1 d x', 'Action 2, “x”'],
  ]) {
    await player.sheet.getByRole('textbox').fill(text);
    await player.press(/^Open$/);
    await expect(player.sheet.getByRole('status')).toContainText(words);
  }
  await player.expectShows();
  await player.sheet.getByRole('textbox').fill('#1,234');
  await player.press(/^Open$/);
  await player.expectShows(replay('medium 1234'));
});

test('a shared game can be watched by its link', async ({ player, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.deal('medium 1 2S2 d');
  await player.press('Menu', 'Friends', 'Share', 'Share this game');
  await expect(player.sheet).toContainText('Copied');
  const [words, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
  expect(words).toBe('Canfield, Medium, deal 1: 5 points so far');
  expect(link).toBe(`${player.url}#watch=medium-1-004v4869-47pe`);
  await page.goto('about:blank');
  await page.goto(link);
  await player.ready();
  await player.press('Watch anyway');
  await expect(page.locator('review-heading')).toContainText(words);
  await expect(page.getByRole('status')).toContainText('The end');
  await player.expectShows();
});

test('settings apply at once and last', async ({ player, page }) => {
  await player.deal('medium 1');
  await player.press(
    'Menu',
    'Settings',
    'Left-handed',
    'Sounds',
    page.getByRole('radio', { name: 'Plum' }),
    'Close',
  );
  await player.play(['d']);
  await player.expectSaved();
  for (const step of [() => {}, () => player.reload()]) {
    await step();
    await expect(page.locator('html')).toHaveAttribute('data-table', 'plum');
    expect((await player.spot('stock')).x).toBeLessThan(50);
  }
});

test('the clock stands while the app is hidden, and when the device’s clock jumps', async ({
  player,
  page,
}) => {
  await installClock(page, NOON);
  await player.deal('medium 1 d');
  await player.press('Menu', 'Settings', 'Show the clock', 'Close');
  await page.clock.fastForward('01:00');
  for (const jump of [1, -2]) await page.clock.setSystemTime(NOON + jump * 3_600_000);
  await setHidden(page, true);
  await page.clock.fastForward('05:00');
  await expect.poll(async () => (await player.stored('playing'))[0].timePlayed).toBeGreaterThan(60_000);
  await setHidden(page, false);
  await player.play(['d']);
  await player.expectSaved();
  expect((await player.stored('playing'))[0].timePlayed).toBeLessThan(300_000);
  await player.reload();
  await expect(page.locator('status-bar .score')).toContainText(/1:\d\d/);
});

test('the browser’s own install prompt is offered in the menu, and the steps once it is declined', async ({
  player,
  page,
}) => {
  await player.open();
  // A headless browser never offers one.
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.prompted = true) }),
    ),
  );
  await player.press('Menu', 'Settings', 'Install');
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await player.press('Install');
  await expect(player.sheet).toContainText('the browser’s own menu');
});

test('persistent storage is asked for when a game is finished, and not before', async ({ player, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await player.deal('medium 1 d');
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await player.play(['e']);
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15' });
  test('the install is offered after the first game, as steps', async ({ player }) => {
    await player.deal('medium 1 d e');
    await player.press('New deal', 'Install');
    await expect(player.sheet).toContainText('Add to Home Screen');
  });
});

test('the service worker neither keeps nor answers leaderboard.json', async ({ browser, host }) => {
  const page = await browser.newPage({ serviceWorkers: 'allow' });
  const { read } = host;
  host.read = (name) => (name === 'leaderboard.json' ? '{}' : read(name));
  await (await new Player(page, host.url).open()).readyOffline();
  const [response, isKept] = await Promise.all([
    page.waitForResponse('**/leaderboard.json'),
    page.evaluate(async () => {
      await fetch('leaderboard.json');
      return !!(await caches.match('leaderboard.json', { ignoreSearch: true }));
    }),
  ]);
  expect([response.fromServiceWorker(), isKept]).toEqual([false, false]);
  await page.close();
});
