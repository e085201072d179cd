import { expect, test } from './support/fixtures.js';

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
  await expect(player.button(/^Rule set/)).toContainText('Easy');
  await player.press('New deal');
  await expect(page.locator('status-bar')).toContainText('Easy');
  await expect
    .poll(() => player.stored('playing'))
    .toMatchObject([{ record: expect.stringMatching(/^easy/) }]);
});
