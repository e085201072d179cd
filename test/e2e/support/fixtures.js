import { chromium, expect } from '@playwright/test';
import { CHROME_FLAGS, findChrome } from '../../../scripts/find-browser.js';
import { test as base } from '../../server/support.js';
import { offsetToNoon, shiftDate } from '../../support/clock.js';
import { hostFiles } from '../../support/servers.js';
import { Player } from './player.js';

export { expect };

/** The same for every page, so that two phones agree on which game was played first. */
const OFFSET = offsetToNoon();

/** Runs in the page. Only in a real profile can storage fill, so elsewhere the 4 MB that is set aside is one byte. */
function keepLittleRoom() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    return put.call(this, key === 'spare' ? [new Uint8Array(1)] : value, key);
  };
}

export const test = base.extend({
  /** Each context that it makes, for whichever fixture or test, is on the tests' date. */
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(`(${shiftDate})(${OFFSET}); (${keepLittleRoom})();`);
        return context;
      };
      await use(browser);
    },
    { scope: 'worker' },
  ],
  /** A page left open would go on working, and posting to the next test's board. */
  closeContexts: [
    async ({ browser }, use) => {
      await use();
      await Promise.all(browser.contexts().map((context) => context.close()));
    },
    { auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  host: async ({}, use) => {
    const host = await hostFiles();
    await use(host);
    host.stop();
  },
  /** A player at the real server. An uncaught error, or a breach of the content policy, fails the test. */
  player: async ({ page, server }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on(
      'console',
      (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
    );
    await use(new Player(page, server.url));
    expect(faults).toEqual([]);
  },
});

/** A browser of its own on a profile that outlasts it, with a way to kill it outright. */
export async function launch(profile, url) {
  const options = {
    executablePath: findChrome(),
    args: CHROME_FLAGS,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    serviceWorkers: 'allow',
    timezoneId: 'UTC',
  };
  const context = await chromium.launchPersistentContext(profile, options);
  await context.addInitScript(shiftDate, OFFSET);
  const { processInfo } = await (
    await context.browser().newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const kill = async () => {
    const closed = new Promise((resolve) => context.on('close', resolve));
    process.kill(-processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  };
  return { context, kill, player: new Player(context.pages()[0], url) };
}

/**
 * Gives a page a clock that a test can move. It works from the real Date, and also fakes events' time stamps, which are
 * put back.
 */
export async function installClock(page, time) {
  await page.context().addInitScript(() => {
    window.Date = Date.real ?? Date;
    window.realTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  });
  await page.clock.install({ time: new Date(time) });
  await page
    .context()
    .addInitScript(() => Object.defineProperty(Event.prototype, 'timeStamp', window.realTimeStamp));
}

/** Headless pages are never hidden, so this tells the page what a phone would. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

/** The way from the table to each sheet, by the names of the buttons. */
export const SHEETS = {
  Canfield: ['Menu'],
  'New game': ['New'],
  'Choose a game': ['New', 'Change game'],
  'More games': ['New', 'Change game', 'More games'],
  'The odds': ['New', 'Change game', 'The odds'],
  'Your own rules': ['New', 'Change game', 'More games', 'Your own rules'],
  'Open a deal': ['New', 'Open a deal'],
  'Daily deal': ['Menu', 'Daily deal'],
  Calendar: ['Menu', 'Daily deal', 'Calendar'],
  Friends: ['Menu', 'Friends'],
  Challenges: ['Menu', 'Friends', 'Challenges'],
  Circles: ['Menu', 'Friends', 'Circles'],
  'Start a circle': ['Menu', 'Friends', 'Circles', 'Start a circle'],
  'Games in progress': ['New', 'Games in progress'],
  Statistics: ['Menu', 'Statistics'],
  Share: ['Menu', 'Friends', 'Share'],
  Learn: ['Menu', 'Learn'],
  'How to play': ['Menu', 'Learn', 'How to play'],
  Keyboard: ['Menu', 'Learn', 'How to play', 'Keyboard shortcuts'],
  Settings: ['Menu', 'Settings'],
  'Your data': ['Menu', 'Settings', 'Your data'],
  About: ['Menu', 'Settings', 'About'],
};
