import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { wonRecord } from '../test/support/games.js';
import { scratch, serve } from '../test/support/servers.js';
import { addTurns, launchBrowser, newPhone, type Phone, repeat, SLOWDOWN } from './phone.ts';
import { median, percentile, printRow } from './support.ts';

const GAMES = 50_000;

/** Seconds taken, and the longest that the page went without a frame, in milliseconds. */
async function timed({ page }: Phone, start: () => Promise<unknown>, done: string): Promise<number[]> {
  const frames = await page.evaluateHandle(() => {
    const watch = { longest: 0, last: performance.now(), isOver: false };
    const onFrame = (): void => {
      watch.longest = Math.max(watch.longest, performance.now() - watch.last);
      watch.last = performance.now();
      if (!watch.isOver) requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
    return watch;
  });
  const began = performance.now();
  await start();
  await page.getByText(done).waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - began) / 1000;
  return [seconds, await frames.evaluate((watch) => Object.assign(watch, { isOver: true }).longest)];
}

async function importGames(phone: Phone): Promise<number[]> {
  const { page, player } = phone;
  const won = wonRecord('medium 4');
  const games = Array.from({ length: GAMES }, (_, index) => ({
    ...{
      format: 1,
      id: `game${index}`,
      revision: 1,
      origin: 'random',
      assisted: false,
      timePlayed: 300_000,
      startedAt: index,
      playedAt: index,
    },
    record: index % 3 ? `medium ${index + 1}${' d'.repeat(60)} e` : won,
  }));
  const file = join(scratch(), 'backup.json');
  writeFileSync(file, JSON.stringify({ app: 'canfield', format: 1, attempts: [], games }));
  await player.press('Menu', 'Settings', 'Your data');
  return timed(phone, () => page.locator('input[type=file]').setInputFiles(file), `${GAMES} games added`);
}

function openStatistics({ page }: Phone): Promise<number> {
  return page.evaluate(async () => {
    const { navigation } = window.play;
    const start = performance.now();
    navigation.set([{ name: 'statistics', rules: 'medium' }]);
    do await new Promise(requestAnimationFrame);
    while (!navigation.sheet?.shadowRoot?.querySelector('figures-panel'));
    await new Promise((resolve) => setTimeout(resolve));
    const ms = performance.now() - start;
    navigation.set([{ name: 'menu' }]);
    return ms;
  });
}

/** From an action to its being on disk, with nothing drawn meanwhile. */
function saveOne({ page }: Phone): Promise<number> {
  return page.evaluate(async () => {
    const start = performance.now();
    window.play.table.live.play('d');
    window.play.table.save();
    await window.play.store.flush();
    return performance.now() - start;
  });
}

/** Megabytes of script heap, and DOM nodes, after playing some more games. */
async function memoryAfter(games: number, { page, session, metric }: Phone): Promise<string> {
  await page.evaluate(async (count) => {
    const { table, session, store, dealer, navigation, notices } = window.play;
    // At a dead end a hint asks nothing, and marks nothing.
    const isAnswered = (): boolean =>
      table.live.details.assisted || !!notices.shown?.text.startsWith('No more moves');
    for (let played = 0; played < count; played++) {
      for (let move = 0; move < 20; move++)
        await Promise.resolve(table.play(table.game.legalActions.slice(0, 1)));
      dispatchEvent(new KeyboardEvent('keydown', { key: 'h' }));
      while (table.game.status === 'playing' && !isAnswered()) await new Promise(requestAnimationFrame);
      table.play(['e']);
      navigation.set([{ name: 'result' }]);
      await new Promise(requestAnimationFrame);
      session.switchTo(dealer.fresh('medium'));
      await store.flush();
    }
  }, games);
  await pause(1000);
  await session.send('HeapProfiler.collectGarbage');
  return `${((await metric('JSHeapUsedSize')) / 2 ** 20).toFixed(1)} MB, ${await metric('Nodes')} nodes`;
}

export async function benchScale(): Promise<void> {
  const [server, browser] = await Promise.all([serve(), launchBrowser()]);
  const phone = await newPhone(browser, server.url);
  const { player, page } = phone;
  const atBothSpeeds = async (
    name: string,
    times: number,
    measure: () => Promise<number>,
    share = 0.5,
  ): Promise<void> => {
    const results: number[] = [];
    for (const rate of [1, SLOWDOWN])
      results.push(percentile(await phone.slowDown(rate).then(() => repeat(times, measure)), share));
    await phone.slowDown(1);
    printRow(`${name}, ms: full speed; slowed`, ...results);
  };
  const restart = (): Promise<number> => phone.start().finally(() => pause(700));

  await player.deal('easy 3001');
  await page.evaluate(() => window.play.preferences.change({ grade: 'any' }));
  await page.evaluate(() => window.play.session.switchTo(window.play.dealer.fresh('storehouse')));
  printRow('memory after 20 games; after 220', await memoryAfter(20, phone), await memoryAfter(200, phone));
  await player.deal('medium 4 d');
  await atBothSpeeds('start with 220 games stored', 5, restart);
  printRow('import of 50,000 games: s; longest frame, ms', ...(await importGames(phone)));
  printRow(
    'export of them: s; longest frame, ms',
    ...(await timed(phone, () => player.press('Export a backup'), 'Exported')),
  );
  await atBothSpeeds('start with 50,000 more', 5, restart);
  await atBothSpeeds('statistics of 50,000 games', 5, () => openStatistics(phone));
  await addTurns(page, 19_899);
  await pause(500);
  await page.evaluate(() => document.querySelector('canfield-app')?.remove());
  await atBothSpeeds(
    'saving each of actions 19,901 to 20,000, 95th percentile',
    50,
    () => saveOne(phone),
    0.95,
  );
  await phone.start();
  await player.ready();
  await player.press('New', 'End game');
  await page.getByText('Game over').waitFor();
  printRow('start on that game, once ended, ms', median(await repeat(3, restart)));
  await Promise.all([browser.close(), server.stop()]);
}
