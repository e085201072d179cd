import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { onPath } from '../../scripts/find-browser.js';
import { contentsOf, fixture, lock, query } from './databases.js';
import { board, entry, post, test } from './support.js';
import { TODAY } from '../support/clock.js';
import { AT_NOON, canfield, COMMAND, jsonLines, scratch } from '../support/servers.js';

const isRoot = process.getuid?.() === 0;
const through = (wrapper, args) => {
  const [program, ...rest] = [...wrapper, process.execPath, ...AT_NOON, COMMAND, ...args];
  return spawnSync(program, rest, { encoding: 'utf8' });
};
/** Root may write anywhere, unless it gives that right up. */
const bound = (...args) =>
  through(isRoot ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [], args);

for (const [version, mode, name] of [
  [1, 'DELETE', 'Knave of ♥'],
  [2, 'WAL', 'Queen of ♠'],
]) {
  test(`entries and backup read a read-only file of version ${version} in a read-only folder`, async () => {
    test.skip(isRoot && !onPath(['setpriv']), 'Nothing is read-only to root');
    const db = fixture(version);
    const bytes = readFileSync(db);
    // These two bytes are all that marks a WAL database at rest.
    if (mode === 'WAL') writeFileSync(db, bytes.fill(2, 18, 20));
    const copy = join(scratch(), 'copy.db');
    chmodSync(db, 0o444);
    chmodSync(dirname(db), 0o555);
    const [listed, copied, removed] = [
      ['entries', '2026-12-25'],
      ['backup', copy],
      ['remove', '1'],
    ].map((args) => bound(...args, '--db', db));
    chmodSync(dirname(db), 0o755);
    expect([listed.stderr, copied.stderr, removed.status]).toEqual(['', '', 1]);
    expect(jsonLines(listed.stdout)).toMatchObject([{ id: 1, score: 5, name }]);
    expect(
      await query(
        copy,
        'SELECT max(version) FROM migrations UNION ALL SELECT name FROM entries WHERE id = 1',
      ),
    ).toEqual([version, name]);
  });
}

test('no command but serve migrates or changes a file of version 1', async () => {
  const db = fixture(1);
  const before = readFileSync(db);
  for (const args of [
    ['entries', '2026-12-25'],
    ['backup', join(scratch(), 'copy.db')],
  ])
    expect(canfield([...args, '--db', db])).toMatchObject({ status: 0 });
  expect(canfield(['remove', '1', '--db', db])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('start canfield serve to migrate it'),
  });
  expect([readFileSync(db).equals(before), readdirSync(dirname(db))]).toEqual([true, ['board.db']]);
});

test('a database, its log and its backups are for their owner alone, even one that was made for all to read', async ({
  start,
}) => {
  const [old, shared, copy] = [fixture(3), fixture(3), join(scratch(), 'copy.db')];
  chmodSync(old, 0o644);
  chmodSync(shared, 0o660);
  const modesOf = async (db) => {
    const server = await start({ db });
    await post(server, entry());
    return ['', '-wal', '-shm'].map((ending) => statSync(server.db + ending).mode & 0o777);
  };
  expect([await modesOf(), await modesOf(old)].flat()).toEqual(Array(6).fill(0o600));
  expect(await modesOf(shared), 'a group that was chosen').toEqual(Array(3).fill(0o660));
  canfield(['backup', copy, '--db', old]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
});

test('a name that an earlier release deleted is gone from the file once it is migrated', async ({
  start,
}) => {
  const db = fixture(3);
  await query(
    db,
    "INSERT INTO circles VALUES ('id', printf('%.*c', 9000, '.') || 'Rudeness', 'x')",
    "DELETE FROM circles WHERE id = 'id'",
  );
  expect(contentsOf(db).includes('Rudeness')).toBe(true);
  await start({ db });
  expect(contentsOf(db).includes('Rudeness')).toBe(false);
});

test('a backup of a served file, even one that is locked, has every score and can be served', async ({
  start,
  server,
}) => {
  await post(server, entry());
  const copy = join(scratch(), 'copy.db');
  const release = await lock(server.db);
  const { status } = canfield(['backup', copy, '--db', server.db]);
  await release();
  expect([status, readdirSync(dirname(copy))]).toEqual([0, ['copy.db']]);
  await post(await start({ db: copy }), entry('d d e', 'Bea'));
  expect(jsonLines(canfield(['entries', TODAY, '--db', copy]).stdout)).toMatchObject([
    { name: 'Ada' },
    { name: 'Bea' },
  ]);
});

test('a backup that fails says why, and leaves no file', () => {
  const [damaged, empty] = [fixture(1), fixture(1)];
  // The second page is that of `migrations`, and the third that of `entries`.
  writeFileSync(damaged, readFileSync(damaged).fill(0xff, 2 * 4096, 3 * 4096));
  writeFileSync(empty, '');
  for (const [db, name, words] of [
    [damaged, 'copy.db', 'malformed'],
    [empty, 'copy.db', 'not a Canfield leaderboard'],
    [fixture(1), 'missing/copy.db', 'there is no such folder'],
    ['libsql://127.0.0.1:1', 'copy.db', 'For a libSQL server, use its own backups'],
    ['postgres://127.0.0.1:1/board', 'copy.db', 'pg_dump'],
  ]) {
    const folder = scratch();
    const { status, stderr } = canfield(['backup', join(folder, name), '--db', db]);
    expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining(words), []]);
  }
});

test('a backup that fills the disk leaves no file', () => {
  test.skip(!onPath(['prlimit']), 'It takes prlimit to fail a write');
  const folder = scratch();
  const { status, stderr } = through(
    ['prlimit', '--fsize=8192'],
    ['backup', join(folder, 'copy.db'), '--db', fixture(1)],
  );
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining('was not written'), []]);
});

test('after a crash, a backup is served as it was taken, and none is written beside the stale log', async ({
  start,
}) => {
  const server = await start();
  const copy = join(dirname(server.db), 'board-copy.db');
  await post(server, entry());
  const { stdout } = canfield(['backup', copy, '--db', server.db]);
  expect(stdout).toBe(`Copied “${server.db}” to “${copy}”, ${statSync(copy).size} bytes\n`);
  await post(server, entry('d d e', 'Later'));
  await server.stop('SIGKILL');
  rmSync(server.db);
  expect(canfield(['backup', server.db, '--db', copy])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('board.db-wal” is already there'),
  });
  expect(await board(await start({ db: copy }))).toMatchObject({ players: 1, top: [{ name: 'Ada' }] });
});
