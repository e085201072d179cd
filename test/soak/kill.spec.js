// Kills the browser at random moments of a daily's play, win and posting. KILLS sets how many times.
import { dailyDeal } from '../../src/daily/deals.ts';
import { expect, launch, test } from '../e2e/support/fixtures.js';
import { TODAY } from '../support/clock.js';
import { replay, seeded, winningLine } from '../support/games.js';
import { scratch, serve } from '../support/servers.js';

const KILLS = Number(process.env.KILLS ?? 5);
const KILLS_A_GAME = 5;
const DAILY = `medium ${dailyDeal(TODAY)}`;

for (let round = 0; round < KILLS / KILLS_A_GAME; round++) {
  test(`round ${round + 1} of kills loses at most the action under way, and counts the win once`, async () => {
    const [random, profile, server, line] = [seeded(round), scratch(), await serve(), winningLine(DAILY)];
    let browser;
    const reopen = async (link = '') => {
      browser = await launch(profile, server.url);
      return browser.player.open(link);
    };
    /** Starts an action, and kills the browser from 0 to 40 ms later. */
    const killDuring = async (action) => {
      const underWay = action().catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, random(41)));
      await Promise.all([browser.kill(), underWay]);
      return reopen();
    };

    let player = await reopen('?daily');
    player.game = replay(DAILY);
    const stops = [
      ...Array.from({ length: KILLS_A_GAME - 2 }, () => 1 + random(line.length - 1)).sort((a, b) => a - b),
      line.length - 1,
    ];
    for (const stop of stops) {
      await player.play(line.slice(player.game.actions.length, stop));
      await player.expectShows();
      const seen = player.game.actions.length;
      const next = line.slice(seen, seen + 1);
      player = await killDuring(() => player.play(next));
      const [record, ...others] = await player.records();
      expect([seen, seen + 1].map((count) => [DAILY, ...line.slice(0, count)].join(' '))).toContain(record);
      expect(others).toEqual([]);
      player.game = replay(record);
      await player.expectShows();
    }
    await player.play(line.slice(player.game.actions.length));
    await player.press('Leaderboard and streak');
    await player.sheet.getByRole('textbox').fill('Ada');
    player = await killDuring(() => player.page.keyboard.press('Enter'));
    await player.press('Leaderboard and streak');
    if (!(await player.stored('meta')).some((value) => value?.secrets)) {
      await player.sheet.getByRole('textbox').fill('Ada');
      await player.press('Post my score');
    }
    await expect(player.sheet).toContainText('Yours is the only score');
    expect((await player.stored('summaries')).flat()).toMatchObject([{ score: 500 }]);
    await Promise.all([browser.context.close(), server.stop()]);
  });
}
