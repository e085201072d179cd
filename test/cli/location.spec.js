import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { COMMAND, freePort, scratch } from '../support/servers.js';

test('a database that is named wrongly is refused, with its password in no message and no path', async () => {
  const cwd = scratch();
  const host = `127.0.0.1:${await freePort()}`;
  const url = `postgres://me:s3cret@${host}/board`;
  for (const [args, words] of [
    [['serve', '--db', url], `postgres://${host}/board cannot be opened: connect ECONNREFUSED`],
    [['serve', `--db= ${url.replace('postgres', 'PostgreSQL')}`], 'ECONNREFUSED'],
    [['serve', '--db', `http://me:s3cret@${host}/?authToken=s3cret`], 'cannot be opened'],
    [['serve', '--db', url.replace('postgres', 'mysql')], 'no database of the kind “mysql”'],
    [['serve', '--db', `jdbc:${url}`], 'does not know'],
    [['serve', '--db', `"${url}"`], 'does not know'],
    [['serve', '--db', `my_user:s3cret@${host}/board`], 'does not know'],
    [['serve', '--db', 'host=127.0.0.1 password=s3cret'], 'does not know'],
    [['serve', '--db', url.replace('s3cret', '12/s3cret')], 'write / as %2F'],
    [['serve', '--db', url.replace('s3cret', 's3cret#1')], '# as %23'],
    ...['postgres//', 'postgres/', 'postgres;//', 'postgers//', '//', './'].map((start) => [
      ['serve', '--db', url.replace('postgres://', start)],
      'does not know',
    ]),
    [['entries', '--name', 'a', '--db', url.replace(':', '')], 'does not know'],
    [['serve', '--db', `postgresql//${host}/board`], 'does not know'],
    [['serve', '--db', `${host}/?authToken=s3cret`], 'does not know'],
    [['backup', url.replace(':', '')], 'with --db'],
    [['serve', url.replace(':', '')], 'with --db'],
    [['serve', url], 'with --db'],
    [[`--db=${url}`, 'serve'], 'with --db'],
    [['backup', url], 'with --db'],
    [['import', 'board.db'], 'into the PostgreSQL database that --db names'],
  ]) {
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8' });
    expect([status > 0, stderr, readdirSync(cwd)]).toEqual([true, expect.stringContaining(words), []]);
    expect(stderr).not.toContain('s3cret');
  }
});

test('a file or a name that only resembles a URL is taken as it is', () => {
  for (const db of ['postgres/board.db', 'data//board.db', 'me@home/board.db', './12:30.db']) {
    const args = [COMMAND, 'entries', '--name', 'http://a:b@c', '--db', db];
    const { stderr } = spawnSync(process.execPath, args, { cwd: scratch(), encoding: 'utf8' });
    expect(stderr).toContain('There is no database at');
  }
});
