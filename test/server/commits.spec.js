// A 2xx means committed, as another connection sees it, whatever the database has been through.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { expect } from '@playwright/test';
import { onPath } from '../../scripts/find-browser.js';
import { addDays } from '../../src/daily/dates.ts';
import { Database } from '../../src/server/database/database.ts';
import { locate } from '../../src/server/database/location.ts';
import { migrate } from '../../src/server/schema/migrations.ts';
import { TODAY } from '../support/clock.js';
import { PASSWORD } from '../support/postgres.js';
import { failChanges, isPostgres, lock, query, setReadOnly } from './databases.js';
import { board, call, entry, merge, post, remove, rename, secrets, test, view } from './support.js';

const names = ({ db }) => query(db, 'SELECT name FROM entries ORDER BY name');
const health = (server) => call(server, 'GET', 'health');

/** Each fault gives a way to end it. */
const FAULTS = {
  'a lock held past the wait': ({ db }) => lock(db),

  'a statement that fails midway': ({ db }) => failChanges(db),

  'storage that takes no more': async ({ db, pid }) => {
    if (isPostgres(db)) {
      await setReadOnly(db, true);
      return () => setReadOnly(db, false);
    }
    test.skip(!onPath(['prlimit']), 'It takes prlimit to fail the writes of a running process');
    const limit = (size) => execFileSync('prlimit', ['--pid', String(pid), `--fsize=${size}:`]);
    limit(0);
    return () => limit('unlimited');
  },
};

for (const [fault, begin] of Object.entries(FAULTS)) {
  test(`with ${fault}, no write is acknowledged or half done, and the log and the health route say so`, async ({
    start,
  }) => {
    const server = await start({ quiet: true });
    const [poster, renamer, leaver, phone, tablet] = secrets(5);
    await post(server, entry('d e', 'Old name'), renamer);
    await post(server, entry('d e', 'Leaver'), leaver);
    await post(server, entry('d e', 'Phone'), phone);
    await post(server, entry('d e', 'Tablet', addDays(TODAY, -1)), tablet);
    const writes = [
      [
        () => post(server, entry('d e', 'Poster'), poster),
        ['Leaver', 'Old name', 'Phone', 'Poster', 'Tablet'],
      ],
      [() => rename(server, renamer, 'New name'), ['Leaver', 'New name', 'Phone', 'Poster', 'Tablet']],
      [() => remove(server, leaver), ['New name', 'Phone', 'Poster', 'Tablet']],
      [() => merge(server, phone, tablet), ['Both', 'Both', 'New name', 'Poster']],
    ];

    expect(await health(server)).toEqual({ status: 200, isHealthy: true });
    const end = await begin(server);
    const replies = await Promise.all(writes.map(([write]) => write()));
    replies.push(await health(server));
    await end();
    expect(replies).toMatchObject(Array(5).fill({ status: 503, code: 'unavailable' }));
    expect(await names(server)).toEqual(['Leaver', 'Old name', 'Phone', 'Tablet']);
    expect(await view(server, leaver)).toMatchObject({ removed: false });

    for (const [write, committed] of writes) {
      expect((await write()).status).toBeLessThan(300);
      expect(await names(server)).toEqual(committed);
    }
    expect(await health(server)).toMatchObject({ status: 200 });
    expect(await server.stop()).toBe(0);
    const failures = server.log.map((line) => /^2027-01-14T\S+Z (.+?) failed: \S/.exec(line)[1]);
    expect(failures.filter((what) => what.includes('/api/')).sort()).toEqual([
      'DELETE /api/player',
      'GET /api/health',
      'PATCH /api/player',
      'POST /api/player/merge',
      'POST /api/scores',
    ]);
    expect(server.log.join()).not.toMatch(new RegExp([PASSWORD, poster, 'Poster'].join('|')));
    expect(await names(server)).toEqual(writes.at(-1)[1]);
  });
}

/** Resolves once the server has a post in hand. Its `status` comes when that is answered. */
async function beginPost(server, secret, body) {
  const posting = request(`${server.url}api/scores`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${secret}`, Expect: '100-continue' },
  });
  const status = once(posting, 'response').then(([response]) => response.resume().statusCode);
  await once(posting, 'continue');
  await once(posting.end(JSON.stringify(body)), 'finish');
  // The second of two round trips begins after the turn of the server's loop that read the body.
  for (let trip = 0; trip < 2; trip++) await view(server, secret);
  return { status };
}

test('while posts wait for a lock, pages and boards are served, and then the posts go in as if one by one', async ({
  server,
}) => {
  const [secret] = secrets(1);
  const release = await lock(server.db);
  const waiting = [];
  for (const body of [
    entry('d e', 'First'),
    entry('d e', 'Repeat'),
    entry('d d e', 'Rival'),
    { ...entry('d e', 'Stale', addDays(TODAY, -1)), unlessRemoved: true },
  ])
    waiting.push(await beginPost(server, secret, body));
  expect((await fetch(server.url)).status).toBe(200);
  expect(await board(server)).toMatchObject({ status: 200, players: 0 });
  // The lock goes only now: a server that had stopped to wait for it would have had to give up.
  await release();
  expect(await Promise.all(waiting.map(({ status }) => status))).toEqual([201, 200, 409, 201]);
  expect(await names(server)).toEqual(['First', 'First']);
});

test('the queue of writes has a bound, past which a write fails at once', async ({ newDatabase }) => {
  const database = await Database.open(locate(await newDatabase()), migrate);
  const writes = Array.from({ length: 501 }, () => database.write(async () => 'done'));
  expect(await Promise.race(writes).catch(({ message }) => message)).toContain('500 writes are waiting');
  await Promise.allSettled(writes);
  expect(await database.write(async () => 'done')).toBe('done');
  await database.close();
});

test('a server starts and serves while another process holds the lock', async ({ start, server }) => {
  await post(server, entry());
  const release = await lock(server.db);
  const second = await start({ db: server.db });
  expect(await board(second)).toMatchObject({ players: 1 });
  await release();
  expect(await post(second, entry('d e', 'Bea'))).toMatchObject({ status: 201 });
  expect(await names(server)).toEqual(['Ada', 'Bea']);
});
