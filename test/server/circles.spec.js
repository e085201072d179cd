import { expect } from '@playwright/test';
import { mondayOf, MOST_CIRCLES, MOST_MEMBERS } from '../../src/daily/circles.ts';
import { addDays } from '../../src/daily/dates.ts';
import { TODAY } from '../support/clock.js';
import { canfield } from '../support/servers.js';
import { contentsOf, query } from './databases.js';
import {
  board,
  call,
  circleBoard,
  entry,
  joinCircle,
  merge,
  post,
  remove,
  rename,
  secrets,
  startCircle,
  test,
  view,
} from './support.js';

const NO_CIRCLE = { status: 404, code: 'no-circle', error: 'You are not in that circle' };

const list = async (server, secret) => (await call(server, 'GET', 'circles', { secret })).circles;
const preview = (server, { invitation }, secret) =>
  call(server, 'POST', 'circles/preview', { secret, body: { invitation } });
const renew = (server, secret, { id, invitation }, remove) =>
  call(server, 'POST', `circles/${id}/renew`, { secret, body: { invitation, date: TODAY, remove } });
const leave = (server, secret, { id }) => call(server, 'DELETE', `circles/${id}/membership`, { secret });
const record = (server, secret, { id }, member, date = TODAY) =>
  call(server, 'GET', `circles/${id}/boards/${date}/records/${member.id}`, { secret });
const names = async (server, secret, circle) =>
  (await circleBoard(server, secret, circle)).members.map(({ name }) => name);

/** Ada's circle, which Bea and then Cy have joined. */
async function family(server) {
  const [ada, bea, cy] = secrets(3);
  const started = await startCircle(server, ada, 'Ada');
  await joinCircle(server, bea, 'Bea', started);
  return { ada, bea, cy, circle: await joinCircle(server, cy, 'Cy', started) };
}

test('a board has the day’s scores, and the week’s from Monday up to that day', async ({ server }) => {
  const { ada, bea, circle } = await family(server);
  await post(server, entry('d e', 'Bea'), bea);
  await post(server, entry('d e', 'Outsider'));
  expect((await circleBoard(server, ada, circle)).members).toMatchObject([
    { name: 'Ada', you: true, score: null, actions: null, days: 0, total: 0 },
    { name: 'Bea', you: false, score: 5, actions: 2, days: 1, total: 5 },
    { name: 'Cy' },
  ]);
  // A Sunday, the Monday after it, and so on to the next Monday.
  for (const [day, score] of [
    ['01', 10],
    ['02', 20],
    ['05', 40],
    ['08', 80],
    ['09', 160],
  ])
    await query(
      server.db,
      `INSERT INTO entries (date, owner, name, score, actions, place, record, posted_at) SELECT '2026-03-${day}', owner, name, ${score}, 1, 0, '', 0 FROM members WHERE name = 'Ada'`,
    );
  for (const [day, own] of [
    ['06', { score: null, days: 2, total: 60 }],
    ['08', { score: 80, days: 3, total: 140 }],
    ['09', { score: 160, days: 1, total: 160 }],
  ])
    expect((await circleBoard(server, ada, circle, `2026-03-${day}`)).members[0]).toMatchObject(own);
  expect(mondayOf('2027-01-03')).toBe('2026-12-28');
});

test('an invitation shows little, and an outsider cannot tell a circle from none', async ({ server }) => {
  const { bea, circle } = await family(server);
  const [outsider] = secrets(1);
  await post(server, entry('d e', 'Bea'), bea);
  await post(server, entry('d e', 'Outsider'), outsider);
  expect(circle.invitation).toMatch(/^[0-9a-f]{32}$/);
  expect(await preview(server, circle)).toEqual({
    status: 200,
    name: 'Family',
    founder: 'Ada',
    size: 3,
    isMember: false,
  });
  expect(await preview(server, circle, bea)).toMatchObject({ isMember: true });
  for (const asked of [circle, { ...circle, id: 'none%00' }, { ...circle, id: circle.invitation }]) {
    expect(await circleBoard(server, outsider, asked)).toEqual(NO_CIRCLE);
    expect(await record(server, outsider, asked, circle.members[1])).toEqual(NO_CIRCLE);
    expect(await renew(server, outsider, asked, circle.members[1].id)).toEqual(NO_CIRCLE);
    expect(await leave(server, outsider, asked)).toEqual({ status: 200, circles: [] });
  }
  for (const invitation of ['', '\0', circle.id, circle.invitation.slice(1)])
    expect(await joinCircle(server, outsider, 'Dee', { invitation })).toMatchObject({
      code: 'no-invitation',
    });
  expect(await (await fetch(`${server.url}api/circles`)).json()).toEqual({ circles: [] });
  expect((await fetch(`${server.url}api/circles/${circle.id}/boards/${TODAY}`)).status).toBe(401);
});

test('every member can invite, a renewal ends all their invitations, and the database has none of them', async ({
  server,
}) => {
  const { ada, bea, cy, circle } = await family(server);
  const boardsSeen = () => Promise.all([ada, bea, cy].map((secret) => circleBoard(server, secret, circle)));
  const statuses = (boards) => Promise.all(boards.map(async (seen) => (await preview(server, seen)).status));
  const before = await boardsSeen();
  expect([await boardsSeen(), await statuses(before)]).toEqual([before, [200, 200, 200]]);
  await renew(server, ada, before[0]);
  const after = await boardsSeen();
  expect([await statuses(before), await statuses(after)]).toEqual([
    [404, 404, 404],
    [200, 200, 200],
  ]);
  const stored = contentsOf(server.db);
  expect(stored.includes(circle.id)).toBe(true);
  expect([...before, ...after].filter(({ invitation }) => stored.includes(invitation))).toEqual([]);
  for (const invitation of await query(
    server.db,
    'SELECT salt FROM circles UNION ALL SELECT hash FROM invitations',
  ))
    expect(await preview(server, { invitation })).toMatchObject({ code: 'no-invitation' });
});

test('a member’s game is shown to one who has posted that day, or once it has closed', async ({ server }) => {
  const { ada, bea, circle } = await family(server);
  const [, second, third] = circle.members;
  const [stranger, yesterday] = [...secrets(1), addDays(TODAY, -1)];
  await post(server, entry('d d e', 'Bea'), bea);
  await post(server, entry('d e', 'Ada', yesterday), ada);
  expect(await record(server, ada, circle, second)).toMatchObject({ status: 403, code: 'open-date' });
  await post(server, entry(), ada);
  expect(await record(server, ada, circle, second)).toEqual({ status: 200, record: entry('d d e').record });
  await post(server, entry('d e', 'Dee'), stranger);
  for (const member of [third, (await startCircle(server, stranger, 'Dee')).members[0]])
    expect(await record(server, ada, circle, member)).toMatchObject({ status: 404, code: 'no-entry' });
  await query(server.db, "UPDATE entries SET date = '2026-01-01' WHERE name = 'Bea'");
  expect(await record(server, ada, circle, second, '2026-01-01')).toMatchObject({ status: 200 });
});

test('every change can be repeated, even at once', async ({ server }) => {
  const [ada, bea] = secrets(2);
  const twice = async (request) => {
    const [one, other] = await Promise.all([request(), request()]);
    expect([one.status, other]).toEqual([200, one]);
    return one;
  };
  const started = await twice(() => startCircle(server, ada, 'Ada'));
  const joined = await twice(() => joinCircle(server, bea, 'Bea', started));
  const renewed = await twice(() => renew(server, ada, joined));
  await twice(() => renew(server, ada, renewed, joined.members[1].id));
  expect(await list(server, ada)).toEqual([started.id]);
  expect((await startCircle(server, bea, 'Bea')).id).not.toBe(started.id);
  await twice(() => leave(server, ada, started));
});

test('only the founder renews and removes, and a removal ends the invitation', async ({ server }) => {
  const { ada, bea, cy, circle } = await family(server);
  const [first, , third] = circle.members;
  expect(await renew(server, bea, circle, third.id)).toMatchObject({ status: 403, code: 'not-founder' });
  for (const id of [first.id, 'Cy'])
    expect(await renew(server, ada, circle, id)).toMatchObject({ code: 'bad-field' });
  const renewed = await renew(server, ada, circle);
  // The founder's other device may still have the first invitation.
  const after = await renew(server, ada, circle, third.id);
  for (const old of [circle, renewed]) {
    expect(await preview(server, old)).toMatchObject({ code: 'no-invitation' });
    expect(await joinCircle(server, cy, 'Cy', old)).toMatchObject({ code: 'no-invitation' });
  }
  expect([await circleBoard(server, cy, circle), await list(server, cy)]).toEqual([NO_CIRCLE, []]);
  expect((await joinCircle(server, cy, 'Cy', after)).members).toHaveLength(3);
});

test('only the founder renames a circle, and not to the name of another of theirs', async ({ server }) => {
  const [ada, bea, cy] = secrets(3);
  const circle = await startCircle(server, ada, 'Ada');
  await startCircle(server, ada, 'Ada', 'Work');
  await joinCircle(server, bea, 'Bea', circle);
  const renameAs = (secret, name) =>
    call(server, 'PATCH', `circles/${circle.id}`, { secret, body: { circle: name, date: TODAY } });
  expect(await renameAs(bea, 'Mine')).toMatchObject({ status: 403, code: 'not-founder' });
  expect(await renameAs(cy, 'Mine')).toMatchObject({ status: 404 });
  expect(await renameAs(ada, 'Work')).toMatchObject({ status: 409, code: 'name-taken' });
  expect(await renameAs(ada, ' ')).toMatchObject({ code: 'bad-name' });
  for (const name of [' Cousins ', 'Cousins'])
    expect(await renameAs(ada, name)).toMatchObject({ status: 200, name: 'Cousins' });
  expect(await circleBoard(server, bea, circle)).toMatchObject({ name: 'Cousins' });
  expect(await preview(server, circle)).toMatchObject({ name: 'Cousins' });
});

test('the longest-standing member takes over, and an empty circle goes', async ({ server }) => {
  const { ada, bea, cy, circle } = await family(server);
  await leave(server, ada, circle);
  await joinCircle(server, ada, 'Ada', circle);
  expect(await preview(server, circle)).toMatchObject({ founder: 'Bea' });
  expect(await renew(server, ada, circle)).toMatchObject({ code: 'not-founder' });
  const other = await startCircle(server, bea, 'Bea', 'Office');
  await remove(server, bea);
  expect([await list(server, bea), (await view(server, bea)).name]).toEqual([[], null]);
  expect(await preview(server, other)).toMatchObject({ code: 'no-invitation' });
  expect(await startCircle(server, bea, 'Bea')).toMatchObject({ status: 410, code: 'removed' });
  expect((await renew(server, cy, circle)).members).toMatchObject([{ name: 'Cy' }, { name: 'Ada' }]);
  for (const secret of [ada, cy]) await leave(server, secret, circle);
  expect(await query(server.db, 'SELECT id FROM circles UNION ALL SELECT hash FROM invitations')).toEqual([]);
});

test('a member has one name, with entries or without', async ({ server }) => {
  const { ada, bea, cy, circle } = await family(server);
  expect(await rename(server, ada, 'Adele')).toMatchObject({ entries: 0 });
  expect(await view(server, ada)).toMatchObject({ name: 'Adele', scores: {} });
  await post(server, { ...entry('d e', 'Stale'), unlessRemoved: true }, ada);
  expect((await board(server)).top).toMatchObject([{ name: 'Adele' }]);
  await post(server, entry('d e', 'Beatrice'), bea);
  expect(await names(server, cy, circle)).toEqual(['Adele', 'Beatrice', 'Cy']);
  expect(await startCircle(server, cy, ' ', ' <b>\u202eOffice ')).toMatchObject({
    name: '<b>Office',
    members: [{ name: 'Cy' }],
  });
  for (const [name, title] of [
    [' ', 'Office'],
    ['Dee', ' '],
    ['Dee', 'x'.repeat(25)],
  ])
    expect(await startCircle(server, ...secrets(1), name, title)).toMatchObject({
      status: 422,
      code: 'bad-name',
    });
  expect(await query(server.db, 'SELECT count(*) FROM circles')).toEqual([2]);
});

for (const order of ['the founder’s secret first', 'the founder’s secret last']) {
  test(`merged players keep every circle, and their earlier place in one, with ${order}`, async ({
    server,
  }) => {
    const { ada, bea, cy, circle } = await family(server);
    const office = await startCircle(server, cy, 'Cy', 'Office');
    await post(server, entry('d e', 'Cy'), cy);
    await merge(server, ...(order.endsWith('first') ? [ada, cy] : [cy, ada]));
    for (const secret of [ada, cy]) {
      expect(await list(server, secret)).toEqual([circle.id, office.id]);
      expect((await circleBoard(server, secret, circle)).members).toMatchObject([
        { name: 'Both', you: true, score: 5 },
        { name: 'Bea' },
      ]);
    }
    await remove(server, cy);
    expect([await names(server, bea, circle), await list(server, ada)]).toEqual([['Bea'], []]);
  });
}

test('an entry that the operator removes leaves the circle’s board, and its player stays', async ({
  server,
}) => {
  const { ada, circle } = await family(server);
  await post(server, entry(), ada);
  const [{ id }] = (await board(server)).top;
  expect(canfield(['remove', String(id), '--db', server.db]).status).toBe(0);
  expect((await circleBoard(server, ada, circle)).members[0]).toMatchObject({
    name: 'Ada',
    score: null,
    total: 0,
  });
});

test('past a limit, the refusal names it and stores nothing', async ({ server }) => {
  const [ada, bea, cy] = secrets(3);
  const circle = await startCircle(server, ada, 'Ada');
  await query(
    server.db,
    `WITH RECURSIVE n(i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < ${MOST_MEMBERS})
     INSERT INTO members (circle, owner, name) SELECT '${circle.id}', 'p' || i, 'p' || i FROM n`,
  );
  const replies = await Promise.all([bea, cy].map((secret) => joinCircle(server, secret, 'Last', circle)));
  expect(replies.map(({ members, error }) => members?.length ?? error).sort()).toEqual([
    MOST_MEMBERS,
    'This circle is full: a circle can have 200 members',
  ]);
  expect(await joinCircle(server, ada, 'Ada', circle)).toMatchObject({ status: 200 });

  for (let count = 1; count < MOST_CIRCLES; count++) await startCircle(server, ada, 'Ada', `Circle ${count}`);
  const other = await startCircle(server, bea, 'Bea', 'Office');
  for (const reply of [
    await startCircle(server, ada, 'Ada', 'More'),
    await joinCircle(server, ada, 'Ada', other),
  ])
    expect(reply).toEqual({
      status: 409,
      code: 'too-many-circles',
      error: 'A player can be in 20 circles. Leave one first',
    });
  expect(await query(server.db, 'SELECT count(*) FROM circles')).toEqual([MOST_CIRCLES + 1]);
  await merge(server, ada, bea);
  expect(await list(server, ada)).toHaveLength(MOST_CIRCLES + 1);
});
