// Circles, on several phones and the real server.
import { devices } from '@playwright/test';
import axe from 'axe-core';
import { addDays } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import { call, circleBoard, joinCircle, secrets, startCircle } from '../server/support.js';
import { TODAY } from '../support/clock.js';
import { playDaily, rowsOf } from './support/daily.js';
import { test as base, expect, installClock } from './support/fixtures.js';
import { Player } from './support/player.js';
import { eraseDevice, exportBackup, importOwnBackup } from './support/storage.js';

/** Three days of one week, all of which still take scores. */
const DAYS = [-2, -1, 0].map((days) => addDays(TODAY, days));

const test = base.extend({
  /** Opens a link on a new phone, with a clock to move if a date is given. What it shares is in `window.shared`. */
  phone: async ({ browser, server }, use) => {
    const faults = [];
    await use(async (link = '', date) => {
      const page = await browser.newPage();
      page.on('pageerror', (error) => faults.push(error.stack));
      await page.addInitScript(() => (navigator.share = async ({ text }) => void (window.shared = text)));
      if (date) await installClock(page, `${date}T12:00Z`);
      const [player] = await Promise.all([
        new Player(page, server.url).open(link),
        page.waitForEvent('requestfinished', (request) => request.url().endsWith('/leaderboard.json')),
      ]);
      return player;
    });
    expect(faults).toEqual([]);
  },
});

const storedOf = async (player, isWanted) => (await player.stored('meta')).find(isWanted);
const secretOf = async (player) => (await storedOf(player, (value) => value?.secret))?.secret;
const cached = async (player) => (await storedOf(player, (value) => value?.[0]?.board?.members)) ?? [];
const openCircle = (player) => player.press('Menu', 'Friends', 'Circles', 'Family');

async function join(player, name) {
  await player.sheet.getByLabel('Your name').fill(name);
  await player.press('Join');
  await expect(player.button('Invite')).toBeVisible();
  return player;
}

async function expectAccessible({ page }) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run('canfield-app', { resultTypes: ['violations'] }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test('three players share a circle for three days, and a fourth and a removed member read none of it', async ({
  phone,
  server,
}) => {
  const play = async (player, day, actions) => {
    await player.page.clock.setSystemTime(new Date(`${day}T13:00Z`));
    await player.press('Close');
    await playDaily(player, [], day);
    await player.skip(actions);
    await expect
      .poll(async () => (await player.stored('attempts')).at(-1))
      .toMatchObject({ date: day, post: { state: 'posted' } });
    await player.reload();
  };
  const ada = await phone('', DAYS[0]);
  await playDaily(ada, ['d', 'e'], DAYS[0]);
  await ada.press('Close', 'Menu', 'Friends', 'Circles', 'Start a circle');
  await ada.sheet.getByLabel('The circle’s name').fill('Family');
  await ada.sheet.getByLabel('Your name').fill('Ada');
  await ada.press(/^Start$/);
  await expect.poll(() => rowsOf(ada)).toEqual(['1|Ada|5', '1|Ada|1']);
  await ada.press('Invite');
  const [link] = /#circle=\w+$/.exec(await ada.page.evaluate(() => window.shared));

  const [bea, cy, dee] = await Promise.all([0, 1, 2].map(() => phone(link, DAYS[0])));
  await expect(dee.sheet).toContainText(/Family\s*Ada’s private board.*1 member.*public leaderboard/s);
  await join(bea, '<i>Bea</i>');
  await join(cy, 'Cy');
  await expect(cy.sheet).toContainText(/Ada\s*5.*Yet to play:\s*<i>Bea<\/i>, Cy \(you\)/s);
  await expect(cy.button(/^Watch/)).toBeHidden();

  await play(bea, DAYS[0], ['d', 'u', 'e']);
  for (const player of [ada, cy]) await play(player, DAYS[1], ['d', 'e']);
  await play(bea, DAYS[2], ['d', 'd', 'e']);
  await play(ada, DAYS[2], ['d', 'e']);
  await ada.press('Close', 'Menu', 'Friends', 'Circles');
  await expect(ada.sheet).toContainText('You are number 1 · 2 of 3 played');
  await ada.press('Family');
  await expect(ada.sheet).toContainText(
    /Yet to play:\s*Cy.*The week.*Ada \(you\)\s*3\s*15.*Bea<\/i>\s*2\s*5.*Cy\s*1\s*5/s,
  );
  expect((await rowsOf(ada)).slice(0, 2)).toEqual(['1|Ada|5', '1|<i>Bea</i>|5']);
  await expectAccessible(ada);
  await ada.press('Previous day');
  await expect(ada.sheet).toContainText(/No score:\s*<i>Bea/);
  await ada.press('Next day');
  const [response] = await Promise.all([
    ada.page.waitForResponse('**/records/*'),
    ada.press('Watch <i>Bea</i>'),
  ]);
  expect(await response.json()).toEqual({ record: `medium ${dailyDeal(TODAY)} d d e` });
  await expect(ada.sheet.getByRole('columnheader')).toHaveText(['You', '<i>Bea</i>']);
  await expect(ada.button('Send your answer')).toBeHidden();
  await ada.page.goBack();

  const [{ board: circle }] = await cached(cy);
  await ada.press('Members');
  await expectAccessible(ada);
  await ada.press('Remove Cy', /^Remove$/);
  await expect(ada.sheet).toContainText('2 members');
  await cy.reload();
  await cy.press('Close');
  await expect(cy.notice).toContainText('The circle Family is gone, or you are no longer in it.');
  await cy.press('Dismiss');
  await expect.poll(() => cached(cy)).toEqual([]);
  await cy.press('Menu', 'Friends', 'Circles');
  await expect(cy.sheet.getByRole('button', { name: /Family|Start a circle/ })).toHaveText([
    /Start a circle/,
  ]);
  await cy.page.evaluate((link) => (location.hash = link), link);
  await expect(cy.sheet).toContainText('no longer works');
  // Dee has only looked at the invitation, and is too late.
  await dee.sheet.getByLabel('Your name').fill('Dee');
  await dee.press('Join');
  await expect(dee.sheet.getByRole('status')).toContainText('no longer works');
  expect([await secretOf(dee), await cached(dee)]).toEqual([undefined, []]);
  await expectAccessible(dee);
  for (const secret of [await secretOf(cy), ...secrets(1)])
    for (const path of DAYS.flatMap((day) => [day, `${day}/records/${circle.members[0].id}`]))
      expect(await call(server, 'GET', `circles/${circle.id}/boards/${path}`, { secret })).toMatchObject({
        code: 'no-circle',
      });

  await ada.press('Leave the circle');
  await expect(ada.sheet).toContainText('<i>Bea</i> takes over');
  await ada.press(/^Leave$/);
  await expect(ada.sheet.getByRole('button', { name: /Family|Start a circle/ })).toHaveText([
    /Start a circle/,
  ]);
  await expect(ada.sheet).not.toContainText('no longer in');
  await bea.press('Close');
  await openCircle(bea);
  await bea.press('Members');
  await expect(bea.sheet).toContainText(/1 member.*Renew the invitation/s);
});

test('a circle follows a backup, shows offline with its age, outlasts an erasure, and is left with the leaderboard', async ({
  phone,
  server,
}) => {
  const [founder] = secrets(1);
  const circle = await startCircle(server, founder, 'Ada');
  const names = async () => (await circleBoard(server, founder, circle)).members.map(({ name }) => name);
  const [old, next] = await Promise.all([phone(`#circle=${circle.invitation}.`), phone('', TODAY)]);
  await join(old, 'Bea');
  await old.press('Close', 'Menu', 'Daily deal', 'Change my name');
  await old.sheet.getByRole('textbox').fill('Beatrice');
  await old.press('Rename');
  await expect.poll(names).toEqual(['Ada', 'Beatrice']);
  await old.press('Close');
  await importOwnBackup(next, await exportBackup(old));
  await expect.poll(() => cached(next)).toHaveLength(1);

  await next.page.route('**/api/**', (route) => route.abort());
  await next.page.clock.setSystemTime(new Date(`${addDays(TODAY, 1)}T12:00Z`));
  await next.reload();
  await openCircle(next);
  await expect(next.sheet).toContainText('cannot be reached. Last seen 24 hours ago');
  await expect(next.sheet).toContainText('Ada, Beatrice (you)');
  await old.press('Close');
  await eraseDevice(old);
  expect(await names()).toEqual(['Ada', 'Beatrice']);
  await next.page.unrouteAll();
  await next.press('Close', 'Menu', 'Settings', 'Your data', 'Leave the leaderboard', /^Leave$/);
  await expect.poll(names).toEqual(['Ada']);
  await expect.poll(() => cached(next)).toEqual([]);
});

test('an invitation outlasts a reload until it is closed, and one that is cut short is told from a whole one', async ({
  phone,
  server,
}) => {
  const { invitation } = await startCircle(server, ...secrets(1), 'Ada');
  const player = await phone(`#circle=${invitation}`);
  await expect(player.button('Join')).toBeVisible();
  await player.reload();
  await expect(player.button('Join')).toBeVisible();
  await player.press('Close');
  await expect.poll(() => player.stored('meta')).not.toContain(invitation);
  await player.open(`?again#circle=${invitation.slice(0, -3)}`);
  await expect(player.sheet).toContainText('This invitation has been cut short');
});

test('in Safari, an invitation says that the installed app is another player, before it is taken up', async ({
  browser,
  server,
}) => {
  const { invitation } = await startCircle(server, ...secrets(1), 'Ada');
  const context = await browser.newContext({ userAgent: devices['iPhone 13'].userAgent });
  await context.addInitScript(() => (navigator.standalone = false));
  const player = await new Player(await context.newPage(), server.url).open(`#circle=${invitation}`);
  await expect(player.sheet).toContainText(/Family.*a different player.*Copy link.*Join/s);
  await expect(player.sheet.locator('carry-to-app')).toHaveAttribute(
    'link',
    `${server.url}#circle=${invitation}`,
  );
  await context.close();
});

test('a Join that fails puts nothing on the board, then or after the next daily', async ({
  phone,
  server,
}) => {
  const player = await phone(`#circle=${(await startCircle(server, ...secrets(1), 'Ada')).invitation}`);
  await player.page.route('**/api/circles/join', (route) => route.fulfill({ status: 503 }));
  await player.sheet.getByLabel('Your name').fill('Bea');
  await player.press('Join');
  await expect(player.sheet.getByRole('status')).toContainText('may not have been done');
  await player.press('Close');
  await playDaily(player, ['d', 'e']);
  await player.press('Leaderboard and streak');
  await expect(player.sheet).toContainText(/Your name on the board.*Post my score.*No scores yet/s);
  expect((await player.stored('attempts'))[0].post).toBeUndefined();
});

test('the founder renames a circle, and no name runs past two lines on its board', async ({
  phone,
  server,
}) => {
  const player = await phone();
  await player.page.setViewportSize({ width: 320, height: 568 });
  await playDaily(player, ['d', 'e']);
  await player.press('Close', 'Menu', 'Friends', 'Circles', 'Start a circle');
  await player.sheet.getByLabel('The circle’s name').fill('Family');
  await player.sheet.getByLabel('Your name').fill('﷽'.repeat(24));
  await player.press(/^Start$/);
  await expect.poll(() => rowsOf(player)).toHaveLength(2);
  for (const row of await player.sheet.locator('tbody tr').all())
    expect((await row.boundingBox()).height).toBeLessThan(70);
  await player.press('Members', 'Rename the circle');
  await player.sheet.getByRole('textbox').fill('Cousins');
  await player.press(/^Rename$/);
  await expect(player.sheet.getByRole('status')).toHaveText('Renamed.');
  await player.press(/^Back$/);
  await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText('Cousins');
  const [{ board }] = await cached(player);
  expect(await circleBoard(server, await secretOf(player), board)).toMatchObject({ name: 'Cousins' });
});

test('a lost reply makes one circle, and a name that will not do sends nothing', async ({
  phone,
  server,
}) => {
  const player = await phone();
  await player.press('Menu', 'Friends', 'Circles', 'Start a circle');
  await player.sheet.getByLabel('Your name').fill('Ada');
  await player.press(/^Start$/);
  await expect(player.sheet.getByRole('status')).toContainText('circle’s name will not do');
  expect(await secretOf(player)).toBeUndefined();
  await player.page.route('**/api/circles', async (route) => {
    const request = route.request();
    if (request.method() === 'POST') await route.fetch();
    return route.abort();
  });
  await player.sheet.getByLabel('The circle’s name').fill('Family');
  await player.press(/^Start$/);
  await expect(player.sheet.getByRole('status')).toContainText('may not have been done');
  await player.page.unrouteAll();
  await player.press(/^Start$/);
  await expect(player.sheet).toContainText('Only you so far');
  expect((await call(server, 'GET', 'circles', { secret: await secretOf(player) })).circles).toHaveLength(1);
  const [{ board }] = await cached(player);
  expect((await joinCircle(server, ...secrets(1), 'Bea', board)).members).toHaveLength(2);
});

test('a start made offline keeps no name, and a name that is in use is refused', async ({ phone }) => {
  const player = await phone();
  const start = async () => {
    await player.sheet.getByLabel('The circle’s name').fill('Family');
    await player.press(/^Start$/);
  };
  await player.press('Menu', 'Friends', 'Circles', 'Start a circle');
  await player.sheet.getByLabel('Your name').fill('Sam');
  await player.page.route('**/api/**', (route) => route.abort());
  await start();
  await expect(player.sheet).toContainText('did not answer');
  await expect(player.sheet.getByLabel('Your name')).toBeEditable();
  await player.page.unrouteAll();
  await start();
  await expect(player.button('Invite')).toBeVisible();
  await player.press(/^Back$/, 'Start a circle');
  await start();
  await expect(player.sheet).toContainText('You have a circle of that name already');
});

test('a start whose reply was lost posts the day’s score once that is known, and the daily lists the circle', async ({
  phone,
}) => {
  const player = await phone();
  await playDaily(player, ['d', 'e']);
  await player.press('Close', 'Menu', 'Friends', 'Circles', 'Start a circle');
  await player.sheet.getByLabel('The circle’s name').fill('Family');
  await player.sheet.getByLabel('Your name').fill('Sam');
  await player.page.route('**/api/circles', async (route) => {
    if (route.request().method() !== 'POST') return route.continue();
    await route.fetch();
    return route.abort();
  });
  await player.press(/^Start$/);
  await expect.poll(() => cached(player)).toHaveLength(1);
  await player.press('Close', /^Daily$/, 'Family');
  await expect.poll(() => rowsOf(player)).toContain('1|Sam|5');
});

test('a file host is never asked for the API, offers no circles, and an invitation says why', async ({
  page,
  host,
}) => {
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  const player = await new Player(page, host.url).open(`#circle=${'a'.repeat(32)}`);
  await expect(player.sheet).toContainText('has no leaderboard, and so no circles');
  await player.press('Close', 'Menu', 'Friends');
  await expect(player.button(/^Share/)).toBeVisible();
  await expect(player.button(/^Circles/)).toBeHidden();
  await player.press('Back', 'Daily deal');
  await expect(player.sheet).toContainText('has no leaderboard');
  expect(asked).toEqual([]);
});
