import { defineConfig } from '@playwright/test';
import { CHROME_FLAGS, findQuickChrome } from './scripts/find-browser.js';

/** Other builds and other browsers: soaks, three engines, installs, a real proxy, and builds of changed sources. */
const LONG = /test.(soak|engines|package|deploy|builds).*\.spec\.js$/;
/** Those of them that CI runs too, by their files and titles. */
const RELEASE = /(update|last-release|true-hints)\.spec\.js|WebKit:/;
/** These need PostgreSQL or Caddy, which `npm test` does not ask for. */
const CADDY = /caddy\.spec\.js$/;
const ONLY_POSTGRES = /postgres\.spec\.js$/;
const ONLY_SQLITE = /(sqlite|libsql)[\w-]*\.spec\.js$/;

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.js',
  projects: [
    { name: 'app', testIgnore: [LONG, ONLY_POSTGRES] },
    {
      name: 'postgres',
      testMatch: [/test.(server.*|e2e.upkeep)\.spec\.js$/, CADDY],
      testIgnore: ONLY_SQLITE,
      use: { engine: 'postgres' },
    },
    { name: 'caddy', testMatch: CADDY },
    { name: 'release', testMatch: LONG, grep: RELEASE },
    { name: 'long', testMatch: LONG, testIgnore: CADDY, grepInvert: RELEASE },
  ],
  fullyParallel: true,
  // One more than a small machine has cores, since a test often waits for one of the app's timers.
  workers: 3,
  forbidOnly: !!process.env.CI,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    // Precaching costs each test a moment, so those about offline play and updates ask for it.
    serviceWorkers: 'block',
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 15_000,
    launchOptions: { executablePath: findQuickChrome(), args: CHROME_FLAGS },
  },
});
