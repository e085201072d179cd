import { expect } from '@playwright/test';
import { playDaily } from '../e2e/support/daily.js';
import { installClock } from '../e2e/support/fixtures.js';
import { Player } from '../e2e/support/player.js';
import { query } from '../server/databases.js';
import { TODAY } from '../support/clock.js';

const names = ({ db }) => query(db, 'SELECT name FROM entries');

/** Plays the daily, then posts, renames and removes, and sees each on the screen and in the database. */
export async function useLeaderboard(page, url, leaderboard) {
  await installClock(page, `${TODAY}T12:00Z`);
  const player = await new Player(page, url).open();
  await playDaily(player, ['d', 'e']);
  for (const [opener, name, button] of [
    ['Leaderboard and streak', 'Ada', 'Post my score'],
    ['Change my name', 'Bea', 'Rename'],
  ]) {
    await player.press(opener);
    await player.sheet.getByRole('textbox').fill(name);
    await player.press(button);
    await expect(player.sheet.locator('tbody tr')).toContainText([name]);
    expect(await names(leaderboard)).toEqual([name]);
  }
  await player.press('Leave the leaderboard', /^Leave$/);
  await expect(player.sheet).toContainText('No scores yet');
  expect(await names(leaderboard)).toEqual([]);
  return player;
}

export async function playOffline(player) {
  await player.readyOffline();
  await player.page.context().setOffline(true);
  await player.deal('medium 4 d');
  await player.expectShows();
}
