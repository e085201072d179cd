// What one address can do under the default settings.
import { expect } from '@playwright/test';
import { addDays } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import { Game } from '../../src/engine/game.ts';
import { parseRecord } from '../../src/engine/notation.ts';
import { clientOf } from '../../src/server/limits/addresses.ts';
import { Budgets } from '../../src/server/limits/budgets.ts';
import { replay } from '../../src/server/replays.ts';
import { TODAY } from '../support/clock.js';
import { wonRecord } from '../support/games.js';
import { contentsOf, failChanges, query } from './databases.js';
import {
  board,
  call,
  entry,
  joinCircle,
  many,
  merge,
  post,
  remove,
  secrets,
  startCircle,
  test,
} from './support.js';

const LONGEST = entry(`${'d '.repeat(20_000)}e`);
const USED_UP = { status: 429, code: 'allowance-used' };
const [SCHOOL, HOME] = ['192.0.2.77', '198.51.100.9'];

/** A server behind a proxy, as two addresses see it. */
async function fromTwoAddresses(start, ...flags) {
  const server = await start({ flags: ['--trust-proxy', '1', ...flags] });
  return [SCHOOL, HOME].map((address) => ({ ...server, headers: { 'X-Forwarded-For': address } }));
}

const taken = (replies) => replies.filter(({ status }) => status < 300).length;

test('the rate is limited for each address, which a proxy gives only if it is trusted', async ({ start }) => {
  for (const [trust, expected] of [
    ['0', [200, 200, 429, 429]],
    ['1', [200, 200, 429, 200]],
  ]) {
    const server = await start({ flags: ['--rate-limit', '2', '--trust-proxy', trust] });
    const statuses = [];
    for (const from of ['a, 192.0.2.1', 'b, 192.0.2.1', 'c, 192.0.2.1', '192.0.2.2'])
      statuses.push((await board({ ...server, headers: { 'X-Forwarded-For': from } })).status);
    expect(statuses).toEqual(expected);
  }
  expect(clientOf('::1', '1:2:3:4:5:6:7:8%a:b', 1)).toBe('1:2:3:4');
  expect(clientOf('2001:db8::1', undefined, 0)).toBe(clientOf('::1', '[2001:0db8:0:0:ffff::2]:443', 1));
});

test('of nineteen of the longest records at once, three are taken, and another address is served', async ({
  start,
}) => {
  const [flooder, other] = await fromTwoAddresses(start);
  const replies = await many(19, () => post(flooder, LONGEST));
  expect(replies.filter(({ status }) => status !== 201)).toMatchObject(
    Array(16).fill({ status: 429, code: 'too-many' }),
  );
  expect(await board(other)).toMatchObject({ status: 200, players: 3 });
  expect(await post(other, LONGEST)).toMatchObject({ status: 201 });
});

test('bytes are charged for even if they are no record, and an ordinary win is one request', async ({
  start,
}) => {
  const [padder, winner] = await fromTwoAddresses(start, '--rate-limit', '3');
  expect(await post(padder, ' '.repeat(90_000))).toMatchObject({ status: 400 });
  const refusal = await fetch(`${padder.url}api/boards/${TODAY}`, { headers: padder.headers });
  expect([refusal.status, refusal.headers.get('Retry-After') > 1500]).toEqual([429, true]);
  const win = { ...entry(), record: wonRecord(`medium ${dailyDeal(TODAY)}`) };
  expect(taken(await many(4, () => post(winner, win)))).toBe(3);
});

test('a long record lets other work in at least once in every hundred actions, and only so many wait', async () => {
  const record = parseRecord(LONGEST.record);
  let [turns, isOver] = [0, false];
  const count = () => isOver || (turns++, setImmediate(count));
  count();
  const game = await replay(record);
  isOver = true;
  expect([turns >= 200, game.position]).toEqual([true, Game.replay(record).position]);
  const shorter = { ...record, actions: record.actions.slice(0, 501) };
  const crowd = await Promise.allSettled(Array.from({ length: 9 }, () => replay(shorter)));
  expect(crowd.map(({ status }) => status)).toEqual([...Array(8).fill('fulfilled'), 'rejected']);
});

test('of 1,100 new players with one copied win, 400 get in, on one row, and no address is stored', async ({
  start,
}) => {
  const [flooder, other] = await fromTwoAddresses(start);
  await post(other, entry('d e', 'Honest'));
  const win = { ...entry('', 'Copy'), record: wonRecord(`medium ${dailyDeal(TODAY)}`) };
  const replies = await many(1100, () => post(flooder, win));
  expect(replies.filter(({ status }) => status !== 201)).toMatchObject(Array(700).fill(USED_UP));
  expect(await board(other)).toMatchObject({
    players: 401,
    top: [
      { name: 'Copy', others: 399 },
      { name: 'Honest', others: 0 },
    ],
  });
  expect(await post(other, entry('d d e'))).toMatchObject({ status: 201 });
  expect(contentsOf(other.db).includes(SCHOOL) || other.log.join().includes(SCHOOL)).toBe(false);
});

test('of 1,150 circles, 400 are started', async ({ start }) => {
  const [flooder, other] = await fromTwoAddresses(start);
  const founders = secrets(60);
  const replies = await many(1150, (index) =>
    startCircle(flooder, founders[index % 60], 'Ada', `Circle ${index}`),
  );
  expect(replies.filter(({ status }) => status !== 200)).toMatchObject(Array(750).fill(USED_UP));
  expect(await query(other.db, 'SELECT count(*) FROM circles')).toEqual([400]);
  expect(await startCircle(other, ...secrets(1), 'Bea')).toMatchObject({ status: 200 });
});

test('a school of 300 each post, see the board, start a circle and join another', async ({ start }) => {
  const server = await start();
  const pupils = secrets(300);
  const posts = await many(300, (index) => post(server, entry(`${'d '.repeat(index + 1)}e`), pupils[index]));
  const boards = await many(300, (index) => board(server, pupils[index]));
  const circles = await many(300, (index) => startCircle(server, pupils[index], 'Ada'));
  const joins = await many(300, (index) => joinCircle(server, pupils[index], 'Ada', circles[index % 10]));
  expect([posts, boards, circles, joins].map(taken)).toEqual([300, 300, 300, 300]);
});

test('the allowance covers every way to be a new player, and no one who is known', async ({ start }) => {
  const server = await start({ flags: ['--allowance', '2'] });
  const [ada, bea, stranger] = secrets(3);
  const circle = await startCircle(server, ada, 'Ada');
  await post(server, entry(), bea);
  for (const reply of [
    await post(server, entry(), stranger),
    await startCircle(server, stranger, 'Cy'),
    await joinCircle(server, stranger, 'Cy', circle),
    await merge(server, ada, stranger),
    await remove(server, stranger),
  ])
    expect(reply).toMatchObject({ ...USED_UP, error: expect.stringContaining('2 new players a day') });
  const known = [
    await post(server, entry(), ada),
    await post(server, entry('d e', 'Bea', addDays(TODAY, -1)), bea),
    await joinCircle(server, bea, 'Bea', circle),
    await startCircle(server, bea, 'Bea', 'Office'),
    await startCircle(server, bea, 'Bea', 'Office'),
    await merge(server, ada, bea),
    await remove(server, ada),
  ];
  expect(taken(known)).toBe(known.length);
});

test('a request that is refused, or fails, uses none of the allowance', async ({ start }) => {
  const server = await start({ flags: ['--allowance', '1'], quiet: true });
  const [secret] = secrets(1);
  const mend = await failChanges(server.db);
  expect(await post(server, entry(), secret)).toMatchObject({ status: 503 });
  await mend();
  expect(await call(server, 'GET', 'health'), 'though its own write goes through').toMatchObject({
    status: 503,
  });
  expect(await startCircle(server, secret, ' ')).toMatchObject({ code: 'bad-name' });
  expect(await startCircle(server, secret, 'Ada')).toMatchObject({ status: 200 });
});

test('a budget comes back evenly, debt and all, and never to more than its size', () => {
  let now = 0;
  const budgets = new Budgets(10, 100_000, () => now);
  budgets.spend('a', 15);
  expect([budgets.waitFor('a', 0), budgets.waitFor('a', 1), budgets.waitFor('b', 10)]).toEqual([50, 60, 0]);
  now = 70_000;
  budgets.spend('b', 1);
  expect([budgets.waitFor('a', 2), budgets.waitFor('a', 3)]).toEqual([0, 10]);
  now = 1_000_000;
  budgets.spend('a', 10);
  expect(budgets.waitFor('a', 1)).toBe(10);
});
