import { expect } from 'chai';
import { BackupError, readBackup } from '../../src/storage/backup-file.ts';
import { eraseAll, exportBackup, importBackup } from '../../src/storage/backup.ts';
import { readSummaries } from '../../src/storage/summaries.ts';
import { check, fc, mangled } from '../support/properties.js';
import { all, failure, newDevice, records, save } from './support.js';

const FIXTURE = await (await fetch('/test/fixtures/backup-1.json')).text();
const read = (...parts) => readBackup(new Blob(parts));
const copy = async (from, to) =>
  importBackup(to, await read(JSON.stringify(await exportBackup(from, [], 0))));
const utf16 = (text, littleEndian) => {
  const bytes = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) bytes.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return bytes;
};

describe('a backup', () => {
  it('of format 1 imports whole, exports the same, and doubles nothing', async () => {
    const [device, original] = [newDevice(), JSON.parse(FIXTURE)];
    expect(await importBackup(device, await read(FIXTURE))).to.eql({
      added: original.games.length,
      updated: 0,
    });
    expect(await importBackup(device, await read(FIXTURE))).to.eql({ added: 0, updated: 0 });
    const essence = ({ settings, identity, attempts, games }) => [
      settings,
      identity,
      attempts,
      games.map((game) => ({ ...game, revision: 0 })),
    ];
    expect(essence(await exportBackup(device, [], 0))).to.eql(essence(original));
    expect((await readSummaries(device)).map(({ score }) => score)).to.eql([500, 5]);
    await eraseAll(device);
    expect([await records(device), await all(device, 'meta')]).to.eql([[], []]);
  });

  it('reads the same after an editor has saved it', async () => {
    const indented = JSON.stringify(JSON.parse(FIXTURE), null, '\t');
    for (const saved of [
      indented.replaceAll('\n', '\r\n'),
      `\uFEFF${FIXTURE}\n\n`,
      utf16(`\uFEFF${indented}`, true),
      utf16(`\uFEFF${FIXTURE}`, false),
      utf16(FIXTURE, true),
    ]) {
      expect(await read(saved)).to.eql(await read(FIXTURE));
    }
  });

  for (const [text, words] of [
    ['', 'is empty'],
    ['medium 1 d', 'not a Canfield backup'],
    ['{"format":1}', 'not a Canfield backup'],
    [FIXTURE.slice(0, 500), 'cut short'],
    [FIXTURE.replace(':', ''), 'not valid JSON'],
    ['{"app":"canfield","format":2}', 'newer version'],
    [FIXTURE.replace('medium 1 2S2', 'medium 1 2S1'), 'Game 1 in that backup cannot be read. Action 1'],
    [JSON.stringify({ app: 'canfield', format: 1, games: Array(200_001).fill(0) }), 'limit of 200,000 games'],
  ]) {
    it(`is refused with: ${words}`, async () =>
      expect((await failure(read(text))).message).to.contain(words));
  }

  it('is refused by its size before it is read', async () =>
    expect((await failure(readBackup({ size: 2 ** 29 }))).message).to.contain('256 MB'));

  it('imports or gives a clear error, whatever is done to it', () => {
    const device = newDevice();
    return check(
      fc.asyncProperty(mangled(JSON.stringify(JSON.parse(FIXTURE))), async (text) => {
        const backup = await read(text).catch((error) => void expect(error).to.be.instanceOf(BackupError));
        if (backup) await importBackup(device, backup);
      }),
      600,
    );
  });

  it('is all or nothing', async () => {
    const [device, backup] = [newDevice(), await read(FIXTURE)];
    // A function cannot be stored, and the settings are written last.
    await failure(importBackup(device, { ...backup, settings: { clock: () => true } }));
    expect([await records(device), await all(device, 'attempts')]).to.eql([[], []]);
  });
});

describe('merging two devices', () => {
  it('keeps the copy that goes on from the other', async () => {
    const [a, b] = [newDevice(), newDevice()];
    await Promise.all([save(a, 'medium 1 d'), save(b, 'medium 1 d d e')]);
    expect([await copy(a, b), await copy(b, a)]).to.eql([
      { added: 0, updated: 0 },
      { added: 0, updated: 1 },
    ]);
    expect([await records(a), (await readSummaries(a)).length]).to.eql([['medium 1 d d e'], 1]);
  });

  it('keeps both copies that diverge, once each, back and forth', async () => {
    const [a, b] = [newDevice(), newDevice()];
    await Promise.all([save(a, 'medium 1 d'), save(b, 'medium 1 2S2')]);
    for (const [from, to] of [
      [a, b],
      [b, a],
      [a, b],
    ])
      await copy(from, to);
    for (const device of [a, b]) expect(await records(device)).to.eql(['medium 1 2S2', 'medium 1 d']);
  });

  it('counts the earlier daily attempt on both', async () => {
    const [a, b] = [newDevice(), newDevice()];
    const daily = { origin: 'daily', date: '2026-03-01' };
    await Promise.all([
      save(a, 'medium 1 d e', { ...daily, id: 'late', startedAt: 9 }),
      save(b, 'medium 1 2S2 e', { ...daily, id: 'early', startedAt: 1 }),
    ]);
    const fromA = await read(JSON.stringify(await exportBackup(a, [], 0)));
    await Promise.all([copy(b, a), importBackup(b, fromA)]);
    for (const device of [a, b]) {
      expect((await all(device, 'attempts')).map(({ id }) => id)).to.eql(['early']);
      expect((await readSummaries(device)).map(({ id, origin }) => `${id} ${origin}`).sort()).to.eql([
        'early daily',
        'late practice',
      ]);
    }
  });
});
