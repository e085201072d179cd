import { expect } from '@playwright/test';
import { addDays } from '../../src/daily/dates.ts';
import { TODAY } from '../support/clock.js';
import { seeded } from '../support/games.js';
import { query, rowsOf } from './databases.js';
import {
  board,
  call,
  circleBoard,
  entry,
  joinCircle,
  many,
  merge,
  post,
  secrets,
  startCircle,
  test,
  view,
} from './support.js';

const YESTERDAY = addDays(TODAY, -1);
const FAMILIES = 64;
const REQUESTS_BETWEEN_KILLS = 50;

/** Two servers on one database. Now and then one is killed with requests in hand, and another takes its place. */
class Pair {
  met = { kills: 0, lostReplies: 0 };
  random = seeded(25);
  killed = new Set();
  isWhole = true;

  constructor(start) {
    this.start = start;
    this.servers = [start(), start()];
  }

  async replace(index, server) {
    this.isWhole = false;
    this.met.kills++;
    this.killed.add(server);
    await (this.servers[index] = server.stop('SIGKILL').then(this.start));
    this.isWhole = true;
  }

  /** As the app does, it repeats a request until it is answered. */
  async ask(request) {
    for (;;) {
      const index = this.random(2);
      const server = await this.servers[index];
      const asked = request(server).catch((error) => {
        if (!this.killed.has(server)) throw error;
        this.met.lostReplies++;
      });
      if (this.isWhole && this.random(REQUESTS_BETWEEN_KILLS) === 0) await this.replace(index, server);
      const reply = await asked;
      if (!reply) continue;
      expect(reply.status, reply.error).toBeLessThan(300);
      return reply;
    }
  }
}

test('two servers on one database, killed at random under posts, merges and circle changes, lose and double nothing', async ({
  start,
  newDatabase,
}) => {
  const db = await newDatabase();
  const pair = new Pair(() => start({ db, flags: ['--rate-limit', '0'] }));
  const ask = (request) => pair.ask(request);
  const twice = async (request) => (await Promise.all([ask(request), ask(request)]))[0];

  const families = await many(FAMILIES, async (index) => {
    const [phone, tablet, guest, leaver] = secrets(4);
    const actions = `${'d '.repeat(1 + (index % 8))}e`;
    await twice((server) => post(server, entry(actions, 'Phone'), phone));
    await ask((server) => post(server, entry('d u e', 'Tablet'), tablet));
    await ask((server) => post(server, entry(actions, 'Tablet', YESTERDAY), tablet));
    const circle = await twice((server) => startCircle(server, phone, 'Phone'));
    const [, , { members }] = await Promise.all(
      [tablet, leaver, guest].map((secret) => ask((server) => joinCircle(server, secret, 'Guest', circle))),
    );
    await Promise.all([
      ask((server) => merge(server, tablet, phone, `Family ${index}`, { [TODAY]: 5 })),
      ask((server) => call(server, 'DELETE', `circles/${circle.id}/membership`, { secret: leaver })),
      ask((server) => post(server, entry(actions, 'Guest'), guest)),
    ]);
    const body = {
      invitation: circle.invitation,
      date: TODAY,
      remove: index % 2 ? members.find(({ you }) => you).id : undefined,
    };
    const renewed = await twice((server) =>
      call(server, 'POST', `circles/${circle.id}/renew`, { secret: phone, body }),
    );
    return { phone, tablet, renewed };
  });

  const server = await pair.servers[0];
  await many(FAMILIES, async (index) => {
    const { phone, tablet, renewed } = families[index];
    const name = `Family ${index}`;
    expect(await view(server, tablet)).toMatchObject({ name, scores: { [TODAY]: 5, [YESTERDAY]: 5 } });
    expect(await circleBoard(server, phone, renewed)).toMatchObject({
      invitation: renewed.invitation,
      members: [{ name, total: 10 }, ...(index % 2 ? [] : [{ name: 'Guest', total: 5 }])],
    });
  });
  const counts = ['entries', 'aliases', 'circles', 'members', 'invitations'].map(
    (table) => `(SELECT count(*) FROM ${table})`,
  );
  expect(await rowsOf(db, `SELECT ${counts}`)).toEqual([[3, 1, 1, 1.5, 1].map((each) => each * FAMILIES)]);
  expect(await board(server)).toMatchObject({
    players: 2 * FAMILIES,
    top: Array(8).fill({ others: FAMILIES / 4 - 1 }),
  });
  expect(await query(db, 'SELECT sum(players) FROM tallies')).toEqual([3 * FAMILIES]);
  expect(Math.min(...Object.values(pair.met)), JSON.stringify(pair.met)).toBeGreaterThanOrEqual(3);
});
