// What only PostgreSQL has. Every other spec in this folder runs on it too, but for SQLite's and libSQL's own.
import { expect } from '@playwright/test';
import { PASSWORD, startPostgres } from '../support/postgres.js';
import { canfield } from '../support/servers.js';
import { dump, fixture, query, restore } from './databases.js';
import { relay } from './relay.js';
import { board, entry, operate, post, test } from './support.js';

test('a connection that falls silent while it holds the lock gets a 503, and then lets others write', async ({
  start,
  newDatabase,
}) => {
  const db = await newDatabase();
  const network = await relay(db);
  const [server, other] = [await start({ db: network.url, quiet: true }), await start({ db })];
  network.dropAt('COMMIT\0');
  const posting = post(server, entry('d e', 'Lost'));
  expect(await board(server)).toMatchObject({ status: 200 });
  expect(await posting).toMatchObject({ status: 503 });
  expect([await post(other, entry()), await post(server, entry())]).toMatchObject([
    { status: 201 },
    { status: 201 },
  ]);
  expect(await query(db, 'SELECT name FROM entries')).toEqual(['Ada', 'Ada']);
  expect(await server.stop()).toBe(0);
  network.stop();
});

test('the server outlasts a crash of PostgreSQL, and so do the scores', async ({ start }) => {
  const postgres = await startPostgres();
  const server = await start({ db: await postgres.create(), quiet: true });
  await post(server, entry());
  await postgres.halt();
  expect([await board(server), await post(server, entry())]).toMatchObject([
    { status: 503 },
    { status: 503 },
  ]);
  await postgres.start();
  expect(await post(server, entry())).toMatchObject({ status: 201 });
  expect(await board(server)).toMatchObject({ players: 2 });
  expect(await server.stop()).toBe(0);
  expect(server.log.join()).not.toContain(PASSWORD);
  await postgres.stop();
});

test('a database that cannot be used says why, without its password', async ({ postgres }) => {
  const db = await postgres.create();
  for (const [args, words] of [
    [['serve', '--db', db.replace(PASSWORD, `${PASSWORD}-mistyped`)], 'password authentication failed'],
    [['serve', '--db', `${db}_missing?password=${PASSWORD}`], 'does not exist'],
    [['serve', '--db', await postgres.create("ENCODING 'LATIN1' TEMPLATE template0")], 'names need UTF8'],
    [['circles', '--db', db], 'not a Canfield leaderboard'],
  ]) {
    const { status, stderr } = canfield(args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(words)]);
    expect(stderr).not.toContain(PASSWORD);
  }
});

test('import fills an empty board, even one that is served, and no other', async ({ start }) => {
  const server = await start();
  const { stdout } = operate(server, 'import', fixture(4));
  expect(stdout).toMatch(/^Copied 3 entries and 1 circle to postgres:\/\/127.0.0.1:\d+\/board_\d+\n$/);
  expect(operate(server, 'import', fixture(3))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('left alone'),
  });
  expect(await board(server, undefined, '2026-12-25')).toMatchObject({ players: 2 });
});

test('an import that fails midway copies nothing', async ({ start }) => {
  const server = await start();
  await query(server.db, "ALTER TABLE members ADD CHECK (name = 'planted')");
  expect(operate(server, 'import', fixture(4)).status).toBe(1);
  expect(await query(server.db, 'SELECT count(*) FROM entries')).toEqual([0]);
});

test('a dump of a served board can be restored and served', async ({ start, server, newDatabase }) => {
  await post(server, entry());
  const db = await newDatabase();
  restore(db, dump(server.db));
  const restored = await start({ db });
  await post(restored, entry());
  expect(await board(restored)).toMatchObject({ players: 2, top: [{ others: 1 }] });
});
