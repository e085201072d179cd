import { setTimeout as pause } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { replay, withPileOf } from '../test/support/games.js';
import { serve } from '../test/support/servers.js';
import { firstBytes, precachedBytes } from './bytes.ts';
import { addTurns, launchBrowser, newPhone, type Phone, repeat } from './phone.ts';
import { median, printRow } from './support.ts';

const RUNS = 5;
const DRAG_FRAMES = 100;
/** A refresh and a half, at 60 a second. */
const LATE_FRAME_MS = 25;

interface Point {
  x: number;
  y: number;
}

async function resume(phone: Phone): Promise<number[]> {
  await phone.player.deal('medium 4');
  await Promise.all([
    phone.player.readyOffline(),
    addTurns(phone.page, 1000),
    phone.page.evaluate(() => window.play.preferences.change({ grade: 'any' })),
  ]);
  await phone.page.context().setOffline(true);
  await phone.slowDown();
  return repeat(RUNS, () => phone.start().finally(() => pause(1000)));
}

/** Layouts, and frames that came late, while a finger carries a long run about. */
async function dragCosts({ page, player, metric, slowDown }: Phone): Promise<number[]> {
  const record = withPileOf(13);
  await player.deal(record);
  const from = (await player.spot(replay(record).position.tableau[0][0])) as Point;
  await player.carry(from, { x: from.x + 30, y: from.y });
  await pause(5000);
  await slowDown();
  const before = await metric('LayoutCount');
  const frameTimes = page.evaluate(async (frames) => {
    const times: number[] = [];
    while (times.length <= frames) times.push(await new Promise(requestAnimationFrame));
    return times;
  }, DRAG_FRAMES);
  for (let frame = 0; frame < DRAG_FRAMES; frame++)
    await player.touch('touchMove', [{ x: from.x + 30 + 2 * frame, y: from.y + frame }]);
  const times = await frameTimes;
  const late = times.filter((time, frame) => time - (times[frame - 1] ?? time) > LATE_FRAME_MS);
  return [(await metric('LayoutCount')) - before, late.length];
}

/** Timers fired and frames drawn in five idle seconds, once the work of the first pause is done. */
async function idleWork({ page, player }: Phone, browser: Browser): Promise<number> {
  await player.deal('medium 4 d');
  await pause(15_000);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await pause(5000);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: { name: string }[];
  };
  return traceEvents.filter(({ name }) =>
    ['TimerFire', 'FireAnimationFrame', 'Paint', 'Layout'].includes(name),
  ).length;
}

export async function benchApp(): Promise<void> {
  const [server, browser] = await Promise.all([serve(), launchBrowser()]);
  const onPhone = async <T>(measure: (phone: Phone, browser: Browser) => Promise<T>): Promise<T> => {
    const phone = await newPhone(browser, server.url);
    return measure(phone, browser).finally(() => phone.page.close());
  };
  printRow(
    'gzipped kB before the cards show; precached',
    firstBytes('dist/app').bytes / 1000,
    precachedBytes('dist/app').bytes / 1000,
  );
  printRow('offline, resuming 1,000 actions, ms', median(await onPhone(resume)));
  printRow('in 100 frames of dragging 13 cards: layouts; late frames', ...(await onPhone(dragCosts)));
  printRow('timers and frames in 5 idle seconds', await onPhone(idleWork));
  await Promise.all([browser.close(), server.stop()]);
}
