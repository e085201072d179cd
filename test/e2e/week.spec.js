// The week of dailies: its result, its trophy, and what older apps and servers make of its deals.
import { dailyDeal } from '../../src/daily/deals.ts';
import { TODAY } from '../support/clock.js';
import { replay } from '../support/games.js';
import { playDaily, post } from './support/daily.js';
import { expect, test } from './support/fixtures.js';
import { databaseFixture, importBackup, plant } from './support/storage.js';

/** What an older app dealt for today, where it made par with 55, and for the 12th, which it left unfinished. */
const FORMER = { today: 274155980, unfinished: 262051489 };

test('a result leads with what was achieved, the streak and the next deal’s grade', async ({ player }) => {
  await player.open('?daily=2027-01-11');
  player.game = replay(`medium ${dailyDeal('2027-01-11')}`);
  await expect(player.notice).toContainText('Par is a win on this Gentle deal.');
  await player.play(['d', 'e']);
  await expect(player.sheet.locator('.verdict')).toHaveText('Today’s deal is Moderate.');
  await player.press('Close');
  await playDaily(player, ['d', 'e']);
  await expect(player.sheet.getByRole('heading')).toHaveText('1 card home');
  await expect(player.sheet.locator('.verdict')).toHaveText(
    'Your streak is 1 day. Tomorrow’s deal is Moderate.',
  );
});

test('seven catch-ups at par earn the bronze trophy', async ({ player }) => {
  for (let day = 1; day <= 7; day++) {
    await player.open(`?daily=2027-01-0${day}`);
    player.game = replay(`medium ${dailyDeal(`2027-01-0${day}`)}`);
    await player.skip(await player.skipToEnd(1));
    await player.expectSaved();
  }
  await player.reload();
  await expect(player.sheet).toContainText(/You won.*Bronze trophy/s);
  await player.press('Leaderboard and streak', 'Calendar');
  await expect(player.sheet.locator('month-trophy')).toContainText(
    'Bronze trophy 7 more days at par for silver',
  );
});

const ARRIVALS = {
  database: async (player) => {
    await plant(player, databaseFixture('3-former-dailies'));
    await player.open();
    // The 11th was dealt and not begun, so it gives way to the date's deal.
    await player.expectShows(replay(`medium ${dailyDeal('2027-01-11')}`));
  },
  backup: async (player) => {
    await player.deal('medium 1');
    await importBackup(player, 'test/fixtures/backup-3-former-dailies.json');
    await expect.poll(() => player.stored('attempts')).toHaveLength(2);
    await player.reload();
  },
};

for (const [source, arrive] of Object.entries(ARRIVALS))
  test(`attempts at an older app’s deals open whole from its ${source}`, async ({ player }) => {
    await arrive(player);
    await player.press('Menu', 'Daily deal');
    await expect(player.sheet).toContainText(/Par\s*55.*Made par · Tough deal.*An older version/s);
    await player.sheet.getByRole('textbox').fill('Ada');
    await player.press('Post my score');
    await expect(player.sheet).toContainText('not accepted, as this board is for the new deal');
    await expect(player.button('Post my score')).toBeHidden();
    await player.press('Review');
    await expect(player.page.locator('review-bar')).toBeVisible();

    await player.open('?daily=2027-01-12');
    await player.expectShows(replay(`medium ${FORMER.unfinished} d`));
    await expect(player.button('Score 5 Par 25')).toBeVisible();
    await player.open(`?rules=medium&deal=${FORMER.today}`);
    await player.expectShows(replay(`medium ${FORMER.today}`));
  });

test('a score that an older server refuses says why, and can be posted again', async ({ player, page }) => {
  const json = { code: 'wrong-deal', error: `That record is not of the daily deal for ${TODAY}` };
  await page.route('**/api/scores', (route) => route.fulfill({ status: 422, json }), { times: 1 });
  await player.open();
  await playDaily(player, ['d', 'e']);
  await post(player, 'Ada');
  await expect(player.sheet).toContainText('the leaderboard has another deal for this date');
  await player.press('Post my score');
  await expect(player.sheet.locator('tbody tr')).toContainText('Ada (you)');
});
