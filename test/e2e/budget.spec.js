import { firstBytes, precachedBytes } from '../../bench/bytes.ts';
import { expect, test } from './support/fixtures.js';
import { Player } from './support/player.js';

test('66 kB gzipped puts cards on the table, and 500 kB is all that is precached', async ({ page, host }) => {
  const read = host.read;
  const first = firstBytes('dist/app');
  host.read = (name) => read(first.files.includes(name) ? name : 'withheld');
  await page.goto(`${host.url}?rules=medium&deal=1`);
  const player = new Player(page, host.url);
  await expect(player.notice).toContainText('You can play on');
  await player.tapAt(await player.spot('2S'));
  await expect(player.button('Pile 2, 2 cards: 2 of spades, on 3 of hearts')).toBeVisible();
  expect(first.bytes).toBeLessThanOrEqual(66_000);
  expect(precachedBytes('dist/app').bytes).toBeLessThanOrEqual(500_000);
});
