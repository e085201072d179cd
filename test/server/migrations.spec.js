// On PostgreSQL, each of these databases comes by way of `canfield import`.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { TODAY } from '../support/clock.js';
import { canfield } from '../support/servers.js';
import { contentsOf, fixture, query, restore, rowsOf } from './databases.js';
import {
  board,
  call,
  circleBoard,
  entry,
  joinCircle,
  post,
  secrets,
  startCircle,
  test as base,
  view,
} from './support.js';

const FIXTURES_DAY = '2026-12-25';

const test = base.extend({
  /** Gives the database from which a file's board is served. */
  adopt: ({ postgres }, use) =>
    use(async (file) => {
      if (!postgres) return file;
      const [db, before] = [await postgres.create(), readFileSync(file)];
      expect(canfield(['import', file, '--db', db])).toMatchObject({ status: 0, stderr: '' });
      expect(readFileSync(file).equals(before)).toBe(true);
      return db;
    }),
});

test('a database of version 1 opens whole, and its players are still themselves', async ({
  start,
  adopt,
}) => {
  const file = fixture(1);
  // A copy on a day long closed shows that records are given out once they can do no harm. Its player is
  // version 1's hash of the secret below.
  await query(
    file,
    "INSERT INTO entries SELECT 2, '2026-01-01', 'Y2n3klzRIlTkcEgiFCL4Kw', name, score, actions, place, 'kept', posted_at FROM entries",
  );
  const db = await adopt(file);
  const [server] = await Promise.all([start({ db }), start({ db })]);
  expect(await query(db, 'SELECT version FROM migrations')).toEqual([1, 2, 3, 4]);
  expect(await board(server, undefined, FIXTURES_DAY)).toMatchObject({
    players: 1,
    top: [{ name: 'Knave of ♥', score: 5, actions: 2 }],
  });
  expect(await call(server, 'GET', 'boards/2026-01-01/records/2')).toMatchObject({ record: 'kept' });
  expect(await view(server, 'the-secret-of-version-1')).toMatchObject({ scores: { '2026-01-01': 5 } });
  const circle = await startCircle(server, 'the-secret-of-version-1', 'Unused');
  expect(circle).toMatchObject({ members: [{ name: 'Knave of ♥' }] });
});

test('a database of version 2 opens whole, with its merges and removals', async ({ start, adopt }) => {
  const server = await start({ db: await adopt(fixture(2)) });
  for (const secret of ['the-secret-of-the-phone', 'the-secret-of-the-tablet']) {
    expect(await view(server, secret)).toMatchObject({ scores: { '2026-12-24': 0, [FIXTURES_DAY]: 5 } });
    expect(await board(server, secret, FIXTURES_DAY)).toMatchObject({
      players: 1,
      top: [{ name: 'Queen of ♠', score: 5, actions: 2, you: true }],
    });
  }
  expect(await view(server, 'the-secret-of-the-leaver')).toMatchObject({ removed: true });
  const circle = await startCircle(server, 'the-secret-of-the-phone', 'Unused');
  expect(await circleBoard(server, 'the-secret-of-the-tablet', circle, FIXTURES_DAY)).toMatchObject({
    members: [{ name: 'Queen of ♠', you: true, score: 5, days: 2 }],
  });
  expect(await joinCircle(server, 'the-secret-of-the-leaver', 'Cy', circle)).toMatchObject({
    code: 'removed',
  });
});

test('a database of version 3 opens whole, with its circle, whose invitation still works', async ({
  start,
  adopt,
}) => {
  const file = fixture(3);
  const [invitation] = await query(file, 'SELECT invitation FROM circles');
  const server = await start({ db: await adopt(file) });
  expect(contentsOf(server.db).includes(invitation)).toBe(false);
  const { circles } = await call(server, 'GET', 'circles', { secret: 'the-secret-of-the-tablet' });
  const circle = await circleBoard(server, 'the-secret-of-the-tablet', { id: circles[0] }, FIXTURES_DAY);
  expect(circle).toMatchObject({
    name: 'The ♣ club',
    members: [
      { name: 'Queen of ♠', you: true, score: 5, days: 2, total: 5 },
      { name: 'Newcomer', you: false, score: null },
    ],
  });
  expect(await circleBoard(server, 'the-secret-of-the-leaver', circle)).toMatchObject({ code: 'no-circle' });
  expect((await joinCircle(server, ...secrets(1), 'Dee', circle)).members).toHaveLength(3);
  expect((await joinCircle(server, ...secrets(1), 'Eve', { invitation })).members).toHaveLength(4);
});

test('identical records from before version 4 come to share a row, with later ones too', async ({
  start,
  adopt,
}) => {
  const file = fixture(3);
  await query(
    file,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
     INSERT INTO entries SELECT NULL, '${TODAY}', i, 'p' || i, 5, 2, 49500002, '${entry().record}', 0 FROM n`,
  );
  const server = await start({ db: await adopt(file) });
  await post(server, entry());
  expect(await board(server)).toMatchObject({ players: 2501, top: [{ name: 'p1', others: 2500 }] });
});

async function expectVersion4(server) {
  const secret = 'the-secret-of-the-tablet';
  expect(await view(server, secret)).toEqual({
    status: 200,
    name: 'Queen of ♠',
    removed: false,
    scores: { '2026-12-24': 0, [FIXTURES_DAY]: 5 },
    keptFrom: '2026-12-01',
  });
  expect(await board(server, undefined, FIXTURES_DAY)).toMatchObject({
    players: 2,
    top: [{ name: 'Queen of ♠', others: 1 }],
  });
  expect(await board(server, undefined, '2026-11-30')).toMatchObject({ isPruned: true });
  expect(await view(server, 'the-secret-of-the-leaver')).toMatchObject({ removed: true });
  expect(
    await post(server, entry('d d e', 'Polite', FIXTURES_DAY), 'the-secret-of-the-rude-one'),
  ).toMatchObject({ code: 'taken-down' });
  expect(await post(server, entry('d e', 'RUDE'))).toMatchObject({ code: 'bad-name' });
  const [[id, salt]] = await rowsOf(server.db, 'SELECT id, salt FROM circles');
  const invitation = createHmac('sha256', salt).update('the-secret-of-the-phone').digest('hex').slice(0, 32);
  expect(await joinCircle(server, ...secrets(1), 'Dee', { invitation })).toMatchObject({
    id,
    name: 'The ♣ club',
    members: [{ name: 'Queen of ♠' }, { name: 'Newcomer' }, { name: 'Dee' }],
  });
  expect(await circleBoard(server, 'the-secret-of-the-phone', { id })).toMatchObject({ invitation });
  // The entry that was removed was the fourth, and its id is not used again.
  await post(server, entry());
  expect((await board(server)).top).toMatchObject([{ id: 5 }]);
}

test('a database of version 4 opens whole, with what its operator did', async ({ start, adopt }) => {
  await expectVersion4(await start({ db: await adopt(fixture(4)) }));
});

test('so does PostgreSQL’s', async ({ start, postgres }) => {
  test.skip(!postgres, 'It is a dump of PostgreSQL');
  const db = await postgres.create();
  restore(db, readFileSync('test/fixtures/leaderboard-4.sql'));
  await expectVersion4(await start({ db }));
});

test('a migration that fails leaves the database as it was, and so does one from a newer version', async ({
  postgres,
}) => {
  for (const [statements, words] of [
    [['CREATE TABLE aliases (in_the_way TEXT)'], 'already exists'],
    [
      [
        'CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)',
        'INSERT INTO migrations VALUES (1), (2), (3), (4), (5) ON CONFLICT DO NOTHING',
      ],
      'newer Canfield',
    ],
  ]) {
    const db = (await postgres?.create()) ?? fixture(1);
    await query(db, ...statements);
    // A dump has a random key, on lines that start with a backslash.
    const contents = () =>
      contentsOf(db)
        .toString('latin1')
        .replace(/^\\(un)?restrict .*/gm, '');
    const before = contents();
    expect(canfield(['serve', '--db', db, '--port', '0'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    });
    expect(contents() === before).toBe(true);
  }
});
