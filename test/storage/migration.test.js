import { expect } from 'chai';
import { openDB } from 'idb';
import { GRADES } from '../../src/engine/grades.ts';
import { CHALLENGES } from '../../src/features/challenges/repository.ts';
import { SEEN_BOARDS } from '../../src/features/leaderboard/repository.ts';
import { readAttempts } from '../../src/storage/attempts.ts';
import { Connection } from '../../src/storage/connection.ts';
import { PLACES } from '../../src/storage/deal-places.ts';
import { findAll } from '../../src/storage/games.ts';
import { readIdentity } from '../../src/storage/identity.ts';
import { readKept } from '../../src/storage/kept.ts';
import { migrated, NewerFormatError } from '../../src/storage/migration.ts';
import { STORES, UPGRADES } from '../../src/storage/schema.ts';
import { readSettings } from '../../src/storage/settings.ts';
import { checked, FORMAT, fromStored, randomId, snapshotOf } from '../../src/storage/stored-game.ts';
import { readHistory } from '../../src/storage/summaries.ts';
import { plantDatabase } from '../support/databases.js';
import { failure } from '../support/faults.js';
import { all, liveGame } from './support.js';

const fixture = async (version) => (await fetch(`/test/fixtures/database-${version}.json`)).json();
const valuesOf = ({ stores }, store) => stores[store].entries.map(([, value]) => value);

async function opened(database) {
  const name = randomId();
  await plantDatabase({ ...database, name });
  return new Connection(name);
}

async function expectMetaKept(device, old) {
  const { identity, boards = [], ...rest } = Object.fromEntries(old.stores.meta.entries);
  for (const [key, value] of Object.entries(rest))
    expect(await device.read((all) => all.objectStore('meta').get(key)), key).to.eql(value);
  expect(await device.read(readIdentity)).to.eql({
    name: identity.name,
    secret: identity.secrets[0],
    postsFrom: valuesOf(old, 'attempts')[0].date,
    others: [],
  });
  const rowsOf = (seen) => seen.flatMap(({ board }) => [...board.top, ...board.around]);
  expect(rowsOf(await device.read((all) => readKept(all, SEEN_BOARDS)))).to.eql(
    rowsOf(boards).map((row) => ({ ...row, moves: row.score === 500 ? row.actions : row.actions - 1 })),
  );
}

describe('a stored game', () => {
  const stored = { ...snapshotOf(liveGame('medium 1 d')).stored, format: 1 };
  const steps = [
    (old) => ({ ...old, timePlayed: 2 * old.timePlayed }),
    (old) => ({ ...old, record: `${old.record} u` }),
  ];

  it('goes through each step that it has not had', () => {
    expect(migrated(stored, steps)).to.eql({
      ...stored,
      format: 3,
      timePlayed: 1000,
      record: 'medium 1 d u',
    });
    expect(migrated({ ...stored, format: 2 }, steps)).to.eql({
      ...stored,
      format: 3,
      record: 'medium 1 d u',
    });
  });

  it('from a newer format is told from a damaged one', () =>
    expect(() => checked({ ...stored, format: FORMAT + 1 })).to.throw(NewerFormatError));
});

describe('the database', () => {
  it('of version 1 keeps all that it held', async () => {
    const old = await fixture(1);
    const device = await opened(old);
    for (const store of ['playing', 'finished', 'summaries', 'damaged'])
      expect(await all(device, store)).to.eql(valuesOf(old, store));
    await expectMetaKept(device, old);
    expect(await device.read(readAttempts)).to.eql(
      valuesOf(old, 'attempts').map(({ sent, ...rest }) => sent && { ...rest, post: { state: 'posted' } }),
    );
  });

  it('of version 2 keeps all that it held', async () => {
    const database = await fixture(2);
    const device = await opened(database);
    for (const store of ['playing', 'finished', 'summaries', 'attempts', 'damaged'])
      expect(await all(device, store)).to.eql(valuesOf(database, store));
    await expectMetaKept(device, database);
    expect([(await device.read(readAttempts)).length, (await device.read(readIdentity)).name]).to.eql([
      1,
      'Knave of ♥',
    ]);
  });

  it('of version 2 posts nothing for an identity that never had, until the server knows it', async () => {
    const old = await fixture(2);
    for (const attempt of valuesOf(old, 'attempts')) delete attempt.post;
    expect(await (await opened(old)).read(readIdentity)).to.include({
      name: 'Knave of ♥',
      isTentative: true,
    });
  });

  it('of version 2 has a summary made again that it had lost', async () => {
    const old = await fixture(2);
    const whole = structuredClone(valuesOf(old, 'summaries').flat());
    valuesOf(old, 'summaries')[0].pop();
    expect(await readHistory(await opened(old))).to.eql(whole);
  });

  it('of version 3 keeps all that it held', async () => {
    const database = await fixture(3);
    const device = await opened(database);
    for (const store of STORES) expect(await all(device, store)).to.eql(valuesOf(database, store));
    expect(await device.read(readIdentity)).to.include({ name: 'Knave of ♥' });
  });

  it('of version 3 keeps a posted score’s secret, and a board’s shared rows', async () => {
    const device = await opened(await fixture('3-shared-row'));
    const { secret } = await device.read(readIdentity);
    expect((await device.read(readAttempts))[0].post).to.eql({ state: 'posted', secret });
    const [{ board }] = await device.read((all) => readKept(all, SEEN_BOARDS));
    expect([board.top.map(({ others }) => others), board.isPruned]).to.eql([[1, 29], false]);
  });

  it('of version 4 keeps the games, the summaries and the challenges of the other layouts', async () => {
    const database = await fixture(4);
    const device = await opened(database);
    const games = (await device.read(findAll)).map((stored) => fromStored(stored).game);
    expect(games.map(({ rules, status }) => `${rules.id} ${status}`)).to.have.members([
      'eagle won',
      'acme ended',
      'chameleon playing',
      'rush playing',
    ]);
    expect((await readHistory(device)).map(({ rules }) => rules)).to.eql(['eagle', 'acme']);
    const { received } = await device.read((all) => readKept(all, CHALLENGES));
    expect(received.map(({ record }) => record)).to.eql(['eagle 3 9C3 QS8 e']);
    for (const store of STORES) expect(await all(device, store)).to.eql(valuesOf(database, store));
  });

  it('with games of format 2 keeps their origins, their summaries and the place in each list of deals', async () => {
    const device = await opened(await fixture('2-games-2'));
    expect((await device.read(findAll)).map((stored) => fromStored(stored).details.origin)).to.have.members([
      'lesson',
      ...GRADES,
    ]);
    expect((await readHistory(device)).map(({ origin }) => origin)).to.eql(['lesson', 'gentle', 'moderate']);
    expect(Object.values(await device.read((all) => readKept(all, PLACES))).map(({ taken }) => taken)).to.eql(
      [1, 1, 1],
    );
  });

  it('with games of format 3 keeps their house rules, their summaries and the mixes remembered', async () => {
    const device = await opened(await fixture('2-games-3'));
    const ids = ['medium.turn2.free', 'medium.whole'];
    expect((await device.read(findAll)).map((stored) => fromStored(stored).game.rules.id)).to.have.members(
      ids,
    );
    expect((await readHistory(device)).map(({ rules }) => rules)).to.eql(['medium.whole']);
    expect(await device.read(readSettings)).to.include({ rules: ids[0], mixes: ids[0] });
  });

  it('of version 1 goes on sending what was due, and nothing else', async () => {
    const old = await fixture(1);
    const waiting = {
      state: 'waiting',
      secret: valuesOf(old, 'meta').find(({ secrets }) => secrets).secrets[0],
    };
    const cases = [
      ['2026-12-24', {}, undefined],
      ['2026-12-25', {}, waiting],
      ['2026-12-26', { sent: false, refused: '' }, undefined],
      ['2026-12-27', { status: 'playing' }, undefined],
      ['2026-12-28', { onTheDay: false }, undefined],
      ['2026-12-29', { refused: '2026-12-29 has not begun anywhere on Earth' }, waiting],
      [
        '2026-12-30',
        { refused: 'Scores for 2026-12-30 closed after 7 days' },
        { state: 'refused', code: 'closed-date' },
      ],
      [
        '2026-12-31',
        { refused: 'You already have a different entry for 2026-12-31' },
        { state: 'refused', code: 'already-posted' },
      ],
    ];
    old.stores.attempts.entries = cases.map(([date, more]) => [
      date,
      { date, id: date, onTheDay: true, status: 'ended', score: 5, ...more },
    ]);
    expect((await (await opened(old)).read(readAttempts)).map(({ post }) => post)).to.eql(
      cases.map(([, , post]) => post),
    );
  });

  it('is left as it was by an upgrade that fails', async () => {
    const old = await fixture(1);
    const device = await opened(old);
    UPGRADES.push(() => Promise.reject(new Error('It broke')));
    await failure(all(device, 'meta')).finally(() => UPGRADES.pop());
    const database = await openDB(device.name);
    expect([database.version, await database.getAll('attempts')]).to.eql([1, valuesOf(old, 'attempts')]);
    database.close();
  });

  for (const version of [1, 3])
    it(`is closed to a tab of version ${version}, once it has been upgraded`, async () => {
      const device = await opened(await fixture(version));
      await all(device, 'meta');
      expect((await failure(openDB(device.name, version))).name).to.equal('VersionError');
    });
});
