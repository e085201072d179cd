import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { followHints, winByHints } from './support/ways-to-win.js';

const TO_OWN_RULES = ['New', 'Change game', 'More games', 'Your own rules'];
const choose = (player, label, words) => player.sheet.getByLabel(label).selectOption({ label: words });
const topBar = (player) => player.page.locator('status-bar');

async function expectDealt(player, name, origin) {
  await expect(topBar(player)).toContainText(name);
  await expect
    .poll(() => player.page.locator('canfield-app').evaluate(({ play }) => play.table.live.details.origin))
    .toMatch(origin);
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a mix is made, won by hints with a restart offline on the way, and opened by its link elsewhere', async ({
    page,
    context,
    browser,
    host,
    server,
  }) => {
    test.slow();
    const NAME = 'Canfield (turn one, build in any suit, open reserve)';
    // The search starts from a deal that is drawn at random.
    await context.addInitScript(() => {
      const random = crypto.getRandomValues.bind(crypto);
      crypto.getRandomValues = (values) => (values instanceof Uint32Array ? values : random(values));
    });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const player = await new Player(page, host.url).deal('medium 1');
    await player.readyOffline();
    await player.press(...TO_OWN_RULES);
    await choose(player, 'Start from', 'Rainbow');
    await choose(player, 'Times through the stock', 'Any number of passes');
    await player.press('Open reserve');
    await expect(player.sheet).toContainText(/Of 100 deals tried, .* can be won/);
    await player.press('Play these rules');
    await expectDealt(player, 'House rules', /gentle/);
    await expect(page.locator('reserve-pile playing-card[card]')).toHaveCount(13);
    const start = await player.seen();

    await followHints(player, 5);
    await player.expectSaved(await player.gameOnTable());
    const left = await player.seen();
    host.stop();
    await player.reload();
    await expect.poll(() => player.seen()).toEqual(left);
    await winByHints(player);
    await expect(player.sheet).toContainText(NAME);

    await player.press('Close', 'Menu', 'Statistics');
    await expect(player.sheet.getByRole('option', { selected: true })).toHaveText(NAME);
    await expect(player.sheet).toContainText('Won with 500 points');
    await player.press('Back', 'Friends', 'Share', 'Share this deal');
    await expect(player.sheet).toContainText('Copied');
    const [title, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect(title).toContain(NAME);

    const friend = new Player(await browser.newPage({ hasTouch: true }), server.url);
    await friend.open(new URL(link).search);
    await expect.poll(() => friend.seen()).toEqual(start);
    await friend.press('New', 'Change game', 'More games');
    await expect(friend.button(NAME)).toHaveAttribute('aria-current', 'true');
    await friend.page.context().close();
  });
});

test('switches that come to a named rule set are that rule set', async ({ player }) => {
  await player.deal('medium 1');
  await player.press(...TO_OWN_RULES, 'No undo');
  await choose(player, 'Times through the stock', '3 passes');
  await player.press('Play Hard');
  await expect(topBar(player)).toContainText('Hard');
  await player.press('New', 'Change game', 'More games', /^Demon/);
  await expectDealt(player, 'Demon', /gentle|moderate/);
});

test('a mix is remembered, with its game, its help and a challenge', async ({ player }) => {
  const NAME = 'Canfield (turn two, whole piles only)';
  await player.deal('medium.whole.turn2 1 d');
  await expect(player.page.locator('waste-pile playing-card[card]')).toHaveCount(2);
  await player.press('Menu', 'Learn', 'How to play');
  await expect(player.sheet).toContainText(/Only a whole pile moves.*turn two cards/s);
  await player.deal('easy 1');
  await player.press('New', 'Change game', 'More games', NAME, 'Carry on');
  await player.expectShows(await player.gameOnTable());
  expect((await player.gameOnTable()).record.actions).toEqual(['d']);
  await player.open('#challenge=medium.turn2.whole,2,d,e&by=Ada');
  await expect(player.sheet).toContainText(`${NAME}, deal 2`);
});

test('rules that cannot be won are called so, before and after the search', async ({ player }) => {
  await player.deal('medium 1');
  await player.press(...TO_OWN_RULES);
  await choose(player, 'Times through the stock', '1 pass');
  await choose(player, 'On the 4 piles', 'Build in suit');
  await expect(player.sheet).toContainText('Next to no deals can be won: 100 of 100 tried have no win.');
  await player.press('Play these rules');
  await expect(player.sheet).toContainText('Next to no deals can be won under these rules');
  await player.press('Play any deal');
  await expectDealt(player, 'House rules', /random/);
});

test('a search shows its progress, and skipping it keeps a random deal', async ({ player, page }) => {
  await page.route('**/assets/worker-*', () => {});
  await player.open('?rules=medium.turn2');
  await expect(player.sheet.getByRole('progressbar', { name: 'Deals tried: 0' })).toBeVisible();
  await player.press('Skip');
  await expectDealt(player, 'House rules', /random/);
  player.game = await player.gameOnTable();
  await expect.poll(() => player.stored('meta')).toHaveLength(2);
  await player.reload();
  await player.play(['d']);
  await player.expectSaved();
});

test('a reload during a search goes on with it, and ends with a graded deal', async ({ player, page }) => {
  await page.route('**/assets/worker-*', () => {});
  await player.open('?rules=medium.turn2');
  await expect(player.sheet.getByRole('progressbar', { name: 'Deals tried: 0' })).toBeVisible();
  await expect.poll(() => player.stored('playing')).toMatchObject([{ origin: 'random' }]);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await player.reload();
  await expect
    .poll(() => player.stored('playing'), { timeout: 60_000 })
    .toMatchObject([{ origin: 'gentle' }]);
});

test('a link with a bad word names it, and leaves the game alone', async ({ player }) => {
  await player.deal('medium 1 d');
  await player.expectSaved();
  await player.open('?rules=medium.turn1.turn2&deal=5');
  await expect(player.notice).toContainText('“turn1” and “turn2” clash');
  await player.expectShows();
});
