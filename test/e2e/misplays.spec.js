// No move that the player did not mean.
import { chromium } from '@playwright/test';
import { CHROME_FLAGS, findChrome } from '../../scripts/find-browser.js';
import { replay } from '../support/games.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';

const FELT = { x: 195, y: 480, id: 0 };
const actions = (page) => page.evaluate(() => document.querySelector('canfield-app').play.table.game.actions);
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test('beside a finger that rests on the felt, a drag is a drag, and taps and buttons answer', async ({
  player,
  page,
}) => {
  const second = async (from, ...path) => {
    await player.touch('touchStart', [FELT, { ...from, id: 1 }], 600);
    for (const point of path) await player.touch('touchMove', [FELT, { ...point, id: 1 }]);
    if (path.length > 0) await expect(page.locator('playing-card[held]')).toHaveCount(1);
    await player.touch('touchEnd', [{ ...(path.at(-1) ?? from), id: 1 }]);
  };
  await player.deal('medium 617');
  const king = await player.spot('KH');
  await player.touch('touchStart', [FELT], 600);
  await second(king, { x: king.x, y: king.y - 40 }, { x: 300, y: 430 });
  await expect(page.locator('playing-card[held]')).toHaveCount(0);
  await second(await player.spot('stock'));
  await second(await middleOf(player.button('Undo')));
  await second(await middleOf(player.button('Menu')));
  await expect(player.sheet).toContainText('Settings');
  expect(await actions(page)).toEqual(['d', 'u']);
});

test('a second finger on a card or the stock, and a pinch across two cards, play nothing', async ({
  player,
  page,
}) => {
  await player.deal('medium 1');
  const [two, three, ace, stock] = await Promise.all(
    ['2S', '3H', 'AD', 'stock'].map((name) => player.spot(name)),
  );
  for (const other of [ace, stock]) {
    await player.carry(two, three);
    await player.touch('touchStart', [
      { ...three, id: 0 },
      { ...other, id: 1 },
    ]);
    await player.touch('touchEnd', []);
  }
  await player.touch(
    'touchStart',
    [
      { ...two, id: 0 },
      { ...ace, id: 1 },
    ],
    600,
  );
  await player.touch('touchMove', [
    { ...three, id: 0 },
    { x: ace.x + 5, y: ace.y, id: 1 },
  ]);
  await player.touch('touchEnd', []);
  await player.play(['d']);
  await expect.poll(() => actions(page)).toEqual(['d']);
});

test('a sheet opened by key, or a right click, calls a drag off', async ({ player, page }) => {
  await player.deal('medium 1');
  await page.evaluate(() =>
    addEventListener('contextmenu', (event) => (window.hadMenu ||= !event.defaultPrevented)),
  );
  const [from, to] = [await player.spot('2S'), await player.spot('3H')];
  for (const interrupt of [
    () => page.mouse.down({ button: 'right' }).then(() => page.mouse.up({ button: 'right' })),
    () => page.keyboard.press('m'),
  ]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await expect(page.locator('playing-card[held]')).toHaveCount(1);
    await interrupt();
    await expect(page.locator('playing-card[held]')).toHaveCount(0);
    await page.mouse.up();
  }
  expect([await actions(page), await page.evaluate(() => window.hadMenu)]).toEqual([[], false]);
});

test('a double tap on a sheet’s button does not fall through to the table', async ({ player, page }) => {
  await player.deal('medium 1 d e');
  const button = player.sheet.getByRole('button', { name: 'New deal' });
  const { x, y, width, height } = await button.boundingBox();
  const stock = await page.locator('stock-pile').boundingBox();
  const point = { x: x + width - 12, y: Math.max(y, stock.y) + 4 };
  expect(point.y).toBeLessThan(Math.min(y + height, stock.y + stock.height));
  await player.tapAt(point);
  await expect(player.sheet).toBeHidden();
  await player.tapAt(point, 120);
  await player.press('Menu');
  expect(await actions(page)).toEqual([]);
});

for (const [way, row] of [
  [['New', 'Games in progress'], /^Medium · Deal 2/],
  [['New', 'Change game'], /^Hard/],
])
  test(`a double tap on a row of ${way[1]} does not fall through to the table`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.deal('medium 2 d');
    await player.deal('medium 1 d');
    await player.press(...way);
    const button = player.sheet.getByRole('button', { name: row }).first();
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    const point = { x: x + width / 2, y: y + height / 2 };
    await player.tapAt(point);
    await expect(player.sheet).toBeHidden();
    const before = await actions(page);
    // Whatever the size of the screen puts under the row, the stock is brought there.
    await page.locator('stock-pile').evaluate((stock, { x, y }) => {
      const table = stock.offsetParent.getBoundingClientRect();
      // Over the tool bar too.
      stock.offsetParent.parentElement.style.zIndex = 1;
      // An animation outlasts the style that the pile writes when a notice comes or goes.
      const place = { left: `${x - table.x - 20}px`, top: `${y - table.y - 20}px`, zIndex: 9 };
      stock.animate([place, place], { fill: 'forwards' });
    }, point);
    await player.tapAt(point, 120);
    await player.tapAt(point);
    await expect.poll(() => actions(page)).toEqual([...before, 'd']);
    await player.press('Menu');
    expect(await actions(page)).toEqual([...before, 'd']);
  });

test('a notice that comes under a resting thumb does not cost its tap', async ({ player, page }) => {
  await player.deal('medium 1');
  await player.press('Dismiss');
  await player.touch('touchStart', [await player.spot('2S')], 600);
  await page.locator('canfield-app').evaluate(async ({ play }) => {
    play.notices.show({ text: 'A new version is ready.' });
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
  });
  await player.touch('touchEnd', []);
  await expect.poll(() => actions(page)).toEqual(['2S2']);
});

test('with Ask where a card goes, a tap on a covered card does not play the top one', async ({
  player,
  page,
}) => {
  await player.deal('hard 4 d');
  await player.press('Menu', 'Settings', 'Ask where a card goes', 'Close');
  await player.tapAt(await player.spot('QS'));
  await expect(player.notice).toContainText('Only the top card');
  expect(await actions(page)).toEqual(['d']);
});

test('a screen reader’s press lists a pile’s moves, and a real touch of no size plays', async ({
  player,
  page,
}) => {
  await player.deal('medium 38');
  const pile = player.button(/^Pile 1,/);
  const { x, y } = await middleOf(pile);
  const press = async (pointer) => {
    const init = { clientX: x, clientY: y, isPrimary: true, ...pointer };
    for (const type of ['pointerdown', 'pointerup']) await pile.dispatchEvent(type, init);
    await pile.dispatchEvent('click', { ...init, detail: 1 });
  };
  for (const pointer of [
    { pointerType: 'mouse', width: 1, height: 1 },
    { pointerType: 'touch', width: 0.333, height: 0.333 },
  ]) {
    await press(pointer);
    await expect(player.sheet.locator('.row')).toHaveCount(2);
    await player.press('Close');
  }
  expect(await actions(page)).toEqual([]);
  await press({ pointerType: 'touch', width: 0, height: 0, pressure: 0.5, clientY: y + 9 });
  expect(await actions(page)).toHaveLength(1);
});

test('shortcuts go by a key’s place where it gives no Latin letter or digit', async ({ player, page }) => {
  await player.deal('medium 1');
  for (const init of [
    { key: 'в', code: 'KeyD' },
    { key: 'я', code: 'KeyZ', ctrlKey: true },
    { key: '"', code: 'Digit3' },
    { key: 'd', code: 'KeyH' },
  ])
    await page.locator('body').dispatchEvent('keydown', init);
  expect(await actions(page)).toEqual(['d', 'u', '2S2', 'd']);
});

test('a page that has been zoomed in can be pinched back out on the table', async ({ browser, server }) => {
  const page = await browser.newPage({ isMobile: true });
  const player = await new Player(page, server.url).deal('medium 1');
  const scale = () => page.evaluate(() => visualViewport.scale);
  const pinch = async (y, ...gaps) => {
    const fingers = (gap) => [-1, 1].map((side, id) => ({ x: 195 + side * gap, y, id }));
    for (const [index, gap] of gaps.entries())
      await player.touch(index ? 'touchMove' : 'touchStart', fingers(gap));
    await player.touch('touchEnd', []);
  };
  await pinch(20, 20, 40, 60, 80, 90);
  await expect.poll(scale).toBeGreaterThan(1.2);
  await expect(page.locator('card-table')).toHaveCSS('touch-action', 'pinch-zoom');
  await pinch(260, 90, 70, 50, 30, 15, 8);
  await expect.poll(scale).toBeLessThan(1.05);
  expect(await actions(page)).toEqual([]);
  await page.close();
});

test('a browser’s own dark mode leaves the cards as they are', async ({ server }) => {
  const shots = [];
  for (const flags of [[], ['--enable-features=WebContentsForceDark']]) {
    const browser = await chromium.launch({
      executablePath: findChrome(),
      args: [...CHROME_FLAGS, ...flags],
    });
    // It compares photographs of a still card.
    const page = await browser.newPage({ colorScheme: 'light', reducedMotion: 'reduce' });
    await new Player(page, server.url).deal('medium 1');
    const { x, y } = await page.locator('playing-card[card="2S"]').boundingBox();
    shots.push(await page.screenshot({ clip: { x: x + 8, y: y + 8, width: 60, height: 90 } }));
    await browser.close();
  }
  expect(shots[1].equals(shots[0])).toBe(true);
});

test('the counts, the score and notices go on changing under a page translator', async ({ player, page }) => {
  await player.deal('medium 72');
  await player.tapAt(await player.spot('foundation0'));
  await page.evaluate(function translate(root = document) {
    for (const element of root.querySelectorAll('*')) {
      if (element.shadowRoot) translate(element.shadowRoot);
      for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()))
        if (element instanceof HTMLElement && !element.matches('style, script'))
          text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
  }, undefined);
  await player.play(['9Df', 'TDf', 'd']);
  await player.expectShows(replay('medium 72 9Df TDf d'));
  await expect(page.locator('status-bar b')).toHaveText('15');
});

test('on half a screen no caption overlaps another, and every button can be reached', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 330 });
  await player.deal('hard 1 d');
  const boxes = await page
    .locator('.caption, .base, tool-bar button, status-bar button')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const overlaps = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  for (const box of boxes) {
    expect(Math.min(box.left, box.top, 360 - box.right, 330 - box.bottom)).toBeGreaterThanOrEqual(0);
    expect(boxes.filter((other) => overlaps(box, other))).toEqual([box]);
  }
});
