import { readFileSync } from 'node:fs';
import { NOON } from '../support/clock.js';
import { wordsOf } from '../support/languages.js';
import { expect, installClock, setHidden, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { fileOf, importOwnBackup } from './support/storage.js';
import { pressAs, tourFriends, tourGame, tourSheets } from './support/tour.js';

/** Keys, makers' and formats' names, and each language's own name. */
const ANY_LANGUAGE = /\b(Tab|Enter|Esc|MIT|Safari|English|Deutsch|Français|Español|Português)/g;

/** The words in Latin letters that are drawn anywhere, or that a screen reader is given. */
async function latinWords(player) {
  const drawn = await player.page.evaluate(() => {
    const textOf = (node) =>
      node.nodeType === Node.TEXT_NODE
        ? node.data
        : [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]
            .filter(({ localName }) => localName !== 'style')
            .map(textOf)
            .join(' ');
    return textOf(document.querySelector('canfield-app'));
  });
  const { nodes } = await player.send('Accessibility.getFullAXTree');
  const heard = nodes.flatMap(({ name, description, value }) =>
    [name, description, value].map((part) => part?.value),
  );
  return (
    [drawn, ...heard]
      .join(' ')
      .replace(ANY_LANGUAGE, '')
      .match(/[A-Za-z]{2,}/g) ?? []
  );
}

const findsNoEnglish = (player) => async (screen) => expect(await latinWords(player), screen).toEqual([]);
const choose = (player, label) => player.sheet.locator('language-panel select').selectOption({ label });
const root = (page) => page.locator('html');

for (const [locale, dir, name] of [
  ['ar-EG', 'rtl', 'ليلى'],
  ['ja-JP', 'ltr', 'さくら'],
]) {
  const tag = locale.slice(0, 2);
  const say = wordsOf(tag);

  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: 'allow' });

    test('a game, a hint, the review and the sheets have no English, offline', async ({ page, host }) => {
      const player = await new Player(page, host.url).open();
      await findsNoEnglish(player)('the guided game');
      await player.readyOffline();
      await expect.poll(() => player.languagesKept()).toHaveLength(1);
      host.stop();
      await tourGame(player, say, findsNoEnglish(player));
      await tourSheets(player, say, findsNoEnglish(player), ['Circles', 'Start a circle']);
      await expect(root(page)).toHaveAttribute('lang', tag);
      await expect(root(page)).toHaveAttribute('dir', dir);
    });

    test('nor have the daily, circles, challenges and the server’s refusals', async ({ player }) => {
      await tourFriends(player, say, findsNoEnglish(player), name);
    });
  });
}

test('an import that brings another language is reported in it', async ({ player, page }) => {
  const backup = JSON.parse(readFileSync('test/fixtures/backup-2.json', 'utf8'));
  await player.deal('medium 1');
  await importOwnBackup(player, fileOf(JSON.stringify({ ...backup, settings: { language: 'de' } })));
  await expect(root(page)).toHaveAttribute('lang', 'de');
  await expect(player.sheet.getByRole('status')).toContainText('Importiert');
});

test('the search for English finds it where it is', async ({ player }) => {
  await player.deal('medium 1');
  expect(await latinWords(player)).toEqual(expect.arrayContaining(['Reserve', 'spades']));
});

for (const [locale, tag] of [
  ['de-AT', 'de'],
  ['es-419', 'es'],
  ['it-IT', 'en'],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`opens in ${tag}, from at most one more file, and in nothing else first`, async ({
      player,
      page,
    }) => {
      const fetched = [];
      page.on('request', (request) => fetched.push(...(/words\/(\w+)/.exec(request.url())?.slice(1) ?? [])));
      await page.addInitScript(() =>
        addEventListener('table-dealt', ({ target }) => {
          window.firstTool ??= target.shadowRoot.querySelector('tool-bar').shadowRoot.textContent;
        }),
      );
      await player.open();
      await expect(root(page)).toHaveAttribute('lang', tag);
      expect(await page.evaluate(() => window.firstTool)).toContain(wordsOf(tag)('Undo'));
      expect(fetched).toEqual(tag === 'en' ? [] : [tag]);
    });
  });
}

test('the setting changes the language at once, keeps the game, and lasts', async ({ player, page }) => {
  const [french, arabic] = [wordsOf('fr'), wordsOf('ar')];
  await player.open();
  await player.tapAt(await player.spot('stock'));
  player.game = await player.gameOnTable();
  const stock = await page.locator('stock-pile').boundingBox();
  await player.press('Menu', 'Settings');
  await choose(player, 'العربية');
  await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText(arabic('Settings'));
  await pressAs(player, arabic, 'Close');
  await expect(player.button(arabic('Go back'))).toBeVisible();
  await expect.poll(() => latinWords(player)).toEqual([]);
  await player.expectShows();
  expect((await page.locator('stock-pile').boundingBox()).x).toBeCloseTo(stock.x, -1);

  await pressAs(player, arabic, 'Menu', 'Settings');
  await choose(player, 'Français');
  const faces = () =>
    player.sheet.locator('playing-card svg').evaluateAll((all) => all.map((svg) => svg.innerHTML));
  const [king, , , ten] = await faces();
  await player.press(player.sheet.getByRole('switch', { name: /V D R/ }));
  await expect.poll(async () => (await faces())[0]).not.toBe(king);
  expect((await faces())[3]).toBe(ten);
  await expect
    .poll(() => player.stored('meta'))
    .toContainEqual(expect.objectContaining({ localLetters: true }));
  await player.reload();
  await expect(player.button(french('Hint'))).toBeVisible();
  await player.expectShows();
});

test('a language that cannot be fetched says so, and comes when the network does', async ({
  player,
  context,
}) => {
  await player.deal('medium 1');
  await player.press('Menu', 'Settings');
  await context.setOffline(true);
  await choose(player, 'Deutsch');
  await expect(player.sheet.getByRole('status')).toContainText('could not be downloaded');
  await context.setOffline(false);
  await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText(wordsOf('de')('Settings'));
  await expect(player.sheet.getByRole('status')).toBeEmpty();
});

test.describe(() => {
  test.use({ locale: 'de' });

  test('a hint is given again in a new language, and a start that cannot fetch that takes the device’s', async ({
    player,
    page,
  }) => {
    const [german, japanese] = [wordsOf('de'), wordsOf('ja')];
    await player.deal('medium 1');
    await pressAs(player, german, 'Hint');
    await expect(player.button(german('More'))).toBeVisible();
    await pressAs(player, german, 'Menu', 'Settings');
    await choose(player, '日本語');
    await pressAs(player, japanese, 'Close');
    await expect(player.button(japanese('More'))).toBeVisible();

    await expect
      .poll(() => player.stored('meta'))
      .toContainEqual(expect.objectContaining({ language: 'ja' }));
    await page.route('**/words/ja.*', (route) => route.abort());
    await player.reload();
    await expect(player.notice).toContainText(
      german('That language could not be downloaded. It will be taken up when you are online.'),
    );
  });
});

for (const [when, wake] of [
  ['when the app comes into view', (page) => setHidden(page, false)],
  ['in a while', (page) => page.clock.runFor(30_000)],
])
  test(`a language that failed with no signal is tried again ${when}, and kept`, async ({
    browser,
    host,
  }) => {
    const page = await browser.newPage({ serviceWorkers: 'allow' });
    const { read } = host;
    await installClock(page, NOON);
    const player = await new Player(page, host.url).deal('medium 1');
    await player.readyOffline();
    await player.press('Menu', 'Settings');
    await page.clock.pauseAt(NOON + 1_800_000);
    // The device stays online, and so never says that it is back.
    host.read = (name) => read(name.includes('words') ? 'nothing' : name);
    await choose(player, 'Deutsch');
    await expect(player.sheet.getByRole('status')).toContainText('could not be downloaded');
    host.read = read;
    await wake(page);
    await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText(wordsOf('de')('Settings'));
    await expect(player.sheet.getByRole('status')).toBeEmpty();
    await expect.poll(() => player.languagesKept()).toEqual([expect.stringMatching(/^de\./)]);
    await page.close();
  });

test('the manifest follows the language, and is that of the same app', async ({ player }) => {
  const source = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));
  const manifest = async () => {
    const { errors, data } = await player.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    return JSON.parse(data);
  };
  await player.deal('medium 1');
  expect(await manifest()).toEqual(source);
  await player.press('Menu', 'Settings');
  await choose(player, 'العربية');
  const arabic = wordsOf('ar');
  await expect.poll(manifest).toEqual({
    ...source,
    lang: 'ar',
    dir: 'rtl',
    name: 'كانفيلد',
    short_name: 'كانفيلد',
    description: expect.not.stringMatching(/[a-z]/),
    screenshots: source.screenshots.map((shot) => ({ ...shot, label: arabic(shot.label) })),
    shortcuts: source.shortcuts.map((shortcut) => ({ ...shortcut, name: arabic(shortcut.name) })),
  });
});
