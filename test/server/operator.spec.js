// The operator's commands, on a database that is being served.
import { expect } from '@playwright/test';
import { addDays } from '../../src/daily/dates.ts';
import { TODAY } from '../support/clock.js';
import { jsonLines } from '../support/servers.js';
import { bytesOf, contentsOf, query } from './databases.js';
import {
  board,
  call,
  circleBoard,
  entry,
  joinCircle,
  listed,
  many,
  merge,
  operate,
  post,
  remove,
  rename,
  secrets,
  startCircle,
  test,
  view,
} from './support.js';

const YESTERDAY = addDays(TODAY, -1);
const BARRED = { status: 422, code: 'bad-name', error: expect.stringContaining('barred') };
const TAKEN_DOWN = { status: 410, code: 'taken-down' };

const turns = (count) => `${'d '.repeat(count)}e`;
const namesIn = (rows) => rows.map(({ name }) => name);
const stored = ({ db }) => query(db, 'SELECT name FROM entries ORDER BY id');
const seconds = (time) => Date.parse(time) / 1000;

test('entries lists all of a day in the board’s order, and finds a name in any case or script', async ({
  server,
}) => {
  await many(130, (index) => post(server, entry(turns(index + 1), `p${index}`)));
  const names = ['Émile', 'ΟΔΥΣΣΕΑΣ', 'Straße', 'İpek', 'Ｗide', '100%_'];
  for (const name of names) await post(server, entry('d u e', name));
  const all = listed(server, 'entries', TODAY);
  expect(namesIn(all)).toEqual([...Array.from({ length: 130 }, (_, index) => `p${index}`), ...names]);
  expect(all[0]).toEqual({
    id: expect.any(Number),
    score: 5,
    name: 'p0',
    date: TODAY,
    postedAt: expect.stringMatching(`^${TODAY}T12:`),
  });
  for (const [index, sought] of ['e\u0301mile', 'οδυς', 'STRASSE', 'ipek', 'wide', '%'].entries())
    expect(namesIn(listed(server, 'entries', '--name', sought))).toEqual([names[index]]);
});

test('what an earlier release stored reaches a terminal as text', async ({ server }) => {
  await post(server, entry());
  const name = 'a\u001b[2J\u009b2J\u202e\u2028';
  await query(server.db, `UPDATE entries SET name = '${name}'`);
  const { stdout } = operate(server, 'entries', TODAY);
  expect([namesIn(jsonLines(stdout)), stdout]).toEqual([[name], expect.stringMatching(/^[ -~]+\n$/)]);
});

test('removing by name, by record or by time shows what would go, and does it only with --yes', async ({
  server,
}) => {
  for (const [actions, name, date] of [
    ['d e', 'Rude one', YESTERDAY],
    ['d e', 'very RUDE'],
    ['d d e', 'Copy 1'],
    ['d d e', 'Copy 2'],
    ['d d e', 'Other day', YESTERDAY],
    ['d d d e', 'Early'],
    ['d d d e', 'Night'],
    ['d d d e', 'Dawn'],
  ])
    await post(server, entry(actions, name, date));
  for (const [name, time] of Object.entries({ Early: '01:59:59', Night: '02:00:00', Dawn: '05:00:00' }))
    await query(
      server.db,
      `UPDATE entries SET posted_at = ${seconds(`${TODAY}T${time}Z`)} WHERE name = '${name}'`,
    );
  const [copy] = await query(server.db, "SELECT id FROM entries WHERE name = 'Copy 2'");
  expect(namesIn(listed(server, 'remove', YESTERDAY, '--name', 'rude'))).toEqual(['Rude one']);
  for (const [search, going] of [
    [
      ['--name', 'rude'],
      ['Rude one', 'very RUDE'],
    ],
    [
      ['--same-as', String(copy)],
      ['Copy 1', 'Copy 2'],
    ],
    [['--since', `${TODAY}T03:00+01:00`, '--until', `${TODAY} 05:00`], ['Night']],
  ]) {
    const before = await stored(server);
    const shown = operate(server, 'remove', ...search);
    expect([namesIn(jsonLines(shown.stdout)), shown.stderr, await stored(server)]).toEqual([
      going,
      expect.stringContaining('add --yes'),
      before,
    ]);
    expect(operate(server, 'remove', ...search, '--yes')).toMatchObject({
      status: 0,
      stdout: shown.stdout,
      stderr: expect.stringContaining(`Removed ${going.length} entr`),
    });
    expect(await stored(server)).toEqual(before.filter((name) => !going.includes(name)));
  }
  expect(await board(server)).toMatchObject({ players: 2, top: [{ name: 'Early', others: 1 }] });
});

test('a search that is blank or mistyped removes nothing, and says why', async ({ server }) => {
  await post(server, entry());
  for (const [args, words] of [
    [['remove'], 'Give one entry id'],
    [['remove', TODAY], 'The entry id must be'],
    [['remove', '--name', ' \u200d'], 'must not be blank'],
    [['remove', '--name', '\u0301'], 'must not be blank'],
    [['remove', '--since', TODAY, '--until', YESTERDAY], '--since must not be later'],
    [['remove', '--since', '2027-02-30'], '--since must be a time'],
    [['remove', '--same-as', '999999'], 'There is no entry 999999'],
    [['disband'], 'Give one circle id'],
    [['prune'], '--before DATE'],
    [['prune', '--before', addDays(TODAY, -6)], 'still takes scores'],
  ])
    expect(operate(server, ...args, '--yes').stderr).toContain(words);
  expect(await stored(server)).toEqual(['Ada']);
});

test('a removed entry cannot be posted again, nor its name taken by any way in, until it is allowed', async ({
  server,
}) => {
  const [rude, namesake, newcomer, tablet] = secrets(4);
  await post(server, entry('d e', 'Émile'), rude);
  await post(server, entry('d d e', 'Émile'), namesake);
  const circle = await startCircle(server, namesake, '');
  expect(operate(server, 'remove', String((await board(server)).top[0].id)).status).toBe(0);
  expect(await post(server, entry('d e', 'Polite'), rude)).toMatchObject(TAKEN_DOWN);
  for (const secret of [rude, newcomer])
    for (const reply of [
      await post(server, entry('d e', 'éMILE', YESTERDAY), secret),
      await rename(server, secret, 'Émile'),
      await startCircle(server, secret, 'Émile'),
      await joinCircle(server, secret, 'Émile', circle),
    ])
      expect(reply).toMatchObject(BARRED);
  expect(await post(server, entry('d e', 'Émile', YESTERDAY), namesake)).toMatchObject({ status: 201 });

  await post(server, entry('d e', 'Polite', YESTERDAY), tablet);
  expect(await merge(server, tablet, rude, 'Émile')).toMatchObject({ name: 'Polite' });
  expect(await post(server, entry('d e', 'Polite'), tablet)).toMatchObject(TAKEN_DOWN);
  expect([0, 1].map(() => operate(server, 'allow', 'émile').status)).toEqual([0, 1]);
  expect(await rename(server, rude, 'Émile')).toMatchObject({ status: 200 });
});

test('the names of a flood are barred only to those who were in it', async ({ server }) => {
  const [flooder] = secrets(1);
  await post(server, entry(), flooder);
  operate(server, 'remove', '--since', TODAY, '--yes');
  expect(await post(server, entry('d e', 'Ada', YESTERDAY), flooder)).toMatchObject(BARRED);
  expect(await post(server, entry())).toMatchObject({ status: 201 });
});

test('a name that is removed, left or changed can no longer be read in the database', async ({ server }) => {
  const [leaver, renamer, founder] = secrets(3);
  await post(server, entry('d e', 'Departed'), leaver);
  await post(server, entry('d e', 'Maiden name'), renamer);
  await many(1200, (index) =>
    post(server, entry(turns(1 + (index % 90)), index % 10 ? `Obscenity${index}` : 'Keeper')),
  );
  const { id } = await startCircle(server, founder, 'Ringleader', 'Slanderers');
  const names = ['Keeper', 'Obscenity', 'Ringleader', 'Slanderers', 'Departed', 'Maiden name'];
  const readable = () => {
    const contents = contentsOf(server.db);
    return names.filter((name) => contents.includes(name));
  };
  expect(readable()).toEqual(names);
  operate(server, 'remove', '--name', 'obscenity', '--yes');
  operate(server, 'disband', id);
  expect(readable()).toEqual(['Keeper', 'Departed', 'Maiden name']);
  await remove(server, leaver);
  await rename(server, renamer, 'Married name');
  await expect.poll(readable).toEqual(['Keeper']);
  expect(await board(server)).toMatchObject({ players: 121 });
});

test('circles are listed, and removed by id, by name or by time, with their invitations and not their scores', async ({
  server,
}) => {
  const [ada, bea] = secrets(2);
  await post(server, entry(), ada);
  const family = await startCircle(server, ada, 'Ada');
  await joinCircle(server, bea, 'Émile', family);
  await startCircle(server, ada, 'Ada', 'Work');
  await query(server.db, `UPDATE circles SET started_at = ${seconds(YESTERDAY)}`);
  await startCircle(server, ...secrets(1), 'Bot', 'Spam 0');
  await query(
    server.db,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1149)
     INSERT INTO circles SELECT 'c' || i, 'Spam ' || i, 's' || i, ${seconds(TODAY)} FROM n`,
    "INSERT INTO members (circle, owner, name) SELECT id, id, 'Bot' FROM circles WHERE salt LIKE 's%'",
  );
  expect(listed(server, 'circles')).toHaveLength(1152);
  expect(listed(server, 'circles', '--name', 'émile')).toEqual([
    {
      id: family.id,
      name: 'Family',
      founder: 'Ada',
      size: 2,
      startedAt: `${YESTERDAY}T00:00:00Z`,
      matchingMembers: ['Émile'],
    },
  ]);
  expect(operate(server, 'disband', '--since', TODAY).stderr).toContain('1150 circles would be removed');
  expect(operate(server, 'disband', '--name', 'SPAM 114', '--yes').stderr).toBe('Removed 11 circles\n');
  expect(operate(server, 'disband', '--since', TODAY, '--yes').stderr).toBe('Removed 1139 circles\n');
  expect([0, 1].map(() => operate(server, 'disband', family.id).status)).toEqual([0, 1]);
  expect(namesIn(listed(server, 'circles'))).toEqual(['Work']);
  expect(await joinCircle(server, bea, 'Bea', family)).toMatchObject({ code: 'no-invitation' });
  expect(await call(server, 'GET', 'circles', { secret: bea })).toMatchObject({ circles: [] });
  expect(await view(server, ada)).toMatchObject({ scores: { [TODAY]: 5 } });
});

test('prune deletes old boards only when told to, gives their space back, and the server says that they are gone', async ({
  start,
}) => {
  const server = await start();
  const [ada] = secrets(1);
  const [old, kept] = ['2026-05-31', '2026-06-01'];
  await query(
    server.db,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
     INSERT INTO entries (date, owner, name, score, actions, place, record, posted_at)
     SELECT CASE WHEN i < 2500 THEN '${old}' ELSE '${kept}' END, 'p' || i, 'Old', 5, 2, 49500002, '${turns(400)}', 0 FROM n`,
  );
  await post(server, entry(), ada);
  const circle = await startCircle(server, ada, 'Ada');
  expect(operate(server, 'prune', '--before', kept).stdout).toMatch(/^2499 entries of 1 day .*add --yes/);
  expect(await board(server, ada, old)).toMatchObject({ players: 2499, isPruned: false });

  const before = await bytesOf(server.db);
  expect(operate(server, 'prune', '--before', kept, '--yes')).toMatchObject({
    status: 0,
    stdout: `Pruned 2499 entries of 1 day before ${kept}\n`,
  });
  expect(await bytesOf(server.db)).toBeLessThan(before / 10);
  operate(server, 'prune', '--before', '2026-02-01', '--yes');
  expect(await board(server, ada, old)).toMatchObject({ players: 0, top: [], isPruned: true });
  expect(await board(server, ada, kept)).toMatchObject({ players: 1, isPruned: false });
  expect(await circleBoard(server, ada, circle, old)).toMatchObject({ isPruned: true });
  expect(await view(server, ada)).toMatchObject({ scores: { [TODAY]: 5 }, keptFrom: kept });
  expect(await post(server, entry())).toMatchObject({ status: 201 });
});

test('a removal shows its rows, and says to whom their names are barred and how to lift that', async ({
  server,
}) => {
  for (const name of ['Ada', 'Bea', 'Cy']) await post(server, entry('d e', name));
  const [row] = listed(server, 'entries', '--name', 'bea');
  const lift = 'To lift a bar, run: canfield allow NAME\n';
  const { stdout, stderr } = operate(server, 'remove', String(row.id));
  expect([jsonLines(stdout), stderr]).toEqual([
    [row],
    `Removed entry ${row.id}\nThe name is now barred to its player and to newcomers. ${lift}`,
  ]);
  expect(operate(server, 'remove', String(row.id))).toMatchObject({ status: 1, stdout: '' });
  for (const [args, words] of [
    [['--name', 'ada'], 'The name is then barred to its player and to newcomers'],
    [['--since', TODAY], 'The names are then barred to their players'],
    [['--since', TODAY, '--yes'], 'The names are now barred to their players'],
  ])
    expect(operate(server, 'remove', ...args).stderr).toContain(`${words}. ${lift}`);
});

test('disband goes by a circle’s name, and never by a member’s', async ({ server }) => {
  await startCircle(server, ...secrets(1), 'Gertrude2', 'Family');
  await startCircle(server, ...secrets(1), 'Ada', 'Rude words');
  expect(namesIn(listed(server, 'disband', '--name', 'rude', '--yes'))).toEqual(['Rude words']);
  expect(listed(server, 'circles', '--name', 'rude')).toMatchObject([
    { name: 'Family', matchingMembers: ['Gertrude2'] },
  ]);
});

test('a search ignores accents and the kind of apostrophe, and a bar does not', async ({ server }) => {
  const sought = { Zoë: 'zoe', José: 'jose', Cafe: 'café', 'O’Neil': "o'neil", Søren: 'soren', かき: 'かき' };
  for (const name of [...Object.keys(sought), 'かぎ']) await post(server, entry('d e', name));
  for (const [name, text] of Object.entries(sought))
    expect(namesIn(listed(server, 'entries', '--name', text))).toEqual([name]);
  operate(server, 'remove', '--name', 'zoe', '--yes');
  expect([await post(server, entry('d e', 'Zoë')), await post(server, entry('d e', 'Zoe'))]).toMatchObject([
    BARRED,
    { status: 201 },
  ]);
});

test('a search that finds nothing says so, on standard error', ({ server }) => {
  for (const command of [['entries'], ['circles'], ['remove'], ['remove', '--yes'], ['disband', '--yes']])
    expect(operate(server, ...command, '--name', 'nobody')).toMatchObject({
      status: 0,
      stdout: '',
      stderr: 'Nothing matches\n',
    });
});
