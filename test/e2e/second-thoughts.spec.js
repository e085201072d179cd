// What cannot be taken back is not done by a slip, and what has gone out of date is not left on offer.
import { TODAY } from '../support/clock.js';
import { playDaily, post } from './support/daily.js';
import { expect, installClock, test } from './support/fixtures.js';

const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test('a slow double tap neither erases the device nor leaves the leaderboard', async ({ player, page }) => {
  await installClock(page, `${TODAY}T12:00Z`);
  await playDaily(await player.open(), ['d', 'e']);
  await post(player, 'Slow tapper');
  await expect(player.sheet).toContainText('Slow tapper (you)');
  await player.press('Close', 'Menu', 'Settings', 'Your data');
  for (const [opener, yes, no] of [
    ['Leave the leaderboard', 'Leave', 'Stay'],
    ['Erase my data', 'Erase this device', 'Keep my data'],
  ]) {
    await player.press(opener);
    await expect(player.button(yes)).toBeVisible();
    const place = await middleOf(player.button(yes));
    await player.press(new RegExp(`^${no}$`));
    // Wherever the first tap fell, the question opens with its yes under the finger.
    await player.touch('touchStart', [place], 600);
    await player.touch('touchCancel', []);
    await player.button(opener).dispatchEvent('click');
    await expect(player.button(yes)).toBeVisible();
    await player.tapAt(place, 450);
    await player.press(new RegExp(`^${no}$`));
  }
  await expect(player.sheet).toContainText('You play as Slow tapper');
  expect(await player.stored('attempts')).toMatchObject([{ post: { state: 'posted' } }]);
});

test('a score that storage has no room for is not posted in silence', async ({ player, page }) => {
  await installClock(page, `${TODAY}T12:00Z`);
  await player.open();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await playDaily(player, ['d', 'e']);
  await post(player, 'No room');
  await expect(player.sheet.getByRole('status')).toContainText('cannot be saved while storage is full');
});

test('an invitation that has been renewed is no longer there to copy', async ({ player, page }) => {
  await page.addInitScript(() => (navigator.share = async () => {}));
  await (await player.open()).press('Menu', 'Friends', 'Circles', 'Start a circle');
  await player.sheet.getByLabel('The circle’s name').fill('Family');
  await player.sheet.getByLabel('Your name').fill('Renewer');
  await player.press(/^Start$/, 'Invite');
  const box = player.sheet.getByLabel('Text to copy');
  const old = await box.inputValue();
  await player.press('Members', 'Renew the invitation', /^Renew$/);
  await expect(player.sheet.getByRole('status')).toContainText('Done');
  await player.press(/^Back$/);
  await expect(player.button('Invite')).toBeVisible();
  await expect(box).toBeHidden();
  await player.press('Invite');
  await expect(box).not.toHaveValue(old);
});

test('a hint that was asked for before the coach had loaded is dropped by a move', async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.workersMade = 0;
    window.Worker = new Proxy(Worker, {
      construct: (Real, given) => (window.workersMade++, new Real(...given)),
    });
  });
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route('**/after-the-table*', hold);
  await page.goto(`${player.url}?rules=medium&deal=1`);
  const rest = await held;
  await player.button('Hint').click();
  await player.tapAt(await player.spot('stock'));
  await rest.continue();
  await player.ready();
  expect(await page.evaluate(() => window.workersMade)).toBe(0);
});

test('a first visit gets some deal, if the lists of graded deals do not come', async ({ player, page }) => {
  await page.route('**/graded-deals*', () => {});
  await page.goto(`${player.url}?rules=easy`);
  await expect(page.locator('status-bar')).toContainText('Canfield · Easy');
});
