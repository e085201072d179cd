// The sheets and the top bar hold few things, say them plainly, and keep still.
import { PLANTED } from '../support/games.js';
import { wordsOf } from '../support/languages.js';
import { expect, SHEETS, test } from './support/fixtures.js';
import { pressAs } from './support/tour.js';

const CASINO = 'medium.turn1.passes1';
const SMALL = { width: 320, height: 568 };

const bar = (player) => player.page.locator('status-bar');
const tile = (player, name) => player.sheet.getByRole('group', { name, exact: true });

test.describe('choosing a game', () => {
  test.use({ viewport: SMALL });

  test('leads with two pictured games, and keeps the odds a tap deeper', async ({ player }) => {
    await player.deal('medium 1');
    await player.press('Canfield · Medium');
    const [canfield, superior] = [tile(player, 'Canfield'), tile(player, 'Superior Canfield')];
    await expect(player.sheet.locator('.tile')).toHaveCount(2);
    await expect(canfield.getByRole('button')).toHaveText([/Easy/, /Medium/, /Hard/]);
    await expect(player.sheet.locator('[aria-current=true]')).toContainText('Medium');
    await expect(superior.getByRole('button')).toBeInViewport({ ratio: 1 });
    await expect(canfield.locator('playing-card:not([card])')).toHaveCount(3);
    await expect(superior.locator('playing-card:not([card])')).toHaveCount(0);
    await expect(player.sheet).not.toContainText('%');
    await player.press('The odds');
    await expect(player.sheet.getByRole('row', { name: /^Medium \d+% 71%/ })).toBeVisible();
    await player.press('Back', superior.locator('game-picture'));
    await expect(bar(player).getByRole('button').first()).toHaveText('Superior');
  });

  test('shows a game that is under More games, where no two pictures are alike', async ({ player }) => {
    await player.deal('storehouse 1');
    await player.press('Storehouse');
    const current = player.sheet.locator('[aria-current=true]');
    await expect(current).toHaveText(/More games\s*Storehouse/);
    await expect(current).toBeInViewport({ ratio: 1 });
    await player.press('More games');
    await expect(current).toContainText('Storehouse');
    const pictures = await player.sheet
      .locator('game-picture')
      .evaluateAll((all) => all.map(({ shadowRoot }) => shadowRoot.innerHTML));
    expect(pictures.length).toBeGreaterThan(5);
    expect(new Set(pictures).size).toBe(pictures.length);
  });
});

test('the top bar names the game in one line, and its number is where it is shared', async ({ player }) => {
  await player.deal('easy 617');
  await expect(bar(player).getByRole('button').first()).toHaveText('Canfield · Easy');
  await expect(bar(player)).not.toContainText(/617|Gentle|Moderate|Tough/);
  await player.press(...SHEETS.Share);
  await expect(player.sheet).toContainText('Canfield, Easy, deal 617');
});

test('one tap on the top bar switches the sound, and that lasts', async ({ player }) => {
  await player.deal('medium 1');
  const sound = player.button('Sounds');
  const wasOn = (await sound.getAttribute('aria-pressed')) === 'true';
  await player.press('Sounds');
  await expect(sound).toHaveAttribute('aria-pressed', String(!wasOn));
  await expect.poll(() => player.stored('meta')).toContainEqual(expect.objectContaining({ sound: !wasOn }));
  await player.reload();
  await expect(sound).toHaveAttribute('aria-pressed', String(!wasOn));
});

test.describe('in German at 320 px', () => {
  test.use({ locale: 'de', viewport: SMALL });

  test('all of the top bar fits', async ({ player }) => {
    await player.deal('hard 1 d');
    for (const names of [[], ['Menu', 'Settings', 'Always show if I can win', 'Close']]) {
      await pressAs(player, wordsOf('de'), ...names);
      await expect(bar(player).locator('button.score')).toHaveCount(Math.min(1, names.length));
      const boxes = await bar(player)
        .locator('button, .score')
        .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      boxes.forEach(({ left }, index) => expect(left + 0.5).toBeGreaterThan(boxes[index - 1]?.right ?? 0));
      expect(boxes.at(-1).right).toBeLessThanOrEqual(320);
      expect(Math.max(...boxes.map(({ height }) => height))).toBe(44);
    }
  });
});

test('the menu has at most seven rows, whatever waits behind them', async ({ player, page }) => {
  const rows = player.sheet.locator('.row');
  await player.open('#challenge=medium,2,d,d,e&by=Ann');
  await expect(player.button('Play this deal')).toBeVisible();
  await player.press('Close');
  await page.locator('canfield-app').evaluate(({ play }) => {
    play.slots.appMenu.add(0, () => ({ icon: '', label: 'Update', news: 'A new version', run() {} }));
    dispatchEvent(new Event('beforeinstallprompt'));
  });
  await player.press('Menu');
  await expect(rows).toHaveCount(7);
  await expect(player.button(/^Friends/)).toContainText('Challenges to play: 1');
  await expect(player.button(/^Settings/)).toContainText('A new version');
  await player.press('Friends');
  await expect(rows).toHaveText([/Challenges/, /Circles/, /Share/, /Paste a link/]);
  await player.press('Back', 'Settings');
  await expect(player.sheet.locator('button.row')).toHaveText([/Update/, /Install/, /Your data/, /About/]);
  await player.deal('medium 1 d e');
  await player.press('Close', 'Menu');
  await expect(rows).toHaveCount(6);
});

test('a win is celebrated with one next step, and its sums are a tap deeper', async ({ player }) => {
  await player.deal('medium 4');
  await player.press('Menu', 'Settings', 'Always show if I can win', 'Close');
  await expect(bar(player)).toContainText('Winnable');
  await player.play(await player.skipToEnd(1));
  await expect(player.sheet.locator('.marks')).toHaveText('First win');
  await expect(player.sheet.locator('.facts')).toContainText('with help');
  await expect(player.sheet.locator('.action:not(.quiet)')).toHaveText(['New deal']);
  await player.press('Details');
  await expect(player.sheet).toContainText(
    /52 cards home × 5\s*260.*Win bonus\s*240.*Score\s*500.*You had help/s,
  );
  await player.press('Share');
  await expect(player.button(/^Share this game/)).toBeVisible();
});

test('a sheet shows that it has more below, until its end is reached', async ({ player, page }) => {
  await page.setViewportSize(SMALL);
  await player.deal('medium 1 d');
  await player.press('Menu', 'Settings');
  const sign = player.sheet.locator('more-below');
  await expect(sign).toHaveAttribute('shown');
  await player.sheet.locator('div.body').evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await expect(sign).not.toHaveAttribute('shown');
});

test('the purse is Casino’s, on its bar, its result and its statistics', async ({ player }) => {
  await player.deal('medium 72 9Df TDf e');
  await player.press('Close', 'Menu', 'Statistics');
  await expect(player.sheet).toContainText(/Played\s*1/);
  await expect(player.sheet).not.toContainText('$');
  await expect(bar(player)).not.toContainText('$');

  await player.deal(`${CASINO} 72 9Df`);
  await expect(bar(player)).toContainText(/-\$40\s*Purse \$0/);
  await player.play(['e']);
  await expect(player.sheet).toContainText(/-\$40.*Casino purse\s*-\$40/s);
  await player.press('Close');
  await expect(player.notice).toContainText('Ended at -$40.');
  await player.press('Result', 'Details', 'Play these cards again');
  await expect(bar(player)).toContainText(/-\$45\s*Purse -\$40/);
  await player.press(/Purse/);
  await expect(player.sheet).toContainText(/Casino purse\s*-\$40/);
  expect((await player.stored('summaries')).flat().at(-1)).toMatchObject({ rules: CASINO, score: 10 });
});

for (const fontSize of ['100%', '200%']) {
  test(`a review of a friend’s game shows whole lines, and all can be read, at ${fontSize} text`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(SMALL);
    const record = `${PLANTED.before} ${PLANTED.mistake} ${PLANTED.after} e`;
    await player.open(`#watch=${record.replaceAll(' ', ',')}`);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    await player.press('Worst mistake', 'Show answer');
    const comment = page.locator('review-heading section');
    await expect(comment).toContainText('Lesson');
    const view = () =>
      comment.evaluate((section) => {
        const { top, bottom } = section.getBoundingClientRect();
        const line = parseFloat(getComputedStyle(section).lineHeight);
        const range = new Range();
        range.selectNodeContents(section.querySelector('p'));
        const middles = [...range.getClientRects()].map(({ y, height }) => y + height / 2);
        const isCut = (y) => [top, bottom].some((edge) => Math.abs(y - edge) < 0.4 * line);
        return { cut: middles.filter(isCut).length, showsEnd: Math.max(...middles) < bottom };
      });
    for (let pages = 0; !(await view()).showsEnd && pages < 12; pages++) {
      expect((await view()).cut).toBe(0);
      await player.press('Read on');
    }
    expect(await view()).toEqual({ cut: 0, showsEnd: true });
  });
}

for (const viewport of [SMALL, { width: 844, height: 390 }, { width: 1440, height: 900 }]) {
  test(`no message moves a sheet’s controls at ${viewport.width} px`, async ({ player, page }) => {
    await page.setViewportSize(viewport);
    await page.addInitScript(
      () => (navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))),
    );
    await player.deal('medium 1 d');
    const places = () =>
      player.sheet
        .locator('.top button, .body button')
        .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
    const check = async (way, name, words) => {
      await player.press(...way);
      await player.sheet.evaluate((dialog) => dialog.getAnimations().forEach((rise) => rise.finish()));
      await player.button(name).scrollIntoViewIfNeeded();
      const before = await places();
      await player.press(name);
      await expect(player.sheet.getByRole('status')).toContainText(words);
      await expect(player.sheet.getByRole('status')).toBeInViewport({ ratio: 1 });
      expect(await places()).toEqual(before);
      await player.press('Close');
    };
    await check(SHEETS['Open a deal'], /^Open$/, /\w/);
    await check(SHEETS.Share, /^Share this deal/, 'Copy the text in the box');
    await check(SHEETS['Start a circle'], /^Start$/, /name/i);
    await check(SHEETS['Your data'], /^Export/, 'Exported');
  });
}
