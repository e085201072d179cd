import { replay } from '../support/games.js';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';
import { winByHints } from './support/ways-to-win.js';

/** Deal 72 can be won until the seven of spades is played. */
const BEFORE_SLIP = 'medium 72 9Df TDf d 9Sf d d';

test.use({ serviceWorkers: 'allow' });

test('a game is finished by following hints alone, offline', async ({ page, host }) => {
  const player = await new Player(page, host.url).open();
  await player.readyOffline();
  host.stop();
  await player.deal('medium 4');
  await player.skipToEnd(10);
  await winByHints(player);
});

test('the review finds the very move that lost a winnable game, and goes back to before it', async ({
  player,
  page,
}) => {
  await player.deal(`${BEFORE_SLIP} 7S4 d d e`);
  await player.press('Review');
  await expect(page.getByRole('status')).toContainText(
    /Move 7 lost the game: 7 of spades to pile 4\. The move that kept the win: .*cards were still unseen/,
  );
  await expect(page.locator('card-table').locator('.lost, .kept')).toHaveCount(2);
  await player.press('Next move');
  await expect(page.getByRole('status')).toContainText('No longer winnable');
  await player.press('Watch a win');
  await page.getByRole('slider').press('End');
  await expect(page.getByRole('status')).toContainText('All 52 cards are home');
  await player.press('Back to the game', 'Try from here');
  await player.expectShows(replay(BEFORE_SLIP));
  await player.press('Menu', 'Can I still win?');
  await expect(player.notice).toContainText('Yes');
  await expect
    .poll(() => player.stored('playing'))
    .toMatchObject([{ origin: 'practice', record: BEFORE_SLIP }]);
});

test('a lost game goes back to its last winnable position in one tap, at the cost of each undo', async ({
  player,
}) => {
  await player.deal(`${BEFORE_SLIP} 7S4 d d`);
  await player.press('Menu', 'Can I still win?', 'Go back (−15)');
  await player.expectShows(replay(BEFORE_SLIP));
  await expect
    .poll(() => player.stored('playing'))
    .toMatchObject([{ assisted: true, record: `${BEFORE_SLIP} 7S4 d d u u u` }]);
});

test('the verdict can be always on', async ({ player, page }) => {
  await player.deal(BEFORE_SLIP);
  await player.press('Menu', 'Settings', 'Always show if I can win', 'Close');
  await expect(page.locator('status-bar')).toContainText('Winnable');
  await player.play(['7S4']);
  await expect(page.locator('status-bar')).toContainText('Not winnable');
});

test('a Hard game has no way back, and its review says that it was lost from the start', async ({
  player,
  page,
}) => {
  await player.deal('hard 3 d');
  await player.press('Menu', 'Can I still win?');
  await expect(player.notice).toHaveText(/^\s*No, this game can no longer be won\.\s*$/);
  await player.press('New', 'End game', 'Review');
  await expect(page.getByRole('status')).toContainText('could not be won from the start');
});

test('No more moves appears by itself, and is not assistance', async ({ player }) => {
  await player.deal('medium 156');
  await expect(player.notice).not.toContainText('No more moves');
  await player.play(['7Cf']);
  await expect(player.notice).toContainText(/No more moves.*Bank 10.*Undo.*New deal/s);
  await player.press('Bank 10');
  await expect.poll(() => player.stored('finished')).toMatchObject([{ assisted: false }]);
});
