import { expect } from 'chai';
import { destination, movedCard } from '../../src/engine/actions.ts';
import { bestFit } from '../../src/engine/best-fit.ts';
import { cardsHome } from '../../src/engine/position.ts';
import { recordOf, records } from '../storage/support.js';
import { winningLine, wonRecord } from '../support/games.js';
import { dealt, openTab, until } from './support.js';

describe('the game controller', () => {
  it('plays a tap, a drop and a turn, and has each saved', async () => {
    const { table, store, device } = await dealt('medium 1');
    table.tap('2S');
    table.drop('AD', 'tableau1');
    table.turn(0);
    await store.flush();
    expect(await records(device)).to.eql(['medium 1 2S2 AD2 d']);
  });

  it('has played a move by the time that anything hears of it, and before the call returns', async () => {
    const { table } = await dealt('medium 1');
    const heard = [];
    table.listen(() => heard.push(recordOf(table)));
    table.tap('2S');
    expect(recordOf(table)).to.equal('medium 1 2S2');
    table.undo();
    expect(heard).to.eql(['medium 1 2S2', 'medium 1 2S2 u']);
  });

  it('lets listeners wait for the cards to set off, and tells them of each move before the next is made', async () => {
    const [waiting, heard] = [[], []];
    const { table, store, device } = await openTab(undefined, '?deal=1', (work) => waiting.push(work));
    table.listen(() => heard.push(recordOf(table)));
    table.tap('2S');
    await store.flush();
    expect([await records(device), heard]).to.eql([['medium 1 2S2'], []]);
    table.turn(0);
    for (const work of waiting) work();
    expect(heard).to.eql(['medium 1 2S2', 'medium 1 2S2 d']);
  });

  it('lets them wait after an undo and a redo too', async () => {
    const [waiting, heard] = [[], []];
    const { table } = await openTab(undefined, '?deal=1', (work) => waiting.push(work));
    table.play(['d']);
    table.listen(({ actions }) => heard.push(...actions));
    table.undo();
    table.redo();
    expect(heard).to.eql(['u']);
    for (const work of waiting) work();
    expect(heard).to.eql(['u', 'd']);
  });

  for (const [record, act, words, what] of [
    ['medium 1', (table) => table.tap('KH'), 'The king of hearts has nowhere to go', 'KH'],
    ['medium 1', (table) => table.drop('KH', 'tableau1'), 'Only a black 2 goes on the 3 of hearts', 'KH'],
    ['medium 1', (table) => table.drop('KH', 'waste'), 'Nothing moves onto the waste', 'KH'],
    [
      'medium 1 2S2 AD2',
      (table) => table.drop('2S', 'tableau0'),
      'Only the top card or the whole pile moves',
      '2S',
    ],
    ['superior 1', (table) => table.tap('QC'), 'Drag a card to take it off its foundation', 'QC'],
    ['medium 1 d e', (table) => table.turn(0), 'The game has ended', 'stock'],
    ['hard 1 d', (table) => table.undo(), 'Hard has no undo', undefined],
  ]) {
    it(`refuses with: ${words}`, async () => {
      const { table, notices } = await dealt(record);
      const events = [];
      table.listen(({ kind, what }) => events.push({ kind, what }));
      act(table);
      expect([recordOf(table), notices.shown.text, events]).to.eql([
        record,
        words,
        [{ kind: 'refused', what }],
      ]);
    });
  }

  for (const deal of ['easy 3001', 'medium 4', 'hard 5003', 'superior 4', 'storehouse 95', 'rainbow 8004']) {
    it(`wins ${deal} by taps and drops, and has the win saved`, async () => {
      const { table, store, device } = await dealt(deal);
      for (const [index, move] of winningLine(deal).entries()) {
        if (move === 'd') table.turn(1000 * index);
        else if (index % 3 > 0 && bestFit(table.game.rules, table.game.position, movedCard(move)) === move)
          table.tap(movedCard(move));
        else table.drop(movedCard(move), destination(move));
      }
      await store.flush();
      expect([table.game.score.total, await records(device)]).to.eql([500, [wonRecord(deal)]]);
    });
  }

  it('spends a limited pass only on an unhurried tap', async () => {
    const { table } = await dealt('hard 1');
    for (let tap = 0; tap < 20; tap++) table.turn(100 * tap);
    expect(table.game.position.pass).to.equal(1);
    table.turn(2500);
    expect(table.game.position.pass).to.equal(2);
  });

  for (const [gap, refusals] of [
    [100, 10],
    [200, 5],
    [250, 1],
    [450, 1],
    [500, 0],
  ])
    it(`starts the next pass after ${refusals} refusals of steady taps ${gap} ms apart`, async () => {
      const { table } = await dealt('hard 1');
      let [now, refused] = [0, 0];
      table.listen(({ kind }) => kind === 'refused' && refused++);
      for (const pass of [2, 3]) {
        for (let tap = 0; tap < 30 && table.game.position.pass < pass; tap++) table.turn((now += gap));
        expect([table.game.position.pass, refused]).to.eql([pass, refusals * (pass - 1)]);
      }
    });

  it('sends safe cards home as part of a move, not after an undo, and shows them in turn', async () => {
    const { table, preferences } = await dealt('storehouse 1');
    preferences.change({ autoHome: true });
    table.turn(0);
    expect([table.shown, table.game.position].map(cardsHome)).to.eql([4, 5]);
    await until(() => !table.isCatchingUp);
    table.undo();
    table.redo();
    expect([recordOf(table), table.live.details.assisted]).to.eql(['storehouse 1 d 3Ha u d 3Ha', false]);
  });

  it('runs the clock only while a game is under way and in view', async () => {
    const { table } = await dealt('medium 1');
    const running = [
      () => {},
      () => table.turn(0),
      () => table.setInView(false),
      () => table.setInView(true),
      () => table.play(['e']),
    ].map((step) => (step(), table.clock.running));
    expect(running).to.eql([false, true, false, true, false]);
  });
});
