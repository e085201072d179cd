import { playDaily, post, rowsOf } from '../e2e/support/daily.js';
import { expect, test } from '../e2e/support/fixtures.js';
import { Player } from '../e2e/support/player.js';
import { buildApp, hostFiles } from '../support/servers.js';

test('build settings point a file host’s app at a leaderboard and a place for feedback', async ({
  page,
  server,
}) => {
  const host = await hostFiles(
    buildApp({ CANFIELD_LEADERBOARD: server.url, CANFIELD_FEEDBACK: 'https://example.org/ideas' }),
  );
  const player = await new Player(page, host.url).open();
  await playDaily(player, ['d', 'e']);
  await post(player, 'Far');
  await expect.poll(() => rowsOf(player)).toEqual(['1|Far|5']);
  await player.press('Close', 'Menu', 'Settings', 'About');
  await expect(player.sheet.getByRole('link')).toHaveAttribute('href', 'https://example.org/ideas');
  host.stop();
});
