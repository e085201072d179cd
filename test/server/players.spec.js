import { expect } from '@playwright/test';
import { addDays } from '../../src/daily/dates.ts';
import { TODAY } from '../support/clock.js';
import { query } from './databases.js';
import { board, call, entry, merge, post, remove, rename, secrets, test, view } from './support.js';

const [YESTERDAY, EARLIER] = [addDays(TODAY, -1), addDays(TODAY, -2)];
const [FIVE, ZERO] = ['d e', 'd u e'];
const quietly = (...args) => ({ ...entry(...args), unlessRemoved: true });
const REMOVED = { status: 410, code: 'removed' };

test('a player is told their latest name and their scores', async ({ server }) => {
  const [secret] = secrets(1);
  expect(await view(server, secret)).toEqual({ status: 200, name: null, removed: false, scores: {} });
  await post(server, entry(FIVE, 'Ada'), secret);
  await post(server, entry(ZERO, 'Bea', YESTERDAY), secret);
  expect(await view(server, secret)).toEqual({
    status: 200,
    name: 'Bea',
    removed: false,
    scores: { [TODAY]: 5, [YESTERDAY]: 0 },
  });
  expect(await view(server, 'short')).toMatchObject({ status: 401 });
});

test('after a removal nothing goes back on the board until the player asks', async ({ server }) => {
  const [secret, newcomer] = secrets(2);
  await post(server, entry(), secret);
  expect(await remove(server, secret)).toEqual({ status: 200, entries: 1 });
  expect(await remove(server, newcomer)).toEqual({ status: 200, entries: 0 });
  for (const player of [secret, newcomer]) {
    expect(await view(server, player)).toEqual({ status: 200, name: null, removed: true, scores: {} });
    for (const body of [quietly(), quietly(FIVE, ''), quietly(FIVE, 'Ada', addDays(TODAY, -9))])
      expect(await post(server, body, player)).toMatchObject(REMOVED);
  }
  expect(await board(server)).toMatchObject({ players: 0 });
  const marked = await query(server.db, 'SELECT id FROM players');
  expect(marked.map((id) => secret.includes(id) || id.includes(secret))).toEqual([false, false]);

  await post(server, entry(FIVE, 'Ada', addDays(TODAY, -9)), secret);
  expect(await view(server, secret), 'a refused post leaves the mark').toMatchObject({ removed: true });
  expect(await post(server, entry(), secret)).toMatchObject({ status: 201 });
  expect(await post(server, quietly(FIVE, 'Ada', YESTERDAY), secret)).toMatchObject({ status: 201 });
  expect(await view(server, secret)).toMatchObject({ removed: false });
});

test('a post with unlessRemoved takes the name that the player has, and needs a good one only at first', async ({
  server,
}) => {
  const [secret] = secrets(1);
  expect(await post(server, quietly(FIVE, ''), secret)).toMatchObject({ status: 422, code: 'bad-name' });
  expect(await post(server, { ...entry(), unlessRemoved: 'yes' }, secret)).toMatchObject({
    code: 'bad-field',
  });
  await post(server, quietly(FIVE, 'Ada'), secret);
  await post(server, quietly(FIVE, 'Stale', YESTERDAY), secret);
  await post(server, quietly(FIVE, '', EARLIER), secret);
  expect(await query(server.db, 'SELECT name FROM entries')).toEqual(['Ada', 'Ada', 'Ada']);
  expect(await post(server, quietly(FIVE, ''), secret)).toEqual({ status: 200, date: TODAY, score: 5 });
  expect(await post(server, quietly(ZERO), secret)).toMatchObject({ code: 'already-posted' });
  expect(await post(server, entry(FIVE, ''), secret)).toMatchObject({ code: 'bad-name' });
});

test('a post that races a removal through another server leaves no entry', async ({ start, server: one }) => {
  const other = await start({ db: one.db });
  await Promise.all(
    secrets(40).map(async (secret) => {
      const [posted, removed] = await Promise.all([post(one, quietly(), secret), remove(other, secret)]);
      expect([posted.status, removed.entries]).toEqual(posted.status === 201 ? [201, 1] : [410, 0]);
    }),
  );
  expect(await board(one)).toMatchObject({ players: 0, top: [] });
});

test('after a merge, either secret is the whole player on every route', async ({ server }) => {
  const [a, b, stranger] = secrets(3);
  await post(server, entry(FIVE, 'Ada'), a);
  await post(server, entry(ZERO, 'Bea', YESTERDAY), b);
  await post(server, entry('d d e', 'Cy'), stranger);
  const whole = { status: 200, name: 'Both', removed: false, scores: { [TODAY]: 5, [YESTERDAY]: 0 } };
  expect(await merge(server, a, b)).toEqual(whole);
  for (const secret of [a, b]) {
    expect(await view(server, secret)).toEqual(whole);
    const rows = [
      { name: 'Both', you: true },
      { name: 'Cy', you: false },
    ];
    expect(await board(server, secret)).toMatchObject({ top: rows, around: rows });
    expect(await board(server, secret, YESTERDAY)).toMatchObject({ around: [{ name: 'Both', you: true }] });
    expect(await post(server, entry(FIVE), secret)).toMatchObject({ status: 200 });
    expect(await post(server, entry(FIVE, 'Bea', YESTERDAY), secret)).toMatchObject({ status: 409 });
  }
  await post(server, quietly(FIVE, 'Bea', EARLIER), b);
  for (const secret of [a, b]) expect(await rename(server, secret, 'Dot')).toMatchObject({ entries: 3 });
  expect(await remove(server, b)).toMatchObject({ entries: 3 });
  expect(await post(server, quietly(), a)).toMatchObject(REMOVED);
  expect(await query(server.db, 'SELECT name FROM entries')).toEqual(['Cy']);
});

test('of two entries for a date, a merge keeps the one asked for, or else the first posted', async ({
  server,
}) => {
  const cases = [
    [FIVE, ZERO, { [TODAY]: 0 }, 'second'],
    [ZERO, FIVE, { [TODAY]: 0 }, 'first'],
    [ZERO, FIVE, { [TODAY]: 500 }, 'first'],
    [ZERO, FIVE, { [YESTERDAY]: 5 }, 'first'],
    ['d d e', FIVE, { [TODAY]: 5 }, 'first'],
  ];
  for (const [first, second, keep, kept] of cases) {
    for (const turn of [(pair) => pair, ([a, b]) => [b, a]]) {
      const pair = secrets(2);
      await post(server, entry(first), pair[0]);
      await post(server, entry(second), pair[1]);
      await merge(server, ...turn(pair), 'Both', keep);
      const { around } = await board(server, pair[0]);
      expect(around.filter(({ you }) => you)).toMatchObject([
        { actions: { first, second }[kept].split(' ').length },
      ]);
    }
  }
  const { players, top } = await board(server);
  expect([players, top.map(({ rank, others }) => [rank, others])]).toEqual([
    10,
    [
      [1, 1],
      [3, 7],
    ],
  ]);
});

test('a merge that names what was agreed takes no other score down', async ({ server }) => {
  const [a, b] = secrets(2);
  for (const date of [TODAY, YESTERDAY]) await post(server, entry(FIVE, 'Ada', date), a);
  await post(server, entry(ZERO, 'Bea'), b);
  await post(server, entry('d d e', 'Bea', YESTERDAY), b);
  const mergeAs = (agreed) =>
    call(server, 'POST', 'player/merge', { secret: a, body: { secret: b, name: 'Both', agreed } });
  for (const agreed of [{}, { [TODAY]: 500 }, { [YESTERDAY]: 5 }])
    expect(await mergeAs(agreed)).toMatchObject({ status: 409, code: 'two-entries' });
  expect(await query(server.db, 'SELECT name FROM entries ORDER BY id')).toEqual([
    'Ada',
    'Ada',
    'Bea',
    'Bea',
  ]);
  expect(await mergeAs([])).toMatchObject({ status: 400, error: expect.stringContaining('agreed') });
  expect(await mergeAs({ [TODAY]: 0 })).toMatchObject({
    status: 200,
    scores: { [TODAY]: 0, [YESTERDAY]: 5 },
  });
});

test('a merge with a bad name falls back on the caller’s, and then on the other’s', async ({ server }) => {
  const [a, b, c, d] = secrets(4);
  await post(server, entry(FIVE, 'Bea'), b);
  await post(server, entry(FIVE, 'Ada'), a);
  expect(await merge(server, a, b, ''), 'though her own entry gives way').toMatchObject({ name: 'Ada' });
  expect(await merge(server, c, d, '')).toMatchObject({ status: 200, name: null });
  expect(await merge(server, c, a, '')).toMatchObject({ name: 'Ada' });
});

test('merges can be repeated, reversed and chained', async ({ server }) => {
  const all = secrets(6);
  for (const [index, secret] of all.entries())
    await post(server, entry(FIVE, `p${index}`, addDays(TODAY, -index)), secret);
  for (const [caller, other] of ['00', '01', '01', '10', '21', '34', '53', '42', '05'])
    expect(await merge(server, all[caller], all[other])).toMatchObject({ status: 200 });
  const scores = Object.fromEntries(all.map((_, index) => [addDays(TODAY, -index), 5]));
  for (const secret of all) expect(await view(server, secret)).toMatchObject({ name: 'Both', scores });
  expect(await query(server.db, 'SELECT name FROM entries')).toEqual(Array(6).fill('Both'));
});

test('a merge costs no more for the merges before it, as the player with more secrets stays put', async ({
  server,
}) => {
  const [first, ...rest] = secrets(10);
  const owners = new Set();
  for (const secret of rest) {
    await merge(server, secret, first);
    for (const owner of await query(server.db, 'SELECT owner FROM aliases')) owners.add(owner);
  }
  expect([owners.size, await query(server.db, 'SELECT count(*) FROM aliases')]).toEqual([1, [9]]);
});

test('a merge with a removed player, or with bad fields, changes nothing', async ({ server }) => {
  const [kept, gone] = secrets(2);
  await post(server, entry(), kept);
  await remove(server, gone);
  expect([await merge(server, kept, gone), await merge(server, gone, kept)]).toMatchObject([
    REMOVED,
    REMOVED,
  ]);
  const good = { secret: secrets(1)[0], name: 'Both', keep: {} };
  for (const fault of [
    { secret: 'short' },
    { name: 7 },
    ...[undefined, null, [], { [TODAY]: '5' }].map((keep) => ({ keep })),
  ]) {
    expect(
      await call(server, 'POST', 'player/merge', { secret: kept, body: { ...good, ...fault } }),
    ).toMatchObject({
      status: 400,
      error: expect.stringContaining(`“${Object.keys(fault)[0]}”`),
    });
  }
  expect(await view(server, kept)).toEqual({
    status: 200,
    name: 'Ada',
    removed: false,
    scores: { [TODAY]: 5 },
  });
  expect(await view(server, gone)).toEqual({ status: 200, name: null, removed: true, scores: {} });
});
