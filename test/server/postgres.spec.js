// What only PostgreSQL has. Every other spec in this folder runs on it too, but for SQLite's and libSQL's own.
import { spawnSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { TODAY } from '../support/clock.js';
import { PASSWORD, startPostgres } from '../support/postgres.js';
import { canfield, COMMAND } from '../support/servers.js';
import { dump, fixture, query, restore, rowsOf } from './databases.js';
import { relay } from './relay.js';
import { board, entry, operate, post, remove, secrets, test } from './support.js';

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

test('after PostgreSQL has seen its tables emptied, and knows no better, posts and boards still read few rows', async ({
  start,
}) => {
  const server = await start({ flags: ['--rate-limit', '0'] });
  const { db } = server;
  const fill = [
    `INSERT INTO entries (date, owner, name, score, actions, place, record, posted_at, digest)
     SELECT '${TODAY}', i, 'Filler', 0, 2, 50000002, '', 0, i FROM generate_series(1, 5000) AS i`,
    "INSERT INTO circles SELECT owner, name, '' FROM entries",
    'INSERT INTO members (circle, owner, name) SELECT owner, owner, name FROM entries',
  ];
  const tables = ['entries', 'circles', 'members'];
  await query(
    db,
    ...tables.map((table) => `ALTER TABLE ${table} SET (autovacuum_enabled = off)`),
    ...fill,
    ...tables.map((table) => `DELETE FROM ${table}`),
    `VACUUM (ANALYZE, TRUNCATE false) ${tables}`,
    ...fill,
    'SELECT pg_stat_force_next_flush()',
    'SELECT pg_stat_reset()',
  );
  await server.stop();

  const again = await start({ db });
  const [ada, bea, cy] = secrets(3);
  for (const secret of [ada, bea, cy]) await post(again, entry(), secret);
  expect(await board(again, bea)).toMatchObject({ players: 5003, around: [{ others: 2 }, {}, {}] });
  await remove(again, ada);
  await again.stop();
  // A connection hands in its counts as it ends.
  await query(
    db,
    'SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()',
  );
  const read = await rowsOf(
    db,
    'SELECT indexrelname, idx_tup_read FROM pg_stat_user_indexes UNION ALL SELECT relname, seq_tup_read FROM pg_stat_user_tables',
  );
  expect(read.some(([, rows]) => rows > 20)).toBe(true);
  expect(read.filter(([, rows]) => rows > 1000)).toEqual([]);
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

test('a command that needs a password and has none says so, and ends at once', async ({ newDatabase }) => {
  const db = await newDatabase();
  // PostgreSQL would hang up by itself after a minute.
  const run = (args, url, PGPASSWORD = '') =>
    spawnSync(process.execPath, [COMMAND, ...args, '--db', url], {
      encoding: 'utf8',
      timeout: 20_000,
      env: { ...process.env, PGPASSWORD },
    });
  const [bare, empty, wrong] = ['', ':', ':wrong'].map((password) => db.replace(`:${PASSWORD}`, password));
  for (const [args, url, words] of [
    [['serve'], bare, 'The password is missing'],
    [['import', fixture(1)], bare, 'The password is missing'],
    [['entries', '--name', 'a'], empty, 'The password is missing'],
    [['circles'], wrong, 'password authentication failed'],
  ]) {
    const { status, error, stderr } = run(args, url);
    expect([status, error, stderr]).toEqual([1, undefined, expect.stringContaining(words)]);
  }
  expect(run(['import', fixture(1)], bare, PASSWORD).status).toBe(0);
});
