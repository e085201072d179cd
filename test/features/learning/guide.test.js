import { expect } from 'chai';
import { Guide } from '../../../src/features/learning/guide.ts';
import { taughtBy } from '../../../src/features/learning/lessons.ts';
import { giveTips } from '../../../src/features/learning/tips.ts';
import { CardTable } from '../../../src/ui/table/card-table.ts';
import { cardName } from '../../../src/words/cards.ts';
import { dealt, openTab } from '../../play/support.js';
import { newDevice, put } from '../../storage/support.js';
import { seeded } from '../../support/games.js';

async function guided() {
  const tab = await openTab();
  // Saving is not in question, and would take most of the time.
  tab.games.save = () => {};
  new Guide(tab);
  giveTips({ ...tab, cardTable: new CardTable() });
  tab.session.switchTo(tab.dealer.guided());
  return tab;
}

/** Does what the prompt says, and gives its words. */
function obey({ notices, slots, table }) {
  const [{ text, choices }, [move]] = [notices.shown, slots.pointedMoves.entries];
  if (move && move !== 'd') expect(text).to.contain(`Tap the ${cardName(move.slice(0, 2))}.`);
  if (move) expect(table.game.refusal(move)).to.equal(undefined);
  if (move) table.move(move);
  else choices[0].run();
  return text;
}

function obeyToTheEnd(tab) {
  const said = [];
  while (tab.table.game.status === 'playing' && said.length < 400) said.push(obey(tab));
  expect(tab.table.game.status).to.equal('won');
  return said;
}

describe('the guided game', () => {
  it('teaches early, asks only for taps, and retires the tips that would say the same', async () => {
    const tab = await guided();
    expect(obeyToTheEnd(tab).join()).not.to.match(/left the guided way/);
    const early = taughtBy(tab.table.game.steps.slice(0, 18));
    expect([...early]).to.include.members(['base', 'build', 'stock', 'reserve', 'wholePile', 'corner']);
    expect(tab.preferences.settings).to.include({
      tipBase: true,
      tipReserve: true,
      tipWholePile: true,
      tipSpace: false,
    });
  });

  it('leads to a win however the player strays or undoes, with or without automatic moves', async () => {
    const said = [];
    for (let seed = 0; seed < 8; seed++) {
      const [tab, random] = [await guided(), seeded(seed)];
      tab.preferences.change({ autoHome: seed % 2 === 1 });
      for (let count = 0; count < 25; count++) {
        const actions = tab.table.game.legalActions.filter((action) => action !== 'e');
        if (random(3) > 0) tab.table.play([actions[random(actions.length)]]);
        else said.push(obey(tab));
      }
      said.push(...obeyToTheEnd(tab));
    }
    expect(said.join()).to.contain('left the guided way');
  });

  it('lets a player who has strayed play on in peace', async () => {
    const [{ table, notices, slots }, random] = [await guided(), seeded(1)];
    while (slots.pointedMoves.entries.length > 0) {
      const moves = table.game.legalActions.filter((action) => action !== 'e' && action !== 'u');
      table.play([moves[random(moves.length)]]);
    }
    expect(notices.shown.text).to.contain('left the guided way');
    notices.dismiss();
    table.play(['d']);
    expect(notices.shown).to.equal(undefined);
  });

  it('keeps its ring through a refusal, and drops it for other news', async () => {
    const { table, notices, slots } = await guided();
    table.undo();
    expect(slots.pointedMoves.entries).to.have.length(1);
    notices.show({ text: 'A hint' });
    expect(slots.pointedMoves.entries).to.eql([]);
  });

  it('is for a device that holds nothing, opened by no link', async () => {
    const originOn = async (device, link) => (await openTab(device, link)).table.live.details.origin;
    const upgraded = newDevice();
    await put(upgraded, 'meta', { tipBase: true }, 'settings');
    expect([await originOn(), await originOn(upgraded), await originOn(undefined, '?rules=medium')]).to.eql([
      'lesson',
      'gentle',
      'gentle',
    ]);
  });
});

describe('the first tip', () => {
  it('names the stock where no card can move', async () => {
    for (const [record, words] of [
      ['medium 1', /^Tap a card/],
      ['medium 3', /^Tap the stock/],
    ]) {
      const tab = await dealt(record);
      giveTips({ ...tab, cardTable: new CardTable() });
      expect(tab.notices.shown.text).to.match(words);
    }
  });
});
