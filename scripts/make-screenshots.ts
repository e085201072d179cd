// Takes the screenshots for the README and the manifest from the built app.
import { chromium, type Page } from '@playwright/test';
import type { Action } from '../src/engine/actions.ts';
import type { CanfieldApp } from '../src/shell/canfield-app.ts';
import type { Settings } from '../src/storage/settings.ts';
import { PLANTED } from '../test/support/games.js';
import { serve } from '../test/support/servers.js';
import { CHROME_FLAGS, findChrome } from './find-browser.js';

const MID_GAME =
  'medium 28 8Cf 5S1 JH4 d d d d d 9Df TDf d d JDf QDf 8Sf 6S2 5H2 9Cf 9Sf KDf d d TSf 8Hf 4C2 d 3H2 2S2 6H3 JSf d';
const LOST_GAME = `${PLANTED.needed} 5Sf d d 6Sf d d d d 7H2 d d d d d d d d d d 6C2 e`;

const server = await serve();
const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });

async function open(
  record: string,
  wide: boolean,
  colorScheme: 'light' | 'dark',
  settings: Partial<Settings> = {},
): Promise<Page> {
  const [rules, deal, ...actions] = record.split(' ');
  const size = wide
    ? { viewport: { width: 1440, height: 900 } }
    : { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const page = await browser.newPage({ ...size, colorScheme, reducedMotion: 'reduce' });
  await page.goto(`${server.url}?rules=${rules}&deal=${deal}`);
  await page.locator('sheet-host dialog').waitFor({ state: 'attached' });
  await page.locator('canfield-app').evaluate(
    ({ play }: CanfieldApp, given) => {
      play.preferences.change({
        tipReserve: true,
        tipWholePile: true,
        tipSpace: true,
        tipLongPile: true,
        ...given.settings,
      });
      for (const action of given.actions) play.table.play([action as Action]);
      play.notices.offer('tip');
    },
    { actions, settings },
  );
  return page;
}

const phone = await open(PLANTED.needed, false, 'light');
await phone.keyboard.press('h');
await phone.locator('.hint').waitFor();
await phone.screenshot({ path: 'public/screenshots/phone.jpg' });

const review = await open(LOST_GAME, false, 'dark', { table: 'blue', back: 'navy' });
await review.getByRole('button', { name: 'Result' }).tap();
await review.getByRole('button', { name: 'Review' }).click({ position: { x: 5, y: 5 } });
await review.getByRole('button', { name: 'Show answer' }).click();
await review.locator('.kept').waitFor();
await review.screenshot({ path: 'public/screenshots/review.jpg' });

await (await open(MID_GAME, true, 'light')).screenshot({ path: 'public/screenshots/desktop.jpg' });
await browser.close();
await server.stop();
