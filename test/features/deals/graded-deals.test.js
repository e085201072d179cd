import { expect } from 'chai';
import { DealFinder } from '../../../src/features/deals/deal-finder.ts';
import { shortage } from '../../../src/features/deals/grade-words.ts';
import { GradedDeals } from '../../../src/play/dealing/graded-deals.ts';
import { Store } from '../../../src/play/saving/store.ts';
import { until } from '../../play/support.js';
import { copy, newDevice, put } from '../../storage/support.js';
import { failure } from '../../support/faults.js';

const LISTS = { gentle: [3, 5, 8], moderate: [], tough: [10, 20] };

async function dealsOn(device = newDevice(), search = undefined, lists = LISTS) {
  const store = new Store(device.name);
  const gradedDeals = new GradedDeals(store, async () => (_, grade) => lists[grade]);
  await gradedDeals.load();
  const solver = { ask: async (question) => ({ deal: await search(question) }) };
  const finder = search && new DealFinder({ gradedDeals, solver, idleSolver: solver });
  return {
    gradedDeals,
    finder,
    store,
    device,
    take: (grade = 'gentle') => gradedDeals.take('medium', grade),
  };
}

describe('the graded deals', () => {
  it('deals each once, over any number of visits, and then the nearest grade under its own name', async () => {
    const device = newDevice();
    const dealt = [];
    for (let visit = 0; visit < 6; visit++) {
      const { take, store } = await dealsOn(device);
      dealt.push(take());
      await store.flush();
    }
    expect(dealt.map((one) => one?.grade).join()).to.equal('gentle,gentle,gentle,tough,tough,');
    expect(dealt.map((one) => one?.deal)).to.have.members([3, 5, 8, 10, 20, undefined]);
  });

  it('starts different players in different places', async () => {
    const lists = { ...LISTS, gentle: Array.from({ length: 10_000 }, (_, index) => index + 1) };
    const players = await Promise.all([1, 2, 3].map(() => dealsOn(undefined, undefined, lists)));
    expect(new Set(players.map(({ take }) => take().deal)).size).to.be.above(1);
  });

  it('deals none again that another device has dealt, once its backup is in', async () => {
    const lists = { ...LISTS, gentle: Array.from({ length: 40 }, (_, index) => index + 1) };
    const [dealt, devices] = [new Set(), [newDevice(), newDevice()]];
    for (const [index, device] of devices.entries()) {
      const place = { start: [38, 47][index], taken: 0, found: [], lastFound: 0 };
      await put(device, 'meta', { 'medium gentle': place }, 'deals');
      const { take, store } = await dealsOn(device, undefined, lists);
      for (let count = 0; count < 5; count++) dealt.add(take().deal);
      await store.flush();
    }
    await copy(devices[1], devices[0]);
    const { gradedDeals, take } = await dealsOn(devices[0], undefined, lists);
    const rest = [];
    while (gradedDeals.left('medium', 'gentle') > 0) rest.push(take().deal);
    expect([...dealt, ...rest]).to.have.members(lists.gentle);
  });

  it('shares its place with another tab', async () => {
    const first = await dealsOn();
    const second = await dealsOn(first.device);
    first.take('tough');
    first.take('tough');
    await until(() => second.gradedDeals.gradeFor('medium', 'tough') === 'gentle');
  });

  it('searches on from the end of a list that runs low, and keeps what it finds', async () => {
    const asked = [];
    let finish;
    const searched = new Promise((resolve) => (finish = resolve));
    const search = async ({ rules, grade, from }) =>
      asked.push([rules, grade, from].join()) < 3 ? from + 100 : finish();
    const { take, store, device } = await dealsOn(undefined, search);
    const dealt = [take().deal];
    await searched;
    await store.flush();
    expect(asked).to.eql(['medium,gentle,9', 'medium,gentle,110', 'medium,gentle,211']);
    const later = await dealsOn(device);
    while (later.gradedDeals.gradeFor('medium', 'gentle') === 'gentle') dealt.push(later.take().deal);
    expect(dealt).to.have.members([3, 5, 8, 109, 210]);
  });

  it('says why a grade cannot be had', async () => {
    const { gradedDeals, take } = await dealsOn();
    expect(shortage(gradedDeals, 'medium', 'gentle')).to.equal(undefined);
    expect(shortage(gradedDeals, 'medium', 'moderate')).to.match(
      /^Medium has next to no Moderate deals.*Gentle/,
    );
    LISTS.gentle.forEach(() => take());
    expect(shortage(gradedDeals, 'medium', 'gentle')).to.match(/^You have had every Gentle deal.*Tough/);
    expect(shortage(gradedDeals, 'medium', 'moderate')).to.match(/^You have had every Gentle deal.*Tough/);
  });

  describe('for a mix with no list', () => {
    const MIX = 'medium.turn2';
    const waiting = (stop = new AbortController().signal) => ({ stop, hear: () => {} });

    it('owes a deal, finds a few in a pause, and deals each once', async () => {
      const { gradedDeals } = await dealsOn(undefined, async ({ from }) => from + 1, {});
      expect([gradedDeals.take(MIX, 'gentle'), gradedDeals.owed]).to.eql([undefined, MIX]);
      const dealt = new Set();
      for (let game = 0; game < 10; game++) {
        await until(() => gradedDeals.left(MIX, 'gentle') > 0);
        dealt.add(gradedDeals.take(MIX, 'gentle').deal);
      }
      expect([dealt.size, gradedDeals.owed]).to.eql([10, undefined]);
    });

    it('gives a grade up after a stated count of deals, and remembers that', async () => {
      let tried = 0;
      const { gradedDeals, finder, store, device } = await dealsOn(
        undefined,
        async ({ reach }) => void (tried += reach.deals),
        {},
      );
      expect([await finder.findOne(MIX, 'gentle', waiting()), tried]).to.eql([false, 10_000]);
      await store.flush();
      const later = (await dealsOn(device, undefined, {})).gradedDeals;
      expect(shortage(later, MIX, 'gentle')).to.match(/^These rules have next to no Gentle deals.*Moderate/);
      for (const grade of ['moderate', 'tough']) await finder.findOne(MIX, grade, waiting());
      expect(shortage(gradedDeals, MIX, 'gentle')).to.match(
        /^Next to no deals can be won.* in 300.*any deal/,
      );
    });

    it('takes neither a search that was stopped nor one that failed for a shortage', async () => {
      for (const [search, stop] of [
        [async () => undefined, AbortSignal.abort()],
        [() => Promise.reject(new Error('It died')), undefined],
      ]) {
        const { gradedDeals, finder } = await dealsOn(undefined, search, {});
        await failure(finder.findOne(MIX, 'gentle', waiting(stop)));
        expect(gradedDeals.gradeFor(MIX, 'gentle')).to.equal('gentle');
      }
    });
  });

  it('drops what was dealt, found or ruled out under an open reserve’s former grades', async () => {
    const device = newDevice();
    const place = { start: 1, taken: 200, found: [99], lastFound: 0, isScarce: true };
    await put(device, 'meta', { 'superior gentle': place, 'medium.open gentle': place }, 'deals');
    const { gradedDeals } = await dealsOn(device);
    const dealt = LISTS.gentle.map(() => gradedDeals.take('superior', 'gentle').deal);
    expect(dealt).to.have.members(LISTS.gentle);
    const unlisted = (await dealsOn(device, undefined, {})).gradedDeals;
    expect([unlisted.exist('medium.open', 'gentle'), unlisted.left('medium.open', 'gentle')]).to.eql([
      true,
      0,
    ]);
  });

  it('starts afresh from a damaged place', async () => {
    const device = newDevice();
    await put(device, 'meta', { 'medium gentle': { start: -1, taken: 'all' } }, 'deals');
    expect((await dealsOn(device)).take().deal).to.be.oneOf(LISTS.gentle);
  });
});
