import { expect } from 'chai';
import { Leaderboard } from '../../../src/features/leaderboard/leaderboard.ts';
import { openTab } from '../../play/support.js';

describe('the leaderboard', () => {
  it('reads no more than the identity for a player who has not joined', async () => {
    const tab = await openTab();
    const leaderboard = new Leaderboard(tab);
    await leaderboard.ready;
    await tab.store.flush();
    const read = tab.store.read.bind(tab.store);
    let reads = 0;
    tab.store.read = (work) => (reads++, read(work));
    await leaderboard.sync();
    expect(reads).to.equal(0);
  });
});
