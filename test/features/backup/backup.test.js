import { expect } from 'chai';
import { faultReport } from '../../../src/features/backup/fault-words.ts';
import { faultOf } from '../../../src/features/backup/faults.ts';
import { backupOf, readContents } from '../../../src/features/backup/format/export.ts';
import { BackupError, BadGameError, readBackup } from '../../../src/features/backup/format/file.ts';
import { strangerIn } from '../../../src/features/backup/format/import.ts';
import { PART_KEYS } from '../../../src/features/backup/format/parts.ts';
import { eraseAll } from '../../../src/storage/erasure.ts';
import { STORES } from '../../../src/storage/schema.ts';
import { readHistory } from '../../../src/storage/summaries.ts';
import { all, copy, exported, newDevice, put, read, records, restore, save } from '../../storage/support.js';
import { plantDatabase } from '../../support/databases.js';
import { failure } from '../../support/faults.js';
import { check, fc, mangled } from '../../support/properties.js';

const fixture = async (version) => (await fetch(`/test/fixtures/backup-${version}.json`)).text();
const [FIXTURE, FIXTURE_2, FIXTURE_3, FIXTURE_4] = await Promise.all([1, 2, 3, 4].map(fixture));
const identityIn = ({ identity: { name, secrets }, attempts }) => ({
  name,
  secret: secrets[0],
  postsFrom: attempts[0].date,
  others: [],
});
const essence = ({ settings, identity, attempts, games }) => [
  settings,
  identity,
  attempts,
  games.map((game) => ({ ...game, revision: 0, format: 2 })),
];
const utf16 = (text, littleEndian) => {
  const bytes = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) bytes.setUint16(2 * i, text.charCodeAt(i), littleEndian);
  return bytes;
};

describe('a backup', () => {
  it('carries house rules, and adds its mixes to those of the device', async () => {
    const [device, backup] = [newDevice(), JSON.parse(FIXTURE_2)];
    const game = { ...backup.games[0], origin: 'chosen', record: 'Easy.Whole 7 d e' };
    const settings = { rules: 'medium.turn1.whole', mixes: 'medium.turn1.whole medium.jokers' };
    await put(device, 'meta', { mixes: 'medium.open' }, 'settings');
    await restore(device, await read(JSON.stringify({ ...backup, attempts: [], settings, games: [game] })));
    const again = await exported(device);
    expect(again.games).to.have.length(1);
    expect(again.games[0]).to.include({ format: 4, record: 'medium.turn1.whole 7 d e' });
    expect(again.settings).to.eql({ ...settings, mixes: 'medium.open medium.turn1.whole' });
    expect((await readHistory(device)).map(({ rules }) => rules)).to.eql(['medium.turn1.whole']);
  });

  it('of format 1 imports whole, exports the same, and doubles nothing', async () => {
    const [device, original] = [newDevice(), JSON.parse(FIXTURE)];
    expect(await restore(device, await read(FIXTURE))).to.include({
      added: original.games.length,
      updated: 0,
    });
    expect(await restore(device, await read(FIXTURE))).to.deep.include({
      added: 0,
      updated: 0,
      replaced: [],
      passedOver: [],
      settings: [],
    });
    const attempts = original.attempts.map(({ sent, ...attempt }) => ({
      ...attempt,
      post: sent && { state: 'posted' },
    }));
    expect(essence(await exported(device))).to.eql(
      essence({ ...original, identity: identityIn(original), attempts }),
    );
    expect((await readHistory(device)).map(({ score }) => score)).to.eql([500, 5]);
    await device.write(eraseAll);
    expect([await records(device), await all(device, 'meta')]).to.eql([[], []]);
  });

  it('of format 2 imports whole, and exports the same', async () => {
    const [device, original] = [newDevice(), JSON.parse(FIXTURE_2)];
    await restore(device, await read(FIXTURE_2));
    expect(essence(await exported(device))).to.eql(essence({ ...original, identity: identityIn(original) }));
  });

  for (const [format, text] of Object.entries({ 3: FIXTURE_3, 4: FIXTURE_4 }))
    it(`of format ${format} imports whole, and exports the same`, async () => {
      const [device, original] = [newDevice(), JSON.parse(text)];
      await restore(device, await read(text));
      expect({ ...(await exported(device)), exportedAt: '' }).to.eql({
        identity: undefined,
        ...original,
        format: 4,
        games: original.games.map((game) => ({ ...game, format: 4 })),
        exportedAt: '',
      });
    });

  it('holds every store but the device’s own, so that they are the same after an import, and after another', async () => {
    const database = await (await fetch('/test/fixtures/database-3.json')).json();
    const [one, two] = [newDevice(), newDevice()];
    // An import writes each game in today's format.
    for (const store of ['playing', 'finished'])
      for (const [, game] of database.stores[store].entries) game.format = 4;
    await plantDatabase({ ...database, name: one.name });
    // These are newer than the fixture.
    const puzzle = { record: 'medium 1 d', step: 0, at: 0, from: 0.5, answer: { card: '2S', isHome: false } };
    await put(one, 'meta', { id: 'a', puzzle }, 'try');
    await put(
      one,
      'meta',
      [{ ...puzzle, principle: 'keep', due: '2027-01-02', isSolved: false }],
      'own-mistakes',
    );
    await put(one, 'meta', ['medium 13'], 'course');
    const contents = (device) =>
      Promise.all(STORES.filter((store) => store !== 'device').map((store) => all(device, store)));
    const before = await contents(one);
    expect(before.map(({ length }) => length)).not.to.contain(0);
    expect([
      ...database.stores.meta.entries.map(([key]) => key),
      'try',
      'own-mistakes',
      'course',
    ]).to.have.members(['settings', 'identity', ...PART_KEYS]);
    for (const device of [two, two, one]) {
      await copy(one, device);
      expect(await contents(device)).to.eql(before);
    }
  });

  it('keeps every mix of both devices', async () => {
    const mixes = ['', '.open', '.free', '.whole'].flatMap((rule) =>
      [2, 3, 4, 5].map((passes) => `medium.turn2.passes${passes}${rule}`),
    );
    const [one, two] = [newDevice(), newDevice()];
    await put(one, 'meta', { mixes: mixes.slice(8).join(' ') }, 'settings');
    await put(two, 'meta', { mixes: mixes.slice(0, 8).join(' ') }, 'settings');
    await copy(one, two);
    expect((await exported(two)).settings.mixes.split(' ')).to.eql(mixes);
  });

  it('holds what could not be saved', async () => {
    const parts = new Map([
      ['settings', { clock: true }],
      ['helped', ['medium 2']],
    ]);
    const device = newDevice();
    await put(device, 'meta', ['medium 1'], 'helped');
    expect(backupOf(await device.read(readContents), { games: [], parts }, 0)).to.deep.include({
      settings: { clock: true },
      kept: { helped: ['medium 1', 'medium 2'] },
    });
  });

  it('names its player as a stranger, to a device that does not know them', async () => {
    const [device, backup] = [newDevice(), await read(FIXTURE_3)];
    const stranger = () => device.read((all) => strangerIn(all, backup));
    expect(await stranger()).to.include({ name: 'Knave of ♥' });
    await restore(device, backup);
    expect(await stranger()).to.equal(undefined);
  });

  it('with no secret is asked about, if it has dailies and shares no game with a device in use', async () => {
    const backup = await read(JSON.stringify({ ...JSON.parse(FIXTURE_3), identity: undefined }));
    const isAsked = async (device, given = backup) => !!(await device.read((all) => strangerIn(all, given)));
    const device = newDevice();
    expect(await isAsked(device), 'a new device').to.equal(false);
    await save(device, 'medium 5 d');
    expect(await isAsked(device)).to.equal(true);
    expect(await isAsked(device, { ...backup, attempts: [], kept: {} }), 'plain games').to.equal(false);
    await restore(device, backup);
    expect(await isAsked(device), 'its own').to.equal(false);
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
    ['{"app":"canfield","format":5}', 'newer version'],
    ['{"app":"canfield","format":"1"}', '“format” is not a version number'],
    ['{"app":"canfield","format":2}', 'no list of games'],
    [FIXTURE.replace('"onTheDay":true', '"onTheDay":1'), 'daily attempts is damaged'],
    [FIXTURE.replace('"secrets":["', '"secrets":["!'), 'identity is damaged'],
    [FIXTURE_3.replace('"helped":[', '"helped":[1,'), '“kept” is missing or damaged'],
    [FIXTURE.replace('"origin":"chosen"', '"origin":"stolen"'), 'Its “origin” is missing or wrong'],
    [
      JSON.stringify({ ...JSON.parse(FIXTURE), games: Array(101).fill(JSON.parse(FIXTURE).games[0]) }),
      '100 copies of one game',
    ],
    [
      FIXTURE.replace('medium 1 2S2', 'medium.jokers 1 2S2'),
      'Game 1 in that backup cannot be read. “jokers” is not a house rule',
    ],
    [FIXTURE.replace('medium 1 2S2', 'medium.stay.back 1 2S2'), 'The house rules “stay” and “back” clash'],
    [FIXTURE.replace('medium 1 2S2', 'medium 1 2S1'), 'Game 1 in that backup cannot be read. Action 1'],
    [JSON.stringify({ app: 'canfield', format: 1, games: Array(200_001).fill(0) }), 'limit of 200,000 games'],
  ]) {
    it(`is refused with: ${words}`, async () =>
      expect(faultReport(faultOf(await failure(read(text))))).to.contain(words));
  }

  it('has its name cleaned, and is not refused for one that is no longer allowed', async () => {
    const nameOf = async (name) => (await read(FIXTURE.replace('Knave of ♥', name))).identity.name;
    expect([await nameOf(' Kna\u202eve\u00a0'), await nameOf('\u1100'.repeat(380))]).to.eql(['Knave', '']);
  });

  it('is refused by its size before it is read', async () =>
    expect(faultReport(faultOf(await failure(readBackup({ size: 2 ** 29 }))))).to.contain('256 MB'));

  it('imports or gives a clear error, whatever is done to it', () => {
    const device = newDevice();
    return check(
      fc.asyncProperty(
        fc.oneof(...[FIXTURE, FIXTURE_3].map((text) => mangled(JSON.stringify(JSON.parse(text))))),
        async (text) => {
          const backup = await read(text).catch(
            (error) => void expect(error.constructor).to.be.oneOf([BackupError, BadGameError]),
          );
          if (backup) await restore(device, backup);
        },
      ),
      600,
    );
  });

  it('is all or nothing', async () => {
    const [device, backup] = [newDevice(), await read(FIXTURE)];
    // A function cannot be stored, and the identity is written after the games and attempts.
    await failure(restore(device, { ...backup, identity: { ...backup.identity, name: () => 'Ada' } }));
    expect([await records(device), await all(device, 'attempts')]).to.eql([[], []]);
  });
});
