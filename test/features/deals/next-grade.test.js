import { signal } from '@preact/signals-core';
import { expect } from 'chai';
import { offerNextGrade } from '../../../src/features/deals/next-grade.ts';
import { LiveGame } from '../../../src/play/game/live-game.ts';
import { openTab } from '../../play/support.js';
import { replay, winningLine } from '../../support/games.js';

const line = winningLine('storehouse 95');
const games = (count, origin, home = 52) => Array(count).fill({ origin, home });

async function playerWith(others, gradeFor = (_, grade) => grade) {
  const tab = await openTab();
  const read = signal(others);
  const pastGames = {
    get others() {
      return read.value;
    },
  };
  offerNextGrade({ ...tab, pastGames, gradedDeals: { gradeFor } });
  const win = (origin) => {
    tab.table.open(LiveGame.begin(replay('storehouse 95'), origin));
    tab.table.play(line);
    return tab.slots.resultOffers.entries.at(0)?.choices[0];
  };
  return { ...tab, win, read };
}

describe('the next grade', () => {
  it('is offered once for each grade', async () => {
    const { win, preferences } = await playerWith([...games(2, 'gentle'), ...games(2, 'moderate')]);
    const offer = win('gentle');
    expect([offer.label, win('gentle')]).to.eql(['Move up to Moderate', undefined]);
    offer.run();
    expect(preferences.settings.grade).to.equal('moderate');
    expect([win('moderate').label, win('moderate')]).to.eql(['Move up to Tough', undefined]);
  });

  it('is offered when the other games are read only after the win', async () => {
    const { win, read, slots } = await playerWith(undefined);
    expect(win('gentle')).to.equal(undefined);
    read.value = games(2, 'gentle');
    expect(slots.resultOffers.entries[0].text).to.equal('That makes 3 wins of Gentle deals.');
  });

  it('waits for a third win at the grade, on a deal of the grade, where there is a next one', async () => {
    const few = await playerWith([...games(1, 'gentle'), ...games(5, 'gentle', 51), ...games(5, 'chosen')]);
    const enough = await playerWith(games(2, 'gentle'));
    const atTheTop = await playerWith(games(2, 'gentle'), () => 'gentle');
    expect([few.win('gentle'), enough.win('chosen'), atTheTop.win('gentle')].filter(Boolean)).to.eql([]);
  });
});
