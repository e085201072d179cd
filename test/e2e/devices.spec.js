// One player's leaderboard entries, across devices, backups and bad networks.
import { addDays } from '../../src/daily/dates.ts';
import { connect, query } from '../server/databases.js';
import { entry, post as postScore } from '../server/support.js';
import { TODAY } from '../support/clock.js';
import { playDaily, post, rowsOf } from './support/daily.js';
import { test as base, expect, installClock } from './support/fixtures.js';
import { Player } from './support/player.js';
import { eraseDevice, exportBackup, importBackup, importOwnBackup } from './support/storage.js';

const test = base.extend({
  board: ({ server }, use) =>
    use({
      ...server,
      rows: () => query(server.db, "SELECT name || ' ' || score FROM entries ORDER BY date"),
    }),
  /** Opens the app on a new phone. Given a date, it has a clock that can be moved, from noon on that date. */
  phone: ({ browser, board }, use) =>
    use(async (date) => {
      const page = await browser.newPage();
      if (date) await installClock(page, `${date}T12:00Z`);
      return new Player(page, board.url).open();
    }),
});

async function postedAs(name, player, actions = ['d', 'e'], date = TODAY) {
  await playDaily(player, actions, date);
  await post(player, name);
  await expect(player.sheet).toContainText(`${name} (you)`);
  return player;
}

test('after a removal, a backup puts nothing back until the player asks', async ({ phone, board }) => {
  const player = await postedAs('Ada', await phone());
  await player.press('Close');
  const backup = await exportBackup(player);
  await player.press(/^Back$/, /^Back$/, 'Daily deal', 'Leave the leaderboard', /^Leave$/);
  await expect(player.sheet).toContainText('You have left the leaderboard.');
  await player.press('Close');
  await importOwnBackup(player, backup);
  await expect(player.sheet).toContainText(
    /Imported.*had left the leaderboard, so none of its entries are there/,
  );
  await player.press(/^Back$/, /^Back$/, 'Daily deal');
  await expect(player.sheet).toContainText(/Your entries were removed.*Post my score.*No scores yet/s);
  await expect(player.button('Change my name')).toBeHidden();
  expect(await board.rows()).toEqual([]);
  await player.sheet.getByRole('textbox').fill('Bea');
  await player.press('Post my score');
  await expect.poll(board.rows).toEqual(['Bea 5']);
});

test('a merge makes one player, and a one-move attempt does not displace a posted one', async ({
  phone,
  board,
}) => {
  const yesterday = addDays(TODAY, -1);
  const one = await postedAs('Ada', await phone(yesterday), ['d', 'u', 'e'], yesterday);
  await one.page.clock.setSystemTime(new Date(`${TODAY}T01:00Z`));
  await one.press('Close');
  await playDaily(one, ['d']);
  const two = await postedAs('Bea', await phone());
  await two.press('Close');
  await importOwnBackup(one, await exportBackup(two));
  await expect(one.sheet).toContainText(
    'the backup’s 5 points now count in place of this device’s unfinished attempt',
  );
  await expect(one.sheet).toContainText('On the leaderboard you are Ada, with 2 scores.');
  expect(await board.rows()).toEqual(['Ada 0', 'Ada 5']);
  for (const player of [one, two]) {
    await player.press(/^Back$/, /^Back$/, 'Daily deal');
    await expect(player.sheet).toContainText(/Your score\s*5.*Ada \(you\)/s);
    await player.press('Previous day');
    await expect(player.sheet).toContainText(/Ada \(you\)\s*0/);
  }
  await one.press(/^Back$/, 'Statistics');
  await expect(one.sheet.locator('.figures')).toContainText(/Played\s*2/);
});

test('a proxy’s reply is no success, and a request under way shows as busy with nothing to cancel', async ({
  phone,
  board,
}) => {
  const player = await postedAs('Ada', await phone());
  let arrived;
  const nextRequest = () => new Promise((resolve) => (arrived = resolve));
  await player.page.route('**/api/player', (route) =>
    route.request().method() === 'GET' ? route.continue() : arrived(route),
  );
  await player.press('Leave the leaderboard');
  for (const reply of [
    { status: 403 },
    { status: 404 },
    { status: 200, contentType: 'text/html', body: '<h1>Sign in</h1>' },
  ]) {
    const [route] = await Promise.all([nextRequest(), player.press(/^Leave$/)]);
    await expect(player.sheet.getByRole('progressbar')).toBeVisible();
    await expect(player.button('Stay')).toBeHidden();
    await route.fulfill(reply);
    await expect(player.sheet.getByRole('status')).toContainText('may still be there');
  }
  await player.press('Stay', 'Change my name');
  const [route] = await Promise.all([nextRequest(), player.press('Rename')]);
  await expect(player.button('Renaming…')).toBeDisabled();
  await player.press('Close');
  await route.fulfill({ status: 403 });
  await expect(player.notice).toContainText('your name may not have changed');
  await player.page.unrouteAll();
  await player.press('Daily', 'Leave the leaderboard', /^Leave$/);
  await expect.poll(board.rows).toEqual([]);
});

test('a request does not wait behind a silent server', async ({ phone, board }) => {
  const player = await postedAs('Ada', await phone(TODAY));
  const requests = [];
  await player.page.route('**/api/player', (route) => void requests.push(route));
  // With the clock stopped, no request can time out.
  await player.page.clock.pauseAt(new Date(`${TODAY}T13:00Z`));
  for (const name of ['Back', 'Leaderboard and streak', 'Leave the leaderboard', 'Leave'])
    await player.page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  const leaving = () => requests.find((route) => route.request().method() === 'DELETE');
  await expect.poll(leaving).toBeDefined();
  await player.page.clock.resume();
  await player.press('Close');
  await leaving().continue();
  await expect(player.notice).toContainText('You have left the leaderboard');
  expect(await board.rows()).toEqual([]);
});

test('erasing the old phone leaves the new one its name and its scores, and leaving holds for every device', async ({
  phone,
  board,
}) => {
  const [old, next] = [await postedAs('Ada', await phone()), await phone()];
  await old.press('Close');
  const backup = await exportBackup(old);
  await importOwnBackup(next, backup);
  await expect(next.sheet).toContainText('On the leaderboard you are Ada, with 1 score.');
  await old.press('Erase my data');
  await expect(old.sheet).toContainText('Your name, scores and circles stay on the leaderboard');
  await old.press('Keep my data', 'Close');
  await eraseDevice(old);
  expect([await old.stored('attempts'), await board.rows()]).toEqual([[], ['Ada 5']]);
  await next.press(/^Back$/, /^Back$/, 'Daily deal');
  await expect(next.sheet).toContainText('Ada (you)');
  await next.press(/^Back$/, 'Settings', 'Your data', 'Leave the leaderboard');
  await expect(next.sheet).toContainText('This holds for every device');
  await next.press(/^Leave$/);
  await expect.poll(board.rows).toEqual([]);
});

test('a score that waits is sent after leaving has failed', async ({ phone, board }) => {
  const yesterday = addDays(TODAY, -1);
  const player = await postedAs('Ada', await phone(yesterday), ['d', 'e'], yesterday);
  await player.page.clock.setSystemTime(new Date(`${TODAY}T12:00Z`));
  await player.press('Close');
  await player.page.route('**/api/**', (route) => route.abort());
  await playDaily(player, ['d', 'u', 'e']);
  await player.press('Leaderboard and streak', 'Leave the leaderboard', /^Leave$/);
  await expect(player.sheet.getByRole('status')).toContainText('may still be there');
  await player.page.unrouteAll();
  await player.page.clock.fastForward('05:00');
  await expect.poll(board.rows).toEqual(['Ada 5', 'Ada 0']);
});

test('a friend’s backup changes nothing, here or on the server, at a no or with the question closed', async ({
  phone,
  board,
}) => {
  const [ada, bea] = [
    await postedAs('Ada', await phone(), ['d', 'u', 'e']),
    await postedAs('Bea', await phone()),
  ];
  await Promise.all([ada.press('Close'), bea.press('Close')]);
  const [backup, before] = [await exportBackup(bea), await ada.records()];
  for (const [answer, where] of [
    ['Close', ada.notice],
    ['No, someone else’s', ada.sheet],
  ]) {
    await importBackup(ada, backup);
    await expect(ada.sheet).toContainText('This backup was made by Bea. Is that you?');
    await ada.press(answer);
    await expect(where).toContainText('Nothing was imported');
  }
  expect([await ada.records(), (await board.rows()).sort()]).toEqual([before, ['Ada 0', 'Bea 5']]);
});

test('no import takes a posted score down without a yes, and the question outlasts a reload', async ({
  phone,
  board,
}) => {
  const [earlier, later] = [
    await postedAs('Old', await phone(), ['d', 'u', 'e']),
    await postedAs('Ada', await phone()),
  ];
  await Promise.all([earlier.press('Close'), later.press('Close')]);
  await importOwnBackup(later, await exportBackup(earlier));
  await expect(later.sheet).toContainText(/different scores.*This device\s*The backup.*5\s*0/s);
  await later.reload();
  await later.press('Leaderboard and streak');
  await expect(later.sheet).toContainText(/Your score\s*5.*different scores.*Ada \(you\)/s);
  expect((await board.rows()).sort()).toEqual(['Ada 5', 'Old 0']);
  await later.press('Keep this device’s');
  await expect.poll(() => rowsOf(later)).toEqual(['1|Ada|5']);
});

test('an open board refreshes, and recovers by itself once the network is back', async ({ phone, board }) => {
  const player = await postedAs('Ada', await phone(TODAY));
  await expect(player.sheet).toContainText('Yours is the only score');
  await postScore(board, entry('d u e', 'Bea'));
  await player.page.clock.fastForward('00:21');
  await expect(player.sheet).toContainText('number 1 of 2 players');
  await player.page.route('**/api/**', (route) => route.abort());
  await player.page.clock.fastForward('00:21');
  await expect(player.sheet).toContainText('cannot be reached');
  await player.page.unrouteAll();
  await player.page.clock.fastForward('00:06');
  await expect(player.sheet).not.toContainText('cannot be reached');
});

test('a sign-in page is not taken for a copy with no leaderboard', async ({ page, board }) => {
  await page.route(/\/(api\/|leaderboard\.json)/, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }),
  );
  const player = await new Player(page, board.url).open();
  await player.press('Menu', 'Daily deal');
  await expect(player.sheet).toContainText('The leaderboard cannot be reached');
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(player.sheet).toContainText('No scores yet');
});

test('a new name can be called off', async ({ phone, board }) => {
  const player = await postedAs('Ada', await phone());
  await player.press('Change my name');
  await player.sheet.getByRole('textbox').fill('Bea');
  await player.press('Cancel');
  await expect(player.button('Change my name')).toBeVisible();
  expect(await board.rows()).toEqual(['Ada 5']);
});

test('a score refused as from the future is sent when its date comes', async ({ phone, board }) => {
  const player = await phone(TODAY);
  const json = { error: `${TODAY} has not begun anywhere on Earth`, code: 'future-date' };
  await player.page.route('**/api/scores', (route) => route.fulfill({ status: 422, json }));
  await playDaily(player, ['d', 'e']);
  await post(player, 'Early');
  await expect(player.sheet).toContainText('will be sent when this date begins');
  await player.page.unrouteAll();
  await player.page.clock.fastForward('05:00');
  await expect.poll(board.rows).toEqual(['Early 5']);
});

test('an identity that cannot be read is not replaced', async ({ phone, board }) => {
  const yesterday = addDays(TODAY, -1);
  const player = await phone(yesterday);
  await playDaily(player, ['d', 'e'], yesterday);
  await player.page.clock.setSystemTime(new Date(`${TODAY}T12:00Z`));
  await player.press('Close');
  await postedAs('Ada', player);
  const identity = async () => (await player.stored('meta')).find((value) => value?.secret);
  const before = await identity();
  await player.page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      if (key === 'identity') throw new DOMException('Lost', 'UnknownError');
      return get.call(this, key);
    };
  });
  await player.reload();
  await player.press('Leaderboard and streak');
  await player.press('Previous day');
  await player.sheet.getByRole('textbox').fill('Bea');
  await player.press('Post my score');
  await expect(player.sheet.getByRole('status')).toContainText('cannot be read');
  expect([await identity(), await board.rows()]).toEqual([before, ['Ada 5']]);
});

test('no stored name breaks a row', async ({ phone, board }) => {
  const player = await postedAs('Ada', await phone());
  await player.page.setViewportSize({ width: 320, height: 568 });
  const client = connect(board.db);
  for (const name of [
    '\u1100'.repeat(380),
    '﷽'.repeat(24),
    Array(99).fill('👩').join('\u200d'),
    `a${'\u0301'.repeat(300)}`,
  ]) {
    await client.execute('UPDATE entries SET name = ?', [name]);
    await player.press('Back', 'Leaderboard and streak');
    await expect.poll(() => rowsOf(player)).toEqual([`1|${name}|5`]);
    const { x, width, height } = await player.sheet.locator('tbody tr').boundingBox();
    expect([x + width <= 320, height < 90]).toEqual([true, true]);
  }
  client.close();
});
