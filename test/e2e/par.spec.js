// The daily's par, the adviser's score, the calendar, and a sheet that keeps still.
import { dailyDeal } from '../../src/daily/deals.ts';
import { TODAY } from '../support/clock.js';
import { replay, STUCK_DAILY } from '../support/games.js';
import { canfield, jsonLines } from '../support/servers.js';
import { playDaily, post } from './support/daily.js';
import { expect, installClock, test } from './support/fixtures.js';
import { Player } from './support/player.js';

/** Its par is 10, which its actions make. */
const { date: DAY, actions: MAKES_PAR } = STUCK_DAILY;
const DEAL = `medium ${dailyDeal(DAY)}`;

test('each way to a daily says what counts until the first move, and names a par only if there is one', async ({
  player,
  page,
}) => {
  await installClock(page, `${DAY}T12:00Z`);
  await player.deal(DEAL);
  await expect(player.notice).toHaveText(
    'Only your first attempt counts. Par is 10 points on this Tough deal.',
  );
  await player.open('?daily=2026-03-01');
  await expect(player.notice).toContainText(/Catching up is unranked, and only.*100 points on this Moderate/);
  await playDaily(player, ['d'], DAY);
  await expect(page.getByRole('region', { name: 'Message' }).getByText('first attempt')).toBeHidden();
  await expect(player.button('Score 5 Par 10')).toBeVisible();
  await page.clock.setSystemTime(new Date('2029-03-05T12:00Z'));
  await player.press('Daily');
  await expect(player.notice).toContainText('Par is a win on this Gentle deal.');
  await page.clock.setSystemTime(new Date('2999-01-01T12:00Z'));
  await page.clock.fastForward('24:00:00');
  await expect(player.notice).toHaveText('Only your first attempt counts.');
  await player.press('Daily');
  await expect(player.sheet).toContainText(/Par\s*–.*No par/s);
});

test('the result has the par and the command’s score for the adviser, which is worked out once', async ({
  player,
  page,
}) => {
  const [{ record }] = jsonLines(canfield(['autoplay'], DEAL).stdout);
  const adviser = player.sheet.getByRole('row', { name: 'Adviser’s score' }).getByRole('cell');
  const withoutWorker = () => page.route('**/assets/worker-*', (route) => route.abort());
  const pause = () => page.clock.fastForward(2000);
  await installClock(page, `${DAY}T12:00Z`);
  await withoutWorker();
  await player.deal(DEAL);
  await player.skip(MAKES_PAR.slice(0, -4));
  await player.play(['e']);
  await expect(player.sheet).toContainText(/You made par.*Par on this Tough deal\s*10/s);
  const box = await player.sheet.boundingBox();
  await pause();
  await expect(adviser).toHaveText('not known');
  expect(await player.sheet.boundingBox()).toEqual(box);

  await page.unrouteAll();
  await player.press('Close', 'Result');
  const { total } = replay(record).score;
  await expect(adviser).toHaveText(String(total));
  await expect.poll(() => player.stored('meta')).toContainEqual([[expect.stringContaining(DAY), total]]);
  await withoutWorker();
  await player.reload();
  await expect(adviser).toHaveText(String(total));
});

test('the calendar tells par made from a deal solved later, and tallies the month', async ({
  player,
  page,
}) => {
  await installClock(page, `${DAY}T12:00Z`);
  await player.deal(DEAL);
  await player.skip(MAKES_PAR);
  await player.press('New deal');
  await expect(player.notice).toContainText('Your daily result is 10 points. You made par.');
  await player.open('?daily=2026-05-07');
  player.game = replay(`medium ${dailyDeal('2026-05-07')}`);
  await player.play(['d', 'e']);
  await player.press('Details', 'Play these cards again');
  player.game = replay(`medium ${dailyDeal('2026-05-07')}`);
  await player.play(await player.skipToEnd(1));
  await expect(player.sheet).toContainText('practice, not counted');
  await expect(player.sheet).not.toContainText(/made par/i);
  await player.press('Close', 'Daily', 'Calendar');
  await expect(player.button('7 May 2026, played, 5 points, caught up, solved later')).toBeVisible();
  await expect(player.button('8 May 2026, made par, 10 points')).toBeVisible();
  await expect(player.sheet.locator('.figures')).toHaveText(
    /Played\s*2\s*Made par\s*1\s*Won\s*0\s*Solved later\s*1/,
  );
  await expect(player.sheet.locator('month-trophy')).toContainText('5 more days at par for bronze');
});

test('no control of the daily’s sheet moves when the board arrives, or when it has something to say', async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(['clipboard-write']);
  const player = await new Player(page, server.url).open();
  await playDaily(player, ['d', 'd', 'e']);
  await post(player, 'Ada');
  await expect(player.sheet.locator('tbody tr')).toHaveText(/Ada \(you\)\s*5\s*2\s*$/);
  const places = () =>
    player.sheet
      .getByRole('button')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const [players, viewport] of [
    [20, { width: 390, height: 844 }],
    [2, { width: 844, height: 390 }],
  ]) {
    await page.setViewportSize(viewport);
    let hold;
    const asked = new Promise((resolve) => (hold = resolve));
    await page.route('**/api/boards/*', hold, { times: 1 });
    await player.press('Back', 'Leaderboard and streak');
    const [route, before] = [await asked, await places()];
    const top = Array.from({ length: players }, (_, id) => ({
      id,
      rank: 1,
      name: 'Bea',
      score: 5,
      actions: 3,
      moves: 2,
      you: false,
    }));
    await route.fulfill({ json: { date: TODAY, players, top, around: [], hasGap: false, chart: [players] } });
    await expect(player.sheet.locator('tbody tr')).toHaveCount(players);
    await player.button('Share').dispatchEvent('click');
    await expect(player.sheet.getByRole('status')).toHaveText('Copied.');
    expect(await places()).toEqual(before);
  }
});
