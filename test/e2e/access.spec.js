import axe from 'axe-core';
import { expect, SHEETS, test } from './support/fixtures.js';
import { winByKeyboard, winByNames } from './support/ways-to-win.js';

async function tabTo(page, target) {
  const element = await target.elementHandle();
  for (let presses = 0; presses < 60 && !(await element.evaluate((one) => one.matches(':focus'))); presses++)
    await page.keyboard.press('Tab');
  await expect(target).toBeFocused();
}

test('a game is finished by keyboard alone', async ({ player }) => {
  await player.deal('medium 4');
  await winByKeyboard(player, await player.skipToEnd(30));
});

test('a game is finished from the accessibility tree’s names alone', async ({ player }) => {
  await player.deal('superior 4');
  await winByNames(player, await player.skipToEnd(20));
});

test('arrows go from pile to pile, focus outlasts a move, and the action is spoken once', async ({
  player,
  page,
}) => {
  await player.deal('medium 1');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(player.button('Pile 3, 1 card: ace of diamonds')).toBeFocused();
  await expect(page.locator('[aria-live]')).toHaveText(
    '2 of spades to pile 2. Reserve shows 5 of spades. Pile 3 shows ace of diamonds',
  );
  await page.keyboard.press('?');
  await expect(player.sheet).toContainText('Turn the stock');
});

test('every sheet opens and closes by keyboard', async ({ player, page }) => {
  await player.deal('medium 1 d');
  for (const [title, [first, ...path]] of Object.entries(SHEETS)) {
    await page.keyboard.press(first[0]);
    for (const name of path) {
      await tabTo(page, player.sheet.getByRole('button', { name }));
      await page.keyboard.press('Enter');
    }
    await expect(player.sheet.getByRole('heading', { name: title, level: 2 })).toBeFocused();
    for (let depth = path.length; depth >= 0; depth--) await page.keyboard.press('Escape');
    await expect(player.sheet).toBeHidden();
  }
});

test('a finger can send a card to a chosen pile without dragging', async ({ player }) => {
  await player.deal('superior 1 2S2');
  await player.press('Menu', 'Settings', 'Ask where a card goes', 'Close');
  await player.tapAt(await player.spot('AD'));
  await player.press('Ace of diamonds into the space');
  player.game.play('AD3');
  await player.expectShows();
});

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
/** A theme changes only colours and borders, so only the rules that look at those are run again in each. */
const LOOKS = ['color-contrast', 'link-in-text-block', 'target-size', 'scrollable-region-focusable'];
const THEMES = [
  [{ colorScheme: 'dark', forcedColors: 'none' }, LOOKS],
  [{ colorScheme: 'light', forcedColors: 'active' }, LOOKS],
  [{ colorScheme: 'light', forcedColors: 'none' }, TAGS],
];

async function expectNoViolations(page) {
  for (const [media, runOnly] of THEMES) {
    await page.emulateMedia(media);
    const violations = await page.evaluate(
      async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations,
      runOnly,
    );
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`),
      JSON.stringify(media),
    ).toEqual([]);
  }
}

const goBack = () =>
  new Promise((resolve) => (addEventListener('popstate', resolve, { once: true }), history.back()));

const overflowOf = (player) =>
  player.sheet.locator('div.body').evaluate((body) => body.scrollWidth - body.clientWidth);

test('axe finds nothing on any screen, in light, dark or forced colours', async ({ player, page }) => {
  test.slow();
  await player.deal('medium 72 9Df TDf d 9Sf d d 7S4 e');
  await page.evaluate(axe.source);
  await expectNoViolations(page);
  await player.press('Review');
  await expect(page.getByRole('status')).toContainText('Mistake');
  await expectNoViolations(page);
  await player.press('Try it again');
  await expectNoViolations(page);
  for (const path of Object.values(SHEETS)) {
    await player.press(...path);
    await expectNoViolations(page);
    await player.press('Close');
  }
  await player.press('Daily');
  await expect(player.button(/^Daily · \d/)).toBeVisible();
  await player.tapAt(await player.spot('stock'));
  await player.press('New', 'End game', 'Leaderboard and streak');
  await player.sheet.getByRole('textbox').fill('Ada');
  await player.press('Post my score');
  await expect(player.sheet).toContainText('(you)');
  for (const table of ['green', 'blue', 'plum', 'slate']) {
    await page
      .locator('canfield-app')
      .evaluate(({ play }, table) => play.preferences.change({ table }), table);
    await expectNoViolations(page);
  }
});

test('axe finds nothing in a challenge, whose screens fit 320 px at 200% text', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.deal('medium 72 9Df e');
  await page.evaluate(axe.source);
  const check = async (text) => {
    await expect(player.sheet).toContainText(text);
    await expectNoViolations(page);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    expect(await overflowOf(player), text).toBe(0);
    await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  };
  await player.press('Challenge a friend');
  await check('Can you beat it?');
  await page.evaluate(() => (location.hash = `challenge=medium,73,d,e&by=${'W'.repeat(24)}`));
  await check('Play this deal');
  await page.evaluate(() => (location.hash = `challenge=medium,72,d,u,e&by=${'W'.repeat(24)}`));
  await player.press('Compare that game');
  await check('You win');
  await player.press('Close', 'Menu', 'Friends', 'Challenges');
  await check('Not played yet');
});

test('every sheet fits a 320 px screen at 200% text, and Back closes it and leaves the game alone', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.deal('medium 1 d');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  for (const [title, path] of Object.entries(SHEETS)) {
    await player.press(...path);
    await expect(player.sheet.getByRole('heading', { name: title, level: 2 })).toBeVisible();
    expect(await overflowOf(player), title).toBe(0);
    for (let depth = path.length; depth > 0; depth--) await page.evaluate(goBack);
    await expect(player.sheet).toBeHidden();
  }
  await player.play(['2S2']);
  await player.expectShows();
});

for (const locale of ['en', 'de', 'fr']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test('at 200% text, the tools’ labels are larger, and stand apart on the screen', async ({
      player,
      page,
    }) => {
      await player.deal('medium 1');
      const labels = () =>
        page.locator('tool-bar button').evaluateAll((buttons) =>
          buttons
            .map((button) => {
              const range = new Range();
              range.selectNodeContents(button);
              return range.getBoundingClientRect().toJSON();
            })
            .sort((a, b) => a.left - b.left),
        );
      const [usual] = await labels();
      await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
      const large = await labels();
      expect(large[0].width).toBeGreaterThan(usual.width);
      large.forEach(({ left }, index) => expect(left).toBeGreaterThan((large[index - 1]?.right ?? -3) + 3));
      expect(large.at(-1).right).toBeLessThan(320);
    });
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`in grey at 320 px, ranks read and the two families differ, with two colours or four, in ${colorScheme}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme });
    await player.deal('medium 1');
    // The luminance of each suit's ink and paper, which is all that a grey screen keeps.
    const greys = (card) =>
      page.locator(`playing-card[card="${card}"]`).evaluate((element) => {
        const canvas = new OffscreenCanvas(1, 1).getContext('2d');
        return ['color', 'fill'].map((property) => {
          canvas.fillStyle = getComputedStyle(element)[property];
          canvas.fillRect(0, 0, 1, 1);
          const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(
            (level) => ((level / 255 + 0.055) / 1.055) ** 2.4,
          );
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        });
      });
    for (const change of [[], ['Menu', 'Settings', 'Four colours', 'Close']]) {
      await player.press(...change);
      const [club, spade, diamond, heart] = await Promise.all(['QC', 'KS', 'AD', 'KH'].map(greys));
      for (const [ink, paper] of [club, spade, diamond, heart]) expect(paper / ink).toBeGreaterThan(3);
      expect(Math.min(diamond[0], heart[0]) / Math.max(club[0], spade[0])).toBeGreaterThan(1.9);
    }
    expect((await page.locator('playing-card[card="KH"] path').first().boundingBox()).height).toBeGreaterThan(
      13,
    );
  });
}

test('the counts grow with Large print, and with the browser’s text size', async ({ player, page }) => {
  await player.deal('medium 1');
  const height = async () => (await page.locator('stock-pile .caption b').boundingBox()).height;
  const usual = await height();
  for (const isOn of [true, false]) {
    await player.press('Menu', 'Settings', 'Large print', 'Close');
    await expect.poll(async () => (await height()) > 1.25 * usual).toBe(isOn);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = '150%'));
  await expect.poll(height).toBeGreaterThan(1.4 * usual);
});
