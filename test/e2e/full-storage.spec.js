// Storage that fills up or will not open, in a real profile that outlasts a kill.
import { formatRecord } from '../../src/engine/notation.ts';
import { replay, winningLine } from '../support/games.js';
import { scratch } from '../support/servers.js';
import { expect, launch, test } from './support/fixtures.js';
import { eraseDevice } from './support/storage.js';

const LINE = winningLine('medium 4');

const originOf = ({ url }) => new URL(url).origin;
const setQuota = (player, quotaSize) =>
  player.send('Storage.overrideQuotaForOrigin', { origin: originOf(player), quotaSize });
const deviceKeys = ({ page }) =>
  page.evaluate(() =>
    document.querySelector('canfield-app').play.store.read((all) => all.objectStore('device').getAllKeys()),
  );

/** A phone with little room, which the browser must know of before the app first writes. */
async function smallPhone(profile, url) {
  const phone = await launch(profile, url);
  await setQuota(phone.player, 10 * 2 ** 20);
  return phone;
}

/** Takes up all the room that is left, in another database of the same origin. */
const fill = ({ page }) =>
  page.evaluate(async () => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('all', { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const fits = (bytes) =>
      new Promise((resolve) => {
        const transaction = opening.result.transaction('all', 'readwrite');
        transaction.objectStore('all').add(Uint8Array.from({ length: bytes }, () => 256 * Math.random()));
        transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === 'complete');
      });
    for (let bytes = 2 ** 20; bytes >= 1; bytes /= 4) while (await fits(bytes));
  });

test('when storage fills, the game goes on being saved in the room that was kept for it', async ({
  server,
}) => {
  const profile = scratch();
  const first = await smallPhone(profile, server.url);
  await first.player.deal(`medium 4 ${LINE.slice(0, 7).join(' ')}`);
  await first.player.readyOffline();
  await expect.poll(() => deviceKeys(first.player)).toContain('spare');
  await fill(first.player);
  for (const action of LINE.slice(7, 47)) await first.player.skip([action]);
  await expect(first.player.notice).toContainText('nearly full. Your play is still being saved');
  await first.player.expectSaved();
  await first.kill();
  const second = await launch(profile, server.url);
  await second.player.open();
  expect(formatRecord((await second.player.gameOnTable()).record)).toBe(
    formatRecord(first.player.game.record),
  );
  await second.context.close();
});

test('with no room even so, it says that play is not being saved, and after a kill that moves may be missing', async ({
  server,
}) => {
  const profile = scratch();
  const first = await smallPhone(profile, server.url);
  await first.player.deal('medium 4 d');
  await first.player.readyOffline();
  await expect.poll(() => deviceKeys(first.player)).toContain('spare');
  await fill(first.player);
  await first.player.play(['d']);
  await first.player.expectSaved();
  await fill(first.player);
  await first.player.play(['d']);
  await expect(first.player.notice).toContainText('Your play is not being saved: storage is full');
  await first.player.press(first.player.notice.getByRole('button', { name: 'Dismiss' }));
  await expect(first.player.button(/Not saved/)).toBeVisible();
  await expect.poll(() => deviceKeys(first.player)).not.toContain('whole');
  await first.kill();
  const second = await launch(profile, server.url);
  await second.player.open();
  await expect(second.player.notice).toContainText('your last moves may be missing');
  await expect.poll(() => deviceKeys(second.player)).toContain('whole');
  await second.player.reload();
  await expect.poll(() => deviceKeys(second.player)).toContain('spare');
  await expect(second.player.notice).not.toContainText('may be missing');
  await second.context.close();
});

test('a challenge and a setting from a time of full storage outlast a reload, and are saved once there is room', async ({
  player,
}) => {
  await setQuota(player, 1);
  await player.open('#challenge=medium,2,d,d,e&by=Bea');
  await player.press('Play this deal', 'Menu', 'Settings', 'Four colours');
  await player.reload();
  await player.press('Menu', 'Settings');
  await expect(await player.control('Four colours')).toBeChecked();
  await player.press(/^Back$/, 'Friends', 'Challenges');
  await expect(player.sheet).toContainText('Bea');
  await setQuota(player, undefined);
  await player.reload();
  await expect
    .poll(() => player.stored('meta'))
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ fourColours: true }),
        expect.objectContaining({ received: [expect.objectContaining({ by: 'Bea' })] }),
      ]),
    );
});

for (const [what, name] of [
  ['is refused', 'SecurityError'],
  ['never answers', undefined],
]) {
  test(`Erase works while opening the database ${what}, and what was erased does not come back with it`, async ({
    player,
    page,
  }) => {
    await player.deal('medium 1 2S2');
    await player.expectSaved();
    await page.addInitScript((name) => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...given) {
        if (!sessionStorage.isBlocked) return open.apply(this, given);
        if (name) throw new DOMException('Denied', name);
        const request = open.call(this, 'elsewhere');
        request.addEventListener = () => {};
        return request;
      };
    }, name);
    await page.evaluate(() => (sessionStorage.isBlocked = true));
    await player.deal('easy 5 d');
    await eraseDevice(player);
    expect((await player.gameOnTable()).actions).toEqual([]);
    await player.deal('hard 7 d');
    await page.evaluate(() => delete sessionStorage.isBlocked);
    await player.reload();
    await player.expectShows(replay('hard 7 d'));
    await expect.poll(() => player.records()).toEqual(['hard 7 d']);
  });
}
