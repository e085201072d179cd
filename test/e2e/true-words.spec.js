// What the sheets say of the player's games is so.
import { replay } from '../support/games.js';
import { expect, installClock, SHEETS, test } from './support/fixtures.js';
import { Player } from './support/player.js';

test('going back to a rule set offers its game in progress, and the list can end one', async ({ player }) => {
  await player.deal('medium 1 d');
  await player.press('New', 'Change game', /^Easy/);
  await expect(player.sheet).toBeHidden();
  await player.tapAt(await player.spot('stock'));
  await player.press('New', 'Change game', /^Medium/, 'Carry on');
  await player.expectShows(replay('medium 1 d'));
  await player.press('New', 'Games in progress', /^End Easy/, 'End game');
  await expect.poll(() => player.stored('summaries')).toMatchObject([[{ rules: 'easy' }]]);
  expect(await player.stored('playing')).toMatchObject([{ record: 'medium 1 d' }]);
});

test('only a game that will be kept is said to be', async ({ player }) => {
  await player.deal('medium 1');
  for (const isKept of [false, true]) {
    for (const sheet of ['Choose a game', 'Open a deal']) {
      await player.press(...SHEETS[sheet]);
      await expect(player.sheet.getByRole('heading', { level: 2 })).toHaveText(sheet);
      await expect(player.sheet.getByText(/present game/)).toHaveCount(Number(isKept));
      await player.press('Close');
    }
    await player.play(['d']);
  }
});

test('the calendar keeps to one calendar, where the player’s own is another', async ({ browser, server }) => {
  for (const locale of ['fa-IR', 'th-TH']) {
    const page = await browser.newPage({ locale });
    await installClock(page, '2026-12-25T12:00Z');
    const player = await new Player(page, server.url).deal('medium 1');
    await player.press('Menu', 'Daily deal', 'Calendar');
    const [year, day] = ['2026', '25'];
    const today = player.sheet.locator('[aria-current=date]');
    await expect(player.sheet.locator('step-bar')).toContainText(year);
    await expect(today).toContainText(day);
    await expect(today).toHaveAccessibleName(new RegExp(`${day}.*${year}`));
    await page.close();
  }
});
