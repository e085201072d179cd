import { formatRecord } from '../../src/engine/notation.ts';
import { Connection } from '../../src/storage/database.ts';
import { saveGame, snapshotOf } from '../../src/storage/games.ts';
import { randomId } from '../../src/storage/stored-game.ts';
import { replay } from '../support/games.js';

export const newDevice = () => new Connection(randomId());

export const liveGame = (record, details = {}) => ({
  game: replay(record),
  details: {
    id: 'a',
    revision: 0,
    origin: 'random',
    startedAt: 1000,
    playedAt: 2000,
    timePlayed: 500,
    assisted: false,
    ...details,
  },
});

export const save = (device, record, details) =>
  device.write((transaction) => saveGame(transaction, snapshotOf(liveGame(record, details))));
export const all = (device, store) => device.read((database) => database.getAll(store));
export const records = async (device) =>
  [...(await all(device, 'playing')), ...(await all(device, 'finished'))].map(({ record }) => record).sort();
export const recordOf = ({ game }) => formatRecord(game.record);
export const failure = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail')),
    (error) => error,
  );
