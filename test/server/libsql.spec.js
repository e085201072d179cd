import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { TODAY } from '../support/clock.js';
import { AT_NOON, COMMAND, jsonLines } from '../support/servers.js';
import { fixture } from './databases.js';
import { serveHrana } from './hrana.js';
import { relay } from './relay.js';
import {
  board,
  call,
  circleBoard,
  entry,
  joinCircle,
  merge,
  post,
  remove,
  secrets,
  startCircle,
  test as base,
  view,
} from './support.js';

const TOKEN = 'the-token-of-the-tests';

const test = base.extend({
  /** The way to a libSQL server whose database is at version 3. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  network: async ({}, use) => {
    const hrana = await serveHrana(fixture(3), TOKEN);
    const network = await relay(hrana.url);
    await use(network);
    network.stop();
    hrana.stop();
  },
});

/** This process answers for the database, and so cannot stop to wait. */
const operate = async ({ db }, ...args) =>
  (await promisify(execFile)(process.execPath, [...AT_NOON, COMMAND, ...args, '--db', db])).stdout;

test('a libSQL URL is migrated, served and tended', async ({ start, network }) => {
  const server = await start({ db: network.url });
  const [ada, bea, cy] = secrets(3);
  expect(await view(server, 'the-secret-of-the-tablet')).toMatchObject({ name: 'Queen of ♠' });
  for (const secret of [ada, bea, cy]) await post(server, entry(), secret);
  const circle = await startCircle(server, ada, 'Ada');
  await joinCircle(server, cy, 'Cy', circle);
  await merge(server, ada, bea);
  await remove(server, cy);
  expect(await board(server, bea)).toMatchObject({
    players: 1,
    top: [{ name: 'Both', you: true, others: 0 }],
  });
  expect(await circleBoard(server, bea, circle)).toMatchObject({ members: [{ name: 'Both', score: 5 }] });
  expect(jsonLines(await operate(server, 'remove', '--name', 'both', '--yes'))).toMatchObject([
    { date: TODAY },
  ]);
  expect(await operate(server, 'prune', '--before', '2027-01-01', '--yes')).toContain('keeps the space');
  expect(await board(server)).toMatchObject({ players: 0 });
});

test('a request that a libSQL server never answers gets a 503, and holds up no later one', async ({
  start,
  network,
}) => {
  const server = await start({ db: network.url, quiet: true });
  network.dropAt('BEGIN');
  const posting = post(server, entry());
  expect(await board(server)).toMatchObject({ status: 200 });
  expect(await posting).toMatchObject({ status: 503 });
  expect(await call(server, 'GET', 'health')).toMatchObject({ status: 503 });
  expect(await post(server, entry())).toMatchObject({ status: 201 });
  expect(await server.stop()).toBe(0);
  expect(server.log).toEqual(Array(2).fill(expect.stringMatching(/silent for 4 seconds$/)));
});

test('a libSQL server that refuses the token is named, and the token is not', async ({ network }) => {
  const { stderr } = await operate({ db: `${network.url}-mistyped` }, 'serve').catch((error) => error);
  expect(stderr).toMatch(/libsql:\/\/127.0.0.1:\d+ cannot be opened: .*401/);
  expect(stderr).not.toContain(TOKEN);
});
