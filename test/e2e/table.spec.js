import { NOON } from '../support/clock.js';
import { PLANTED, replay, withPileOf } from '../support/games.js';
import { expect, installClock, test } from './support/fixtures.js';
import { Player } from './support/player.js';

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const piles = (page) => boxesOf(page.locator('card-table [pile]'));

async function leastStrip(page) {
  const tops = (await boxesOf(page.locator('tableau-pile').first().locator('playing-card'))).map(
    ({ top }) => top,
  );
  return Math.min(...tops.slice(1).map((top, index) => top - tops[index]));
}

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test('a hint moves no pile and covers no card, beside a pile of 14', async ({ player, page }) => {
    await player.skipTo(withPileOf(14));
    const before = await piles(page);
    await player.press('Hint');
    await expect(player.button('More')).toBeVisible();
    const [message] = await boxesOf(player.notice);
    expect(await piles(page)).toEqual(before);
    expect(before.filter((pile) => meet(pile, message))).toEqual([]);
    await player.press('More');
    expect(await piles(page)).toEqual(before);
  });

  test('a long press opens a cramped pile out, and the next touch closes it and plays nothing', async ({
    player,
    page,
  }) => {
    await player.skipTo(withPileOf(22));
    await player.press('Menu', 'Settings', 'Large print', 'Close');
    const [stock, cramped] = [await player.spot('stock'), await leastStrip(page)];
    expect(cramped).toBeLessThan(10);
    await player.touch('touchStart', [await player.spot('tableau0')], 600);
    await expect.poll(() => leastStrip(page)).toBeGreaterThan(18);
    await player.touch('touchEnd', [], 500);
    await player.landed();
    expect(await leastStrip(page)).toBeGreaterThan(18);
    await expect(player.notice).not.toContainText('nowhere');
    await player.tapAt(stock);
    await expect.poll(() => leastStrip(page)).toBe(cramped);
    expect((await player.gameOnTable()).actions).toEqual(player.game.actions);
  });

  for (const locale of ['en', 'de', 'ar'])
    test(`the count of passes leaves the stock’s symbol clear, in ${locale} at 200% text`, async ({
      browser,
      server,
    }) => {
      const page = await browser.newPage({ locale, viewport: { width: 320, height: 568 } });
      await new Player(page, server.url).skipTo(`hard 1${' d'.repeat(12)}`);
      await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
      const [symbol, label] = await boxesOf(page.locator('stock-pile').locator('.place path, .passes'));
      expect(label.top).toBeGreaterThan(symbol.bottom);
    });
});

test('a slow tap on a pile that is not cramped still plays', async ({ player, page }) => {
  await installClock(page, NOON);
  await player.deal('medium 1');
  await player.touch('touchStart', [await player.spot('2S')], 600);
  await page.clock.runFor(500);
  await player.touch('touchEnd', [], 500);
  await player.expectShows(replay('medium 1 2S2'));
});

test('a hint lifts its card untinted, and flies a ghost to its place, or with reduced motion draws an arrow', async ({
  player,
  page,
}) => {
  await player.skipTo(PLANTED.needed);
  await player.press('Hint');
  await expect(page.locator('[lifted]')).toHaveAttribute('card', '5S');
  await expect(page.locator('.hint > rect')).toHaveCSS('fill', 'none');
  const [[message], [five]] = await Promise.all([player.notice, page.locator('[lifted]')].map(boxesOf));
  // It keeps out of the ghost's way, and so may stand up to half a card off.
  const reach = { ...message, bottom: message.bottom + (five.bottom - five.top) / 2 };
  expect([meet(message, five), meet(reach, five)]).toEqual([false, true]);
  const [six] = await boxesOf(page.locator('playing-card[card="6D"]'));
  const landing = await page.locator('ghost-move').evaluate((ghost) => {
    const [flight] = ghost.getAnimations();
    flight.currentTime = 0.55 * flight.effect.getTiming().duration;
    return ghost.shadowRoot.querySelector('[card="5S"]').getBoundingClientRect().toJSON();
  });
  expect([landing.left, meet(landing, six)]).toEqual([six.left, true]);
  await player.press('Dismiss');
  await expect(page.locator('[lifted], ghost-move')).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.press('Hint');
  await expect(page.locator('.hint .casing')).toHaveCount(1);
  await expect(page.locator('ghost-move')).toHaveCount(0);
});

for (const [width, height] of [
  [320, 568],
  [844, 390],
  [820, 1180],
  [1440, 900],
])
  test(`at ${width}×${height} the cards seen lie clear of the piles, and a tap turns to one`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await player.skipTo(PLANTED.before);
    await player.press('Menu', 'Cards seen');
    await expect(player.sheet).toBeHidden();
    const [dock] = await boxesOf(page.getByRole('region', { name: 'Cards seen' }));
    const [close] = await boxesOf(player.button('Hide the cards seen'));
    expect((await piles(page)).filter((pile) => meet(pile, dock))).toEqual([]);
    expect(close.top).toBeGreaterThanOrEqual(dock.top);
    await player.press(player.button(/^king of hearts, which can play/));
    await player.expectShows(replay(PLANTED.before + ' d'.repeat(11)));
    await expect(player.button(/^king of hearts, which can play/)).toHaveAttribute('aria-current', 'true');
    await player.press('Hide the cards seen');
    await expect(page.getByRole('region', { name: 'Cards seen' })).toHaveCount(0);
  });

test('a tap on a card seen asks before it uses up a pass', async ({ player }) => {
  await player.skipTo('hard 1 d d');
  await player.press('Menu', 'Cards seen', player.button(/^jack of spades; over/));
  await expect(player.notice).toContainText('This starts the next pass');
  await player.expectShows();
  await player.press('Turn to it');
  await expect(player.button('Stock 31 cards, 1 pass left')).toBeVisible();
});

test.describe('with a mouse', () => {
  test.use({ viewport: { width: 1440, height: 900 }, hasTouch: false });

  test('the words say click, and the cards under the pointer rise', async ({ player, page }) => {
    await player.open();
    await expect(player.notice).toContainText('Click the');
    await player.skipTo('medium 1 2S2 AD2');
    const cards = page.locator('tableau-pile').nth(1).locator('playing-card');
    const before = await boxesOf(cards);
    const { x, y } = await player.spot('2S');
    await page.mouse.move(x, y + 10);
    await expect
      .poll(async () => (await boxesOf(cards)).map(({ top }, index) => top < before[index].top))
      .toEqual([false, true, true]);
  });
});

test('the typeface and the weave load under the content policy', async ({ player, page }) => {
  const weave = page.waitForResponse(/weave/);
  await player.deal('medium 1');
  expect((await weave).ok()).toBe(true);
  await expect
    .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
    .toEqual(['loaded']);
});

test('the deck suits the screen, unless one is chosen', async ({ player, page }) => {
  const deck = () =>
    page
      .locator('tableau-pile playing-card')
      .first()
      .evaluate((card) => card.deck);
  await player.deal('medium 1');
  expect(await deck()).toBe('bold');
  await page.setViewportSize({ width: 820, height: 1180 });
  await expect.poll(deck).toBe('classic');
  await player.press('Menu', 'Settings');
  await player.sheet.getByRole('combobox', { name: 'Deck' }).selectOption('The bold deck');
  await expect.poll(deck).toBe('bold');
});

test('the typeface’s coming moves no pile, and so does not cut the first deal short', async ({
  player,
  page,
}) => {
  let send;
  const held = new Promise((resolve) => (send = resolve));
  await page.route('**/*.woff2', (route) => held.then(() => route.continue()));
  await page.goto(`${player.url}?rules=medium&deal=1`, { waitUntil: 'commit' });
  await player.ready();
  const before = await piles(page);
  send();
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  await player.drawn();
  expect(await piles(page)).toEqual(before);
});

test.describe('the cards seen, on the last pass', () => {
  test.use({ viewport: { width: 1440, height: 900 } });
  const LAST_PASS = `hard 1${' d'.repeat(26)}`;
  const third = (page) => page.locator('seen-dock [data-away="3"]');

  test('turn once for a double tap', async ({ player, page }) => {
    await player.skipTo(LAST_PASS);
    await page.keyboard.press('s');
    const { x, y } = await third(page).boundingBox();
    for (const pause of [600, 200]) {
      await player.tapAt({ x: x + 20, y: y + 20 }, pause);
      await player.settled();
    }
    expect((await player.gameOnTable()).actions).toHaveLength(29);
  });

  test('keep a keyboard’s focus when its button goes', async ({ player, page }) => {
    await player.skipTo(LAST_PASS);
    await page.keyboard.press('s');
    await third(page).press('Enter');
    await player.settled();
    await expect(page.locator('seen-dock [data-away="1"]')).toBeFocused();
  });
});
