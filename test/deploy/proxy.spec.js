import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { board, test as base } from '../server/support.js';
import { buildApp, scratch } from '../support/servers.js';
import { playOffline, useLeaderboard } from './journey.js';
import { proxy } from './nginx.js';

const test = base.extend({
  /** Starts a server behind nginx. Its `url` is the proxy's. */
  proxied: async ({ start }, use) => {
    const proxies = [];
    await use(async ({ flags = [], ...options } = {}) => {
      const server = await start({ ...options, flags: ['--trust-proxy', '1', ...flags] });
      proxies.push(await proxy(server));
      return { db: server.db, url: proxies.at(-1).url };
    });
    await Promise.all(proxies.map(({ stop }) => stop()));
  },
});

test.use({ serviceWorkers: 'allow' });

test('behind nginx, the app uses its leaderboard, and then plays offline', async ({ page, proxied }) => {
  const server = await proxied();
  await playOffline(await useLeaderboard(page, server.url, server));
});

test('behind nginx, under its content policy, the app uses a leaderboard on another origin', async ({
  page,
  proxied,
}) => {
  const leaderboard = await proxied();
  // The command serves the app that lies beside it.
  const folder = scratch();
  cpSync(buildApp({ CANFIELD_LEADERBOARD: leaderboard.url }), join(folder, 'app'), { recursive: true });
  cpSync('dist/cli', join(folder, 'cli'), { recursive: true });
  cpSync('package.json', join(folder, 'package.json'));
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const host = await proxied({ command: join(folder, 'cli/canfield.js') });
  await useLeaderboard(page, host.url, leaderboard);
});

test('behind nginx, a client cannot choose its address to escape the rate limit', async ({ proxied }) => {
  const server = await proxied({ flags: ['--rate-limit', '2'] });
  const statuses = [];
  for (const from of ['192.0.2.1', '192.0.2.2', '192.0.2.3'])
    statuses.push((await board({ ...server, headers: { 'X-Forwarded-For': from } })).status);
  expect(statuses).toEqual([200, 200, 429]);
});
