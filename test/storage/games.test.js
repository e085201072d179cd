import { expect } from 'chai';
import { openDB } from 'idb';
import { Connection } from '../../src/storage/database.ts';
import { loadGame, loadUnfinished } from '../../src/storage/games.ts';
import { readSettings } from '../../src/storage/settings.ts';
import { readSummaries } from '../../src/storage/summaries.ts';
import { WriteQueue } from '../../src/storage/write-queue.ts';
import { all, failure, newDevice, recordOf, records, save } from './support.js';

describe('stored games', () => {
  let device;
  beforeEach(() => (device = newDevice()));
  const put = (store, value, key) => device.read((database) => database.put(store, value, key));

  it('come back with their undo and redo history', async () => {
    await save(device, 'medium 1 2S2 d u');
    const { game } = await device.write((transaction) => loadGame(transaction, 'a'));
    expect([game.steps.length, game.redoMoves]).to.eql([1, ['d']]);
  });

  it('are counted once, however often their end is written', async () => {
    for (const revision of [0, 0, 1]) await save(device, 'medium 1 d e', { revision });
    expect((await readSummaries(device)).map(({ score, home }) => [score, home])).to.eql([[5, 1]]);
  });

  it('are not overwritten by a tab that is behind', async () => {
    await save(device, 'medium 1 d d');
    expect(recordOf((await save(device, 'medium 1 d')).ahead)).to.equal('medium 1 d d');
    expect(await records(device)).to.eql(['medium 1 d d']);
  });

  it('are both kept when two tabs go different ways, and the daily keeps its first', async () => {
    const daily = { origin: 'daily', date: '2026-03-01' };
    await save(device, 'medium 1 d', daily);
    const { written } = await save(device, 'medium 1 2S2', daily);
    expect(written.origin).to.equal('practice');
    expect(await records(device)).to.eql(['medium 1 2S2', 'medium 1 d']);
    expect((await all(device, 'attempts')).map(({ id }) => id)).to.eql(['a']);
  });

  it('are set aside whole if damaged, and left alone if newer', async () => {
    await save(device, 'medium 1 d');
    const [good] = await all(device, 'playing');
    const [damaged, newer] = [
      { ...good, id: 'b', record: 'medium 1 KH2' },
      { id: 'c', format: 2 },
    ];
    await Promise.all([put('playing', damaged), put('playing', newer)]);
    expect((await device.write(loadUnfinished)).slice(1)).to.eql(['damaged', 'newer']);
    expect([await all(device, 'damaged'), await all(device, 'playing')]).to.eql([[damaged], [good, newer]]);
  });

  it('have their summaries made again if those are damaged', async () => {
    await save(device, 'medium 1 d e');
    const before = await readSummaries(device);
    await put('summaries', 'scribble', 0);
    expect(await readSummaries(device)).to.eql(before);
  });

  it('are written after the connection has died', async () => {
    await device.read(async (database) => database.close());
    await save(device, 'medium 1 d');
    expect(await records(device)).to.eql(['medium 1 d']);
  });

  it('are not touched in a database from a newer version', async () => {
    (await openDB('from-the-future', 99)).close();
    expect((await failure(save(new Connection('from-the-future'), 'medium 1 d'))).name).to.equal(
      'VersionError',
    );
  });
});

describe('stored settings', () => {
  it('keep what can be read', () =>
    expect(readSettings({ clock: true, table: 'tartan', sound: 1, later: true })).to.eql({ clock: true }));
});

describe('the write queue', () => {
  it('holds writes while they fail, and then makes the latest of each', async () => {
    const [written, reports] = [[], []];
    let full = true;
    const queue = new WriteQueue((fault) => reports.push(fault?.message));
    const write = (key, value) =>
      queue.add(key, async () => (full ? Promise.reject(new Error('full')) : written.push(value)));
    write('a', 'a1');
    write('b', 'b1');
    await queue.flush();
    full = false;
    write('a', 'a2');
    await queue.flush();
    expect([written, reports]).to.eql([
      ['b1', 'a2'],
      ['full', undefined],
    ]);
  });
});
