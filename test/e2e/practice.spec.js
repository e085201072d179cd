import { PLANTED, replay, TO_REVIEW } from '../support/games.js';
import { expect, test } from './support/fixtures.js';

const TASK = 'Find something better than the 6 of spades to its foundation.';

/** Opens the review of a game at its dead end, which goes to its one mistake. */
async function reviewPlanted(player) {
  const [rules, deal, ...actions] = `${PLANTED.before} ${PLANTED.mistake} ${PLANTED.after}`.split(' ');
  await player.deal(`${rules} ${deal}`);
  await player.skip(actions);
  await player.press(player.anyButton(TO_REVIEW));
  await expect(player.page.getByRole('status')).toContainText('Mistake');
}

test('a puzzle keeps its answer back, states its task at once, and outlasts a reload', async ({
  player,
  page,
}) => {
  await reviewPlanted(player);
  await expect(page.getByRole('status')).toHaveText(
    /to its foundation\. Can you find something better\?\s*$/,
  );
  await expect(page.locator('card-table .kept')).toHaveCount(0);
  await player.press('Try it again');
  await player.drawn();
  expect(await player.notice.locator('p').textContent()).toContain(TASK);

  player.game = replay(PLANTED.before);
  await player.expectSaved();
  await player.reload();
  await expect(player.notice).toContainText(TASK);
  await player.play([PLANTED.mistake]);
  await player.expectSaved();
  await player.reload();
  await expect(player.notice).toContainText('That lets the chance fall');

  await player.press('Try again');
  await player.tapAt(await player.spot('stock'));
  await player.press('Show me', 'Turn to it');
  await expect(player.notice).toContainText('king of hearts');
  await player.settled();
  await player.tapAt(await player.spot('KH'));
  await player.press('Back to the review');
  await expect(page.getByRole('status')).toContainText(/Mistake.*king of hearts/s);
});

test('a mistake leads to its lesson, and the review waits under it', async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await reviewPlanted(player);
  await player.press('Show answer');
  const link = page.getByRole('link', { name: 'Lesson: Keep the threes in step.' });
  for (const leave of [() => page.evaluate(() => history.back()), () => player.press('Close')]) {
    await player.press(link);
    await expect(page.getByRole('heading', { name: 'Keep the threes in step' })).toBeVisible();
    await leave();
    await expect(link).toBeVisible();
    await player.expectShows(replay(PLANTED.before));
  }
});

test('only the latest try is left among the games in progress', async ({ player, page }) => {
  await reviewPlanted(player);
  const tries = async () => (await player.stored('playing')).map(({ record }) => record);
  await player.press('Try it again');
  await expect.poll(tries).toEqual([PLANTED.before]);
  await player.reload();
  for (const [way, record] of [
    [['Next move', 'Try from here'], `${PLANTED.before} ${PLANTED.mistake}`],
    [['Try it again'], PLANTED.before],
  ]) {
    await player.press('Menu', 'Statistics', /^Ended with/);
    await expect(page.getByRole('status')).toContainText('Mistake');
    await player.press(...way);
    await expect.poll(tries).toEqual([record]);
  }
});

test('trying an old game leaves the rule set of the next deal alone', async ({ player, page }) => {
  await player.deal('superior 1 d e');
  await player.expectSaved();
  await player.deal('easy 2');
  await page.evaluate(() => (location.hash = 'watch=superior,1,d,e'));
  await player.press('Try from here');
  await expect(page.locator('status-bar')).toContainText('Practice');
  await player.tapAt(await player.spot('stock'));
  await player.reload();
  await player.press('New');
  await expect(player.button(/^Change game/)).toContainText('Easy');
  await player.press('New deal');
  await expect(page.locator('status-bar')).toContainText('Easy');
  await expect
    .poll(() => player.stored('playing'))
    .toMatchObject([{ record: expect.stringMatching(/^easy/) }]);
});
