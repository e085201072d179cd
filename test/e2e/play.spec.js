import { LONG_PILE, replay } from '../support/games.js';
import { expect, test } from './support/fixtures.js';

test('a game is finished by taps and drags', ({ player }) => player.win('medium 4', 20));

test('empty foundations show the base rank after a reload', async ({ player, page }) => {
  await player.deal('medium 27');
  await player.expectSaved();
  await player.reload();
  await expect(player.button(/foundation, empty, starts from the 7/)).toHaveCount(3);
  await expect(page.locator('foundation-pile[base="7"]')).toHaveCount(4);
});

test('an illegal move is refused by tap, double tap, drag and key', async ({ player, page }) => {
  await player.deal('medium 1');
  const king = await player.spot('KH');
  await player.tapAt(king);
  await player.tapAt(king, 80);
  await expect(player.notice).toContainText('The king of hearts has nowhere to go');
  await player.drag(king, await player.spot('3H'));
  await expect(player.notice).toContainText('Only a black 2 goes on the 3 of hearts');
  await page.keyboard.press('1');
  await expect(player.notice).toContainText('nowhere to go');
  await player.play(['d']);
  await player.expectSaved();
});

test('part of a pile is refused with the reason', async ({ player }) => {
  await player.deal('medium 1 2S2 AD2');
  await player.drag(await player.spot('2S'), await player.spot('KH'));
  await expect(player.notice).toContainText('Only the top card or the whole pile moves');
});

test('a tap with 3 to 8 px of drift is a tap, by finger or mouse', async ({ player, page }) => {
  await player.deal('medium 1');
  const two = await player.spot('2S');
  await player.drag(two, { x: two.x + 8, y: two.y });
  const ace = await player.spot('AD');
  await page.mouse.move(ace.x, ace.y + 60);
  await page.mouse.down();
  await page.mouse.move(ace.x + 6, ace.y + 63);
  await page.mouse.up();
  await player.expectShows(replay('medium 1 2S2 AD2'));
});

test('a card grabbed by its corner does not jump, lights its piles, and counts when dropped half over one', async ({
  player,
  page,
}) => {
  await player.deal('medium 1');
  const card = page.locator('playing-card[card="2S"]');
  const [box, target] = [
    await card.boundingBox(),
    await page.locator('playing-card[card="3H"]').boundingBox(),
  ];
  const corner = { x: box.x + box.width - 4, y: box.y + box.height - 4 };
  const dx = target.x + target.width / 2 - box.x;
  await player.carry(corner, { x: corner.x + dx, y: corner.y + 20 });
  await expect.poll(async () => Math.round((await card.boundingBox()).x - box.x - dx)).toBe(0);
  await expect(page.locator('.lit rect')).toHaveCount(1);
  await player.touch('touchEnd', []);
  await player.expectShows(replay('medium 1 2S2'));
});

test('a pen drags too', async ({ player }) => {
  await player.deal('medium 1');
  const [from, to] = [await player.spot('2S'), await player.spot('3H')];
  for (const [type, at] of [
    ['mousePressed', from],
    ['mouseMoved', to],
    ['mouseReleased', to],
  ]) {
    await player.send('Input.dispatchMouseEvent', {
      type,
      ...at,
      button: 'left',
      pointerType: 'pen',
      clickCount: 1,
    });
  }
  await player.expectShows(replay('medium 1 2S2'));
});

test('a drag that is cancelled, by any means, changes nothing', async ({ player, page }) => {
  await player.deal('medium 1');
  const [from, to] = [await player.spot('2S'), await player.spot('3H')];
  for (const cancel of [
    () => player.touch('touchCancel', []),
    () => page.keyboard.press('Escape').then(() => player.touch('touchEnd', [])),
    () =>
      player
        .touch('touchStart', [
          { ...to, id: 0 },
          { x: 200, y: 500, id: 1 },
        ])
        .then(() => player.touch('touchEnd', [])),
  ]) {
    await player.carry(from, to);
    await expect(page.locator('playing-card[held]')).toHaveCount(1);
    await cancel();
    await expect(page.locator('playing-card[held]')).toHaveCount(0);
  }
  await player.play(['d']);
  await player.expectSaved();
});

test('a double tap never plays the card beneath, but every quick tap on the stock counts', async ({
  player,
}) => {
  await player.deal('medium 67');
  const [reserve, stock] = [await player.spot('reserve'), await player.spot('stock')];
  await player.tapAt(reserve);
  await player.tapAt(reserve, 100);
  for (let tap = 0; tap < 14; tap++) await player.tapAt(stock, 60);
  await player.expectSaved(replay(`medium 67 QHf${' d'.repeat(14)}`));
});

test('a hurried tap never spends a limited pass, and Hard has no undo', async ({ player }) => {
  await player.deal('hard 1');
  const stock = await player.spot('stock');
  for (let tap = 0; tap < 20; tap++) await player.tapAt(stock, 100);
  await expect(player.button('Stock empty, turn the waste over, 2 passes left')).toBeVisible();
  await player.tapAt(stock);
  await expect(player.button('Stock 34 cards, 1 pass left')).toBeVisible();
  await expect(player.button('Undo')).toBeDisabled();
});

test('New deal banks a game, drops one with no action, and takes more than a slip of the thumb', async ({
  player,
  page,
}) => {
  await player.deal('medium 1 d');
  await player.press('New');
  const { x, y, width } = await player.sheet.getByRole('button', { name: 'New deal' }).boundingBox();
  await page.goBack();
  // The worst case: New deal comes up under a finger that is still tapping.
  await player.tapAt({ x: x + width / 2, y: y + 20 });
  await page.keyboard.press('n');
  await expect(player.sheet).toBeVisible();
  await player.tapAt({ x: x + width / 2, y: y + 20 }, 100);
  await player.press('Close');
  await player.expectShows();
  await player.press('New', 'New deal', 'New', 'New deal');
  await expect.poll(() => player.stored('summaries')).toMatchObject([[{ score: 5 }]]);
  await expect.poll(() => player.records()).toEqual(['medium 1 d e', expect.stringMatching(/^medium \d+$/)]);
});

test('winning, replaying the deal and winning again is two games played and two won', async ({ player }) => {
  await player.deal('storehouse 95');
  await player.play(await player.skipToEnd(2));
  await player.press('Details', 'Play these cards again');
  player.game = replay('storehouse 95');
  await player.play(await player.skipToEnd(2));
  await player.press('Close', 'Menu', 'Statistics');
  await expect(player.sheet.locator('.figures')).toContainText(/Played\s*2\s*Won\s*2/s);
  await player.press(player.sheet.getByRole('button', { name: 'Won with 500' }).first());
  await expect(player.button('Close review')).toBeVisible();
  await player.page.goBack();
  await expect(player.sheet.getByRole('button', { name: 'Won with 500' })).toHaveCount(2);
});

test('safe cards go home by themselves when asked, as part of the move, and not after an undo', async ({
  player,
}) => {
  await player.deal('storehouse 1');
  await player.press('Menu', 'Settings', 'Send safe cards home', 'Close');
  await player.tapAt(await player.spot('stock'));
  await player.expectShows(replay('storehouse 1 d 3Ha'));
  await player.press('Undo');
  await player.expectSaved(replay('storehouse 1 d 3Ha u'));
  await player.expectShows();
  await player.press('Redo');
  await player.expectSaved(replay('storehouse 1 d 3Ha u d 3Ha'));
  expect(await player.stored('playing')).toMatchObject([{ assisted: false }]);
});

test('a card just taken from its foundation is not sent back', async ({ player }) => {
  await player.deal('superior 1');
  await player.press('Menu', 'Settings', 'Send safe cards home', 'Close');
  await player.play(['QC1', 'd']);
  await player.expectSaved();
});

test('each tip comes once', async ({ player }) => {
  await player.deal('medium 1');
  await expect(player.notice).toContainText('each foundation starts from a queen');
  await player.press('Dismiss');
  await expect.poll(() => player.stored('meta')).toContainEqual(expect.objectContaining({ tipBase: true }));
  await player.reload();
  await player.play(['2S2']);
  await expect(player.notice).toContainText('The reserve is the pile to clear');
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [667, 375],
  [568, 320],
  [1440, 900],
]) {
  test(`the longest pile and the open reserve fit the safe area at ${width}×${height}`, async ({
    player,
    page,
  }) => {
    const insets =
      width < height
        ? { top: 24, bottom: 16, left: 0, right: 0 }
        : { top: 0, bottom: 8, left: 30, right: 30 };
    await page.setViewportSize({ width, height });
    await player.send('Emulation.setSafeAreaInsetsOverride', { insets });
    for (const record of [LONG_PILE, 'superior 1 d']) {
      const [rules, deal, ...actions] = record.split(' ');
      await player.deal(`${rules} ${deal}`);
      await player.skip(actions);
      await player.expectShows();
      await player.landed();
      const boxes = await page
        .locator('playing-card, tool-bar button, status-bar button')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      expect(
        boxes.filter(
          (box) =>
            box.left < insets.left ||
            box.top < insets.top ||
            box.right > width - insets.right ||
            box.bottom > height - insets.bottom,
        ),
      ).toEqual([]);
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, height]);
    }
  });
}
