import { once } from 'node:events';
import { get } from 'node:https';
import { expect } from '@playwright/test';
import { CHROME_FLAGS, findQuickChrome } from '../../scripts/find-browser.js';
import { test as base } from '../server/support.js';
import { caddy } from './caddy.js';
import { playOffline, useLeaderboard } from './journey.js';

const test = base.extend({
  /** Starts a server behind Caddy. Its `url` is Caddy's. */
  proxied: async ({ start }, use) => {
    let front;
    await use(async (...flags) => {
      const server = await start({ flags: ['--trust-proxy', '1', ...flags] });
      front = await caddy(server);
      return { db: server.db, ...front };
    });
    await front?.stop();
  },
});

// The browser does not know Caddy's own authority. The second test checks the certificate against it.
test.use({
  serviceWorkers: 'allow',
  launchOptions: {
    executablePath: findQuickChrome(),
    args: [...CHROME_FLAGS, '--ignore-certificate-errors'],
  },
});

test('behind Caddy, over HTTPS, the app uses its leaderboard, and then plays offline', async ({
  page,
  proxied,
}) => {
  const server = await proxied();
  await playOffline(await useLeaderboard(page, server.url, server));
});

test('behind Caddy, each client has its own limit, and cannot choose its address', async ({ proxied }) => {
  const { url, authority } = await proxied('--rate-limit', '2');
  const statuses = [];
  for (const [index, localAddress] of ['127.0.0.2', '127.0.0.2', '127.0.0.2', '127.0.0.3'].entries()) {
    const headers = { 'X-Forwarded-For': `192.0.2.${index}` };
    const request = get(`${url}api/health`, {
      ca: authority,
      family: 4,
      localAddress,
      headers,
      agent: false,
    });
    statuses.push((await once(request, 'response'))[0].resume().statusCode);
  }
  expect(statuses).toEqual([200, 200, 429, 200]);
});
