// Each touch and each key does what was meant: no more, and no less.
import { expect, test } from './support/fixtures.js';

const actionsOf = async (player) => (await player.gameOnTable()).actions;
const held = (page) => page.locator('playing-card[held]');

/** Notes each card that is dimmed, which is how the table shows a repeat. */
const watchDimming = (page) =>
  page.evaluate(() => {
    const { animate } = Element.prototype;
    window.dimmed = [];
    Element.prototype.animate = function (keyframes, timing) {
      if (keyframes.filter) window.dimmed.push(this.getAttribute('card'));
      return animate.call(this, keyframes, timing);
    };
  });

async function hold(page, key) {
  for (let repeats = 0; repeats < 12; repeats++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

for (const reducedMotion of ['reduce', 'no-preference'])
  test.describe(`with motion set to ${reducedMotion}`, () => {
    test.use({ contextOptions: { reducedMotion } });

    test('three taps on the waste 300 ms apart play three cards', async ({ player }) => {
      await player.deal('medium 52 d');
      const waste = await player.spot('waste');
      for (const pause of [600, 290, 290]) await player.tapAt(waste, pause);
      expect(await actionsOf(player)).toHaveLength(4);
    });

    test('a triple click plays one card, and the next card shows each repeat', async ({ player, page }) => {
      await player.deal('medium 186');
      await watchDimming(page);
      const reserve = await player.spot('reserve');
      const start = player.time;
      const click = async (after) => {
        const mouse = { ...reserve, button: 'left', clickCount: 1, timestamp: (start + after) / 1000 };
        for (const type of ['mousePressed', 'mouseReleased'])
          await player.send('Input.dispatchMouseEvent', { type, ...mouse });
      };
      for (const after of [0, 200, 400]) await click(after);
      const { actions, position } = await player.gameOnTable();
      expect(actions).toHaveLength(1);
      expect(await page.evaluate(() => window.dimmed)).toEqual(Array(2).fill(position.reserve.at(-1)));
      await click(700);
      expect(await actionsOf(player)).toHaveLength(2);
    });

    test('a hint that comes in the middle of a drag leaves the card with the finger', async ({
      player,
      page,
    }) => {
      await page.addInitScript(() => {
        const { postMessage } = Worker.prototype;
        const lifted = new Promise((resolve) => (window.letSolverThink = resolve));
        Worker.prototype.postMessage = function (message) {
          if (message.question?.kind === 'solve') lifted.then(() => postMessage.call(this, message));
          else postMessage.call(this, message);
        };
      });
      await player.deal('rainbow 617');
      await player.press('Hint', 'More', 'All-seeing hint');
      const queen = await player.spot('QC');
      await player.carry(queen, { x: queen.x, y: queen.y + 40 });
      await page.evaluate(() => window.letSolverThink());
      await expect(player.notice).toContainText('every card known');
      await expect(held(page)).toHaveCount(1);
      await player.touch('touchMove', [await player.spot('KH')]);
      await player.touch('touchEnd', []);
      await expect.poll(async () => (await actionsOf(player)).join()).toMatch(/^QC\d$/);
    });
  });

test('a card stays under the finger when the window lays the table out again', async ({ player, page }) => {
  await player.deal('medium 1');
  const two = await player.spot('2S');
  const finger = { x: two.x - 30, y: two.y + 60 };
  await player.carry(two, finger);
  const { width } = await held(page).boundingBox();
  await page.setViewportSize({ width: 390, height: 560 });
  await expect.poll(async () => (await held(page).boundingBox()).width).toBeLessThan(width);
  const { x, y } = await held(page).boundingBox();
  expect(Math.hypot(x + 14 - finger.x, y + 5 - finger.y)).toBeLessThan(8);
  await player.touch('touchMove', [await player.spot('3H')]);
  await player.touch('touchEnd', []);
  await expect.poll(() => actionsOf(player)).toEqual(['2S2']);
});

test('steady tapping on Hard is told once that the pass has ended, and goes on', async ({ player }) => {
  await player.deal('hard 1');
  const stock = await player.spot('stock');
  for (let tap = 0; tap < 13; tap++) await player.tapAt(stock, 300);
  await expect(player.notice).toContainText('Turn again');
  await player.tapAt(stock, 300);
  await expect(player.button('Stock 34 cards, 1 pass left')).toBeVisible();
});

for (const place of ['KH', 'stock'])
  test(`a finger that rests on ${place} costs no tap, and plays nothing when it lifts`, async ({
    player,
  }) => {
    await player.deal('medium 1');
    const resting = { ...(await player.spot(place)), id: 0 };
    await player.touch('touchStart', [resting], 600);
    for (const card of ['2S', 'AD']) {
      const tapping = { ...(await player.spot(card)), id: 1 };
      await player.touch('touchStart', [resting, tapping], 400);
      await player.touch('touchEnd', [tapping]);
    }
    await player.touch('touchEnd', []);
    expect(await actionsOf(player)).toEqual(['2S2', 'AD2']);
  });

test('a pinch plays nothing even if its first finger has rested', async ({ player }) => {
  await player.deal('medium 1');
  const [king, two, three] = await Promise.all(['KH', '2S', '3H'].map((card) => player.spot(card)));
  const fingers = (...points) => points.map((point, id) => ({ ...point, id }));
  await player.touch('touchStart', fingers(king), 600);
  await player.touch('touchStart', fingers(king, two), 400);
  await player.touch('touchMove', fingers({ x: king.x + 30, y: king.y }, three));
  await player.touch('touchEnd', []);
  expect(await actionsOf(player)).toEqual([]);
});

test('a triple tap presses nothing that the first tap brought under the finger', async ({ player }) => {
  await player.deal('medium 1 d');
  const { x, y, width, height } = await player.button('Menu').boundingBox();
  const menu = { x: x + width / 2, y: y + height / 2 - 12 };
  await player.tapAt(menu);
  await expect(player.sheet).toContainText('Settings');
  const heading = player.sheet.getByRole('heading', { level: 2 });
  for (const pause of [190, 190]) await player.tapAt(menu, pause);
  await expect(heading).toHaveText('Canfield');
  await player.tapAt(menu);
  await expect(heading).not.toHaveText('Canfield');
});

test('Where to? has one row for the spaces, and does not ask when that is all', async ({ player, page }) => {
  await player.deal('superior 1 2S2 AD2 KS2');
  await page.locator('foundation-pile:has([card=QC]) button').press('Enter');
  await expect(player.sheet.locator('.row')).toHaveText([/king of hearts/, /space/]);
  await player.press('Close');
  await page.keyboard.press('r');
  expect((await actionsOf(player)).at(-1)).toBe('5S3');
});

test('a held key acts once', async ({ player, page }) => {
  await player.deal('medium 261');
  await player.button(/^Reserve/).focus();
  await hold(page, 'Enter');
  expect(await actionsOf(player)).toHaveLength(1);
  for (const key of 'ddd') await hold(page, key);
  await page.keyboard.down('Control');
  await hold(page, 'z');
  await page.keyboard.up('Control');
  expect((await actionsOf(player)).slice(1)).toEqual(['d', 'd', 'd', 'u']);

  await player.press('Menu', 'Settings');
  await hold(page, 'Escape');
  await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText('Canfield');
  await page.keyboard.press('Escape');

  await player.button(/^Stock/).focus();
  await page.keyboard.press('n');
  await player.sheet.getByRole('button', { name: 'New deal' }).focus();
  await page.keyboard.down('Enter');
  await expect.poll(async () => (await player.gameOnTable()).deal).not.toBe(261);
  const { deal } = await player.gameOnTable();
  await hold(page, 'Enter');
  expect((await player.gameOnTable()).record).toMatchObject({ deal, actions: [] });
});

test('a screen reader can read every pile at each step of a watched game, and none plays', async ({
  player,
  page,
}) => {
  const heard = async () => {
    const { nodes } = await player.send('Accessibility.getFullAXTree');
    return nodes
      .filter(({ ignored, role }) => !ignored && role.value === 'button')
      .map(({ name }) => name.value)
      .filter((name) => /^(Stock|Waste|Reserve|Pile \d|.*foundation)/i.test(name));
  };
  const moves = ['8Cf', '7D1', 'd'];
  const inPlay = [];
  await player.deal('medium 208');
  for (const move of moves) {
    await player.play([move]);
    await player.expectShows();
    inPlay.push(await heard());
  }
  await player.play(['e']);
  await player.expectSaved();
  await player.open('#watch=medium,208,8Cf,7D1,d,d,d,d,e');
  await expect(player.button('Pause')).toBeVisible();
  for (let step = 0; step < 7; step++) await page.keyboard.press('ArrowLeft');
  for (const piles of inPlay) {
    await page.keyboard.press('ArrowRight');
    expect(piles).toHaveLength(11);
    await expect.poll(heard).toEqual(piles);
  }
  await player.tapAt(await player.spot('stock'));
  await player.button(/^Stock/).press('Enter');
  expect(await heard()).toEqual(inPlay.at(-1));
  await expect(player.notice).toHaveText('');
  expect(await actionsOf(player)).toEqual([...moves, 'e']);
});

for (const [how, share] of [
  ['is closed', () => (navigator.share = () => Promise.reject(new DOMException('Closed', 'AbortError')))],
  ['never answers', () => (navigator.share = () => new Promise(() => {}))],
])
  test(`a link can be copied after a share dialog that ${how}`, async ({ player, page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.addInitScript(share);
    await player.deal('medium 617');
    await player.press('Menu', 'Friends', 'Share', 'Share this deal', /^Copy$/);
    await expect(player.sheet.getByRole('status')).toHaveText('Copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('deal=617');
  });

test.describe('no press of Back is spent on nothing', () => {
  /** Once the app has taken out its spare entries, one press leaves it. */
  async function expectBackLeaves(page) {
    await page.waitForFunction(() => history.state === null);
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  }

  test('after reloads with the menu open', async ({ player, page }) => {
    await player.deal('medium 1 d');
    for (let reloads = 0; reloads < 3; reloads++) {
      await player.press('Menu');
      await expect(player.sheet).toBeVisible();
      await player.reload();
    }
    await player.press('Menu');
    await page.goBack();
    await expect(player.sheet).toBeHidden();
    await player.press('Menu');
    await player.reload();
    await expectBackLeaves(page);
  });

  test('after Forward', async ({ player, page }) => {
    await player.deal('medium 1 d');
    await player.press('Menu');
    await page.goBack();
    await page.goForward();
    await expectBackLeaves(page);
  });

  test('after links that were followed in the open page', async ({ player, page }) => {
    await player.deal('medium 1 d');
    await player.press('Menu');
    await player.open('#watch=medium,208,8Cf,7D1,d,d,d,d,e');
    await expect(page.locator('review-bar')).toBeVisible();
    await page.goBack();
    await expect(player.button('Menu')).toBeVisible();
    await page.waitForFunction(() => history.state === null);
    await player.open('#deal=5');
    await expect.poll(async () => (await player.gameOnTable()).deal).toBe(5);
    await expectBackLeaves(page);
  });
});
