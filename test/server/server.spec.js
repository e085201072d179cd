import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { expect } from '@playwright/test';
import { addDays } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import { parseBody, ScoreBody } from '../../src/server/bodies.ts';
import { Refused } from '../../src/server/refused.ts';
import { readPost } from '../../src/server/requests.ts';
import { TODAY } from '../support/clock.js';
import { winningLine, wonRecord } from '../support/games.js';
import { check, fc, mangled } from '../support/properties.js';
import { canfield, jsonLines } from '../support/servers.js';
import { board, call, entry, post, remove, secrets, test } from './support.js';

test('the server scores a record itself, takes it again harmlessly, and refuses a different one', async ({
  server,
}) => {
  const [secret, win] = [
    randomUUID(),
    { ...entry(), record: wonRecord(`medium ${dailyDeal(TODAY)}`), score: 9999 },
  ];
  const replies = await Promise.all(
    [win, win, { ...win, record: win.record.toLowerCase() }].map((body) => post(server, body, secret)),
  );
  expect(replies.map(({ status, score }) => [status, score]).sort()).toEqual([
    [200, 500],
    [200, 500],
    [201, 500],
  ]);
  expect(await post(server, entry(), secret)).toMatchObject({ status: 409, code: 'already-posted' });
  expect(await board(server, secret)).toMatchObject({
    players: 1,
    top: [{ rank: 1, score: 500, you: true }],
  });
});

test('equal scores share a rank and are listed by fewer actions, with the player’s neighbours', async ({
  server,
}) => {
  const secrets = Array.from({ length: 30 }, () => randomUUID());
  // The first 25 score 5, in 25 to 1 turns; the rest score 0, in five ways of one length.
  const zero = (index) => `${'d '.repeat(index)}d u ${'d '.repeat(4 - index)}e`;
  for (const [index, secret] of secrets.entries())
    await post(
      server,
      entry(index < 25 ? `${'d '.repeat(25 - index)}e` : zero(index - 25), `p${index}`),
      secret,
    );
  const { top, players, chart } = await board(server);
  expect([players, top.length, top[0].name, top[19].rank, chart[0], chart.length]).toEqual([
    30,
    20,
    'p24',
    1,
    30,
    21,
  ]);
  const around = async (index) =>
    (await board(server, secrets[index])).around.map(({ rank, name }) => `${rank} ${name}`);
  expect(await around(26)).toEqual(['1 p0', '26 p25', '26 p26', '26 p27', '26 p28']);
  expect(await around(24)).toEqual(['1 p24', '1 p23', '1 p22']);
  expect(JSON.stringify(top)).not.toContain('medium');
  expect(await call(server, 'GET', `boards/${TODAY}/records/${top[0].id}`)).toMatchObject({ status: 403 });
});

test('identical records share a row, which each of their players sees under their own name', async ({
  server,
}) => {
  const [ada, bea, cy, dee] = secrets(4);
  const seenBy = async (secret) => {
    const { top, around } = await board(server, secret);
    expect(around).toEqual(secret ? top : []);
    return top.map(({ rank, name, others, you }) => `${rank} ${name} +${others}${you ? ' you' : ''}`);
  };
  await post(server, entry('d e', 'Ada'), ada);
  await post(server, entry('d u e', 'Dee'), dee);
  await post(server, entry('D, E', 'Bea'), bea);
  await post(server, entry('d e', 'Cy'), cy);
  expect(await seenBy()).toEqual(['1 Ada +2', '4 Dee +0']);
  expect(await seenBy(cy)).toEqual(['1 Cy +2 you', '4 Dee +0']);
  expect(await seenBy(dee)).toEqual(['1 Ada +2', '4 Dee +0 you']);
  await remove(server, ada);
  expect(await seenBy()).toEqual(['1 Bea +1', '3 Dee +0']);
  await remove(server, cy);
  expect(await seenBy(bea)).toEqual(['1 Bea +0 you', '2 Dee +0']);
});

test('a row’s moves leave out the ending, which a win does not have, whatever it scores', async ({
  server,
}) => {
  const line = winningLine(`medium ${dailyDeal(TODAY)}`);
  await post(server, entry(`${'d u '.repeat(49)}${line.join(' ')}`));
  await post(server, entry('d d e'));
  expect((await board(server)).top).toMatchObject([
    { score: 255, moves: 98 + line.length },
    { score: 5, moves: 2 },
  ]);
});

test('a board has a gap only where rows lie between the top and the player’s neighbours', async ({
  server,
}) => {
  const all = secrets(25);
  for (const [index, secret] of all.entries())
    await post(server, entry(`${'d '.repeat(index + 1)}e`), secret);
  const boards = await Promise.all([0, 21, 22, 23, 24].map((index) => board(server, all[index])));
  expect(boards.map(({ hasGap }) => hasGap)).toEqual([false, false, false, true, true]);
});

test('the server says beside the page that it has a leaderboard, and the built file says that a host has none', async ({
  server,
}) => {
  expect(await (await fetch(`${server.url}leaderboard.json`)).json()).toEqual({ isHere: true });
  expect(JSON.parse(readFileSync('dist/app/leaderboard.json', 'utf8'))).toEqual({ isHere: false });
});

test('bad requests get a 4xx that names the cause, and store nothing', async ({ server }) => {
  for (const [body, status, words] of [
    ['{"date":', 400, 'not valid JSON'],
    ['null', 400, '“date” as text'],
    [{ ...entry(), name: 7 }, 400, '“name” as text'],
    [{ ...entry(), record: undefined }, 400, '“record” as text'],
    [{ ...entry(), unlessRemoved: 'yes' }, 400, '“unlessRemoved” as true or false'],
    [{ ...entry(), date: '2026-02-30' }, 400, 'real one'],
    [entry('d e', 'Ada', addDays(TODAY, 2)), 422, 'has not begun'],
    [entry('d e', 'Ada', addDays(TODAY, -9)), 422, 'closed after 7 days'],
    [entry('u e'), 422, 'nothing to undo'],
    [entry(`${'d u '.repeat(400)}u e`), 422, '801'],
    [entry('d'), 422, 'neither won nor ended'],
    [{ ...entry(), record: 'medium 1 d e' }, 422, 'not of the daily deal'],
    [{ ...entry(), record: entry().record.replace('medium', 'rush') }, 422, 'not of the daily deal'],
    [{ ...entry(), record: entry().record.replace('medium', 'easy') }, 422, 'not of the daily deal'],
    [entry('d e', 'x'.repeat(25)), 422, 'at most 24'],
    [entry('d '.repeat(60_000)), 413, 'limit of 100000 bytes'],
  ]) {
    expect(await post(server, body)).toMatchObject({ status, error: expect.stringContaining(words) });
  }
  const endless = new ReadableStream({ start: (body) => body.enqueue(new Uint8Array(100_001)) });
  expect(
    (await fetch(`${server.url}api/scores`, { method: 'POST', body: endless, duplex: 'half' })).status,
  ).toBe(413);
  expect(await post(server, entry(), 'short')).toMatchObject({ status: 401 });
  expect(await board(server)).toMatchObject({ players: 0 });
  expect(await post(server, `\uFEFF${JSON.stringify(entry())}`)).toMatchObject({ status: 201 });
  expect(await post(server, entry('d e', 'Ada', addDays(TODAY, -7)))).toMatchObject({ status: 201 });
});

test('a request gives an entry or a clear refusal, whatever is done to it', () =>
  check(
    fc.asyncProperty(
      fc.oneof(mangled(JSON.stringify(entry('d d u e', 'Zoë', '2026-03-01'))), fc.json()),
      async (body) => {
        try {
          await readPost(parseBody(ScoreBody, body), {}, Date.parse('2026-03-01'), () => {});
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
        }
      },
    ),
    3000,
  ));

test('players rename and remove their own entries, and the operator any', async ({ server }) => {
  const [mine, theirs] = [randomUUID(), randomUUID()];
  await Promise.all([
    post(server, entry(), mine),
    post(server, entry('d d e', "'); DROP--\u202e\u001b"), theirs),
  ]);
  await call(server, 'PATCH', 'player', { secret: mine, body: { name: '七 🂡' } });
  expect((await board(server)).top.map(({ name }) => name)).toEqual(['七 🂡', "'); DROP--"]);
  expect(await call(server, 'DELETE', 'player', { secret: mine })).toMatchObject({ entries: 1 });
  const [{ id }] = jsonLines(canfield(['entries', TODAY, '--name', 'drop', '--db', server.db]).stdout);
  expect([0, 1].map(() => canfield(['remove', String(id), '--db', server.db]).status)).toEqual([0, 1]);
  expect(await board(server)).toMatchObject({ players: 0, top: [] });
});

test('files come compressed, under a strict policy, with cache headers that let updates through', async ({
  server,
}) => {
  const page = await fetch(server.url);
  expect(Object.fromEntries(page.headers)).toMatchObject({
    'cache-control': 'no-cache',
    'content-encoding': expect.stringMatching(/br|gzip/),
    'content-security-policy': expect.stringMatching(/^default-src 'none'(?!.*unsafe)/),
  });
  const script = /assets\/[\w-]+\.js/.exec(await page.text())[0];
  const cacheOf = async (path) => (await fetch(server.url + path)).headers.get('cache-control');
  expect(await Promise.all([script, 'sw.js', 'assets/gone.js', `api/boards/${TODAY}`].map(cacheOf))).toEqual([
    expect.stringContaining('immutable'),
    'no-cache',
    'no-store',
    'no-store',
  ]);
  expect((await fetch(server.url, { headers: { 'If-None-Match': page.headers.get('etag') } })).status).toBe(
    304,
  );
});

test('an idle connection is kept for longer than a proxy keeps it', async ({ server }) => {
  const { headers } = await fetch(server.url);
  expect(Number(/timeout=(\d+)/.exec(headers.get('keep-alive'))[1])).toBeGreaterThan(600);
});

test('two servers share one database, and every acknowledged score survives SIGKILL', async ({
  start,
  newDatabase,
}) => {
  const db = await newDatabase();
  const servers = await Promise.all([start({ db }), start({ db })]);
  const replies = await Promise.all(
    Array.from({ length: 100 }, (_, index) => post(servers[index % 2], entry())),
  );
  await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201]));
  expect(await board(await start({ db }))).toMatchObject({ players: 100 });
});

test('SIGTERM finishes a request under way', async ({ start }) => {
  const server = await start();
  const slow = request(`${server.url}api/scores`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${randomUUID()}`, Expect: '100-continue' },
  });
  await once(slow, 'continue');
  const stopped = server.stop();
  await expect
    .poll(() =>
      fetch(server.url).then(
        () => 'open',
        () => 'closed',
      ),
    )
    .toBe('closed');
  const [response] = await once(slow.end(JSON.stringify(entry())), 'response');
  expect([response.resume().statusCode, await stopped]).toEqual([201, 0]);
});
