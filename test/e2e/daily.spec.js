import { addDays } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import { TODAY } from '../support/clock.js';
import { replay, STUCK_DAILY } from '../support/games.js';
import { serve } from '../support/servers.js';
import { playDaily, post, rowsOf } from './support/daily.js';
import { expect, installClock, test } from './support/fixtures.js';
import { Player } from './support/player.js';

const DAILY = `medium ${dailyDeal(TODAY)}`;

test('three players in three time zones, one offline until later, all see the same board', async ({
  browser,
}) => {
  const server = await serve();
  const players = [];
  for (const [timezoneId, time] of [
    ['Pacific/Kiritimati', '00:30+14:00'],
    ['Asia/Kolkata', '12:00+05:30'],
    ['Pacific/Honolulu', '23:00-10:00'],
  ]) {
    const page = await (await browser.newContext({ timezoneId, serviceWorkers: 'allow' })).newPage();
    await installClock(page, `${TODAY}T${time}`);
    players.push(await new Player(page, server.url).open());
  }
  const [east, middle, west] = players;
  await playDaily(east, []);
  await east.play(await east.skipToEnd(1));
  await post(east, '<i>Ada</i> 🂡');
  await playDaily(middle, ['d', 'd', 'e']);
  await post(middle, 'बेला');
  await expect(middle.sheet).toContainText('You are number 2');

  await west.readyOffline();
  await west.page.context().setOffline(true);
  await playDaily(west, ['d', 'e']);
  await post(west, 'Cy');
  await expect(west.sheet).toContainText('will be sent');
  await expect.poll(() => west.stored('meta')).toContainEqual(expect.objectContaining({ name: 'Cy' }));
  await west.reload();
  await west.page.context().setOffline(false);
  await expect.poll(() => west.stored('attempts')).toMatchObject([{ post: { state: 'posted' } }]);

  for (const player of players) {
    await player.reload();
    await player.press('Leaderboard and streak');
    await expect.poll(() => rowsOf(player)).toEqual(['1|<i>Ada</i> 🂡|500', '2|Cy|5', '2|बेला|5']);
  }
  await server.stop();
  await east.page.clock.fastForward('02:00:00');
  await east.press('Back', 'Leaderboard and streak');
  await expect(east.sheet).toContainText(/cannot be reached\. Last seen 2 hours ago.*3 players/s);
});

test('nothing is sent until the player agrees; then they can rename and remove their entries', async ({
  page,
  server,
}) => {
  const sent = [];
  page.on(
    'request',
    (request) => (request.method() !== 'GET' || request.headers().authorization) && sent.push(request.url()),
  );
  const player = await new Player(page, server.url).open();
  await playDaily(player, ['d', 'e']);
  await post(player, ' \u202e ');
  await expect(player.sheet).toContainText('at least one visible character');
  expect(sent).toEqual([]);
  await player.sheet.getByRole('textbox').fill('Ada');
  await player.press('Post my score', 'Change my name');
  await expect.poll(() => rowsOf(player)).toEqual(['1|Ada|5']);
  await player.sheet.getByRole('textbox').fill('Bea');
  await player.press('Rename');
  await expect.poll(() => rowsOf(player)).toEqual(['1|Bea|5']);
  await player.press('Leave the leaderboard', /^Leave$/);
  await expect(player.sheet).toContainText('No scores yet');
});

test('a score outlasts server errors, and one refused for good says why', async ({ player, page }) => {
  await installClock(page, '2026-03-01T12:00Z');
  await player.open();
  await playDaily(player, ['d', 'e'], '2026-03-01');
  await page.route('**/api/scores', (route) => route.fulfill({ status: 502, body: 'Bad gateway' }), {
    times: 2,
  });
  await post(player, 'Late');
  await expect(player.sheet).toContainText(
    'Your score was not accepted. Scores for 1 Mar closed after 7 days',
    { timeout: 30_000 },
  );
  expect(await player.stored('attempts')).toMatchObject([
    { post: { state: 'refused', code: 'closed-date' } },
  ]);
});

test('until the attempt is over the coach is off and the number is kept back, however the deal was opened', async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const number = String(dailyDeal(TODAY));
  const copied = async () => (
    await expect(player.sheet).toContainText('Copied'),
    page.evaluate(() => navigator.clipboard.readText())
  );
  for (const rules of ['easy', 'medium']) {
    await player.deal(`${rules} ${number} d`);
    await expect(player.button('Hint')).toBeDisabled();
    await player.press('Menu', 'Can I still win?');
    await expect(player.notice).toContainText('The coach is off');
    await player.press('Menu', 'Friends', 'Share', 'Share the daily');
    const link = await copied();
    await player.press('Close', 'Menu', 'Settings', 'About', 'Copy a problem report');
    expect(
      [link, await copied(), page.url(), await page.locator('body').ariaSnapshot()].join(),
    ).not.toContain(number);
  }
  await player.press('Close', 'New', 'New deal', 'Daily');
  await player.expectShows();
  await player.press('New', 'Restart');
  await expect(player.button(/^Practice/)).toBeVisible();
  await expect(player.button('Hint')).toBeEnabled();
  await player.press('Daily', 'Share');
  expect(await copied()).toMatch(
    /^Canfield daily.*\n⬜{10}\n5 points · streak: 1 day\n\w+ deal, par \d+ · \d+ short of par\nhttp.*\?daily=[\d-]+$/u,
  );
});

test('at midnight the new daily is offered, and yesterday’s game stays yesterday’s', async ({
  player,
  page,
}) => {
  await installClock(page, '2026-03-01T23:50Z');
  await player.open();
  await playDaily(player, ['d'], '2026-03-01');
  await page.clock.fastForward('15:00');
  await expect(player.notice).toContainText('A new daily deal is ready');
  await player.play(['d', 'e']);
  await player.press('Close');
  await playDaily(player, ['d', 'e'], '2026-03-02');
  await player.press('Leaderboard and streak');
  await expect(player.sheet.locator('.figures')).toContainText(/Day streak\s*2/);
  await player.press('Calendar', 'Previous month', '28 February 2026, not played', 'Catch up');
  player.game = replay(`medium ${dailyDeal('2026-02-28')}`);
  await player.expectShows();
  await player.play(['d', 'e']);
  await expect
    .poll(async () => (await player.stored('attempts')).map(({ date, onTheDay }) => `${date} ${onTheDay}`))
    .toEqual(['2026-02-28 false', '2026-03-01 true', '2026-03-02 true']);
});

test('a clock or time zone that goes back a day keeps the streak, and gives no second attempt', async ({
  player,
  page,
}) => {
  await installClock(page, '2026-03-01T12:00Z');
  await player.open();
  await playDaily(player, ['d', 'e'], '2026-03-01');
  await page.clock.setSystemTime(new Date('2026-03-02T12:00Z'));
  await player.press('Close');
  await playDaily(player, ['d', 'e'], '2026-03-02');
  await page.clock.setSystemTime(new Date('2026-03-01T20:00Z'));
  await player.press('Close', 'Daily');
  await expect(player.sheet).toContainText(/1 Mar.*Your score\s*5\s*Par\s*100.*Day streak\s*2/s);
});

test('New deal on the notice of no more moves banks the daily, and the streak waits for an open attempt', async ({
  player,
  page,
}) => {
  const [first, second, third] = [0, 1, 2].map((days) => addDays(STUCK_DAILY.date, days));
  const figures = player.sheet.locator('.figures');
  await installClock(page, `${first}T12:00Z`);
  await player.open();
  await playDaily(player, STUCK_DAILY.actions, first);
  await player.press('New deal');
  await expect.poll(() => player.stored('attempts')).toMatchObject([{ status: 'ended' }]);
  await page.clock.setSystemTime(new Date(`${second}T12:00Z`));
  await playDaily(player, ['d'], second);
  await page.clock.setSystemTime(new Date(`${third}T12:00Z`));
  await player.press('Menu', 'Daily deal');
  await expect(figures).toContainText(/Day streak\s*1/);
  await player.press('Finish yesterday’s');
  await expect(player.sheet).toBeHidden();
  await player.play(['e']);
  await player.press('Leaderboard and streak');
  await expect(figures).toContainText(/Day streak\s*2/);
});

test('midnight closes neither a sheet nor a shared game, and the new daily follows them', async ({
  player,
  page,
}) => {
  await installClock(page, '2026-03-01T12:00Z');
  await player.open('?daily');
  await player.press('Menu', 'Settings');
  await page.clock.fastForward('24:00:00');
  await player.press('Sounds', 'Close');
  await player.expectShows(replay(`medium ${dailyDeal('2026-03-02')}`));
  await page.evaluate(() => (location.hash = 'watch=medium,1,2S2'));
  await expect(page.getByRole('status')).toContainText('The end');
  await page.clock.fastForward('24:00:00');
  await player.press('Previous move', 'Close review');
  await player.expectShows(replay(`medium ${dailyDeal('2026-03-03')}`));
});

test('a clock set to 2001 gives a message', async ({ player, page }) => {
  await installClock(page, '2001-01-01T12:00Z');
  await player.open();
  await player.press('Daily');
  await expect(player.notice).toContainText('This device’s clock says 2001-01-01');
  await player.press('Menu', 'Daily deal', 'Play today’s deal');
  await expect(player.sheet.getByRole('status')).toContainText('Check its date');
});

test('on a file host the daily works, and the board says that there is none', async ({ page, host }) => {
  const player = await new Player(page, host.url).open('?daily');
  player.game = replay(DAILY);
  await player.play(['d', 'e']);
  await player.press('Leaderboard and streak');
  await expect(player.sheet).toContainText(/Day streak\s*1.*has no leaderboard/s);
});
