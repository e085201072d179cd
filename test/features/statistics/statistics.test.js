import { expect } from 'chai';
import '../../../src/features/statistics/figures-panel.ts';
import { bestMark, firstWinMark } from '../../../src/features/statistics/marks.ts';
import { purseOf, statisticsOf } from '../../../src/features/statistics/statistics.ts';
import { trendOf } from '../../../src/features/statistics/trend.ts';
import { byDeal } from '../../../src/features/statistics/wins-table.ts';

const game = (home, score, more) => ({
  home,
  score,
  rules: 'medium',
  origin: 'gentle',
  assisted: false,
  timePlayed: 90,
  endedAt: 1,
  ...more,
});
const win = (more) => game(52, 500, more);

describe('statistics', () => {
  it('add up', () => {
    const games = [win(), game(52, 480, { assisted: true, timePlayed: 60 }), game(4, 20), game(52, 490)];
    expect(statisticsOf(games)).to.eql({
      ...{ played: 4, won: 3, streak: 1, bestStreak: 2 },
      ...{ bestScore: 500, totalScore: 1490, bestTime: 90 },
    });
  });

  it('keep a purse for Casino alone', () => {
    const casino = { rules: 'medium.turn1.passes1' };
    expect(purseOf([win(), game(4, 20, casino), game(12, 55, casino)])).to.equal(-20);
  });

  const shownFor = async (games) => {
    const panel = document.body.appendChild(
      Object.assign(document.createElement('figures-panel'), { games }),
    );
    await panel.updateComplete;
    panel.remove();
    return {
      bestTime: panel.shadowRoot.querySelector('figure-tiles').figures['Best time'],
      lastTen: panel.shadowRoot.querySelector('td:last-child').textContent,
    };
  };

  it('show no best time while every win has had help', async () => {
    expect((await shownFor([win({ assisted: true })])).bestTime).to.equal('–');
  });

  it('show the last ten from the tenth game on', async () => {
    const nine = Array(9).fill(game(4, 20));
    expect((await shownFor(nine)).lastTen).to.equal('–');
    expect((await shownFor([...nine, win()])).lastTen).to.equal('10%');
  });

  it('put each counted game under one kind of deal', () => {
    const origins = ['gentle', 'moderate', 'tough', 'daily', 'catch-up', 'random', 'chosen', 'winnable'];
    const groups = byDeal(origins.map((origin) => win({ origin })));
    expect(groups.map(([name, games]) => `${name} ${games.length}`).join()).to.equal(
      'Gentle 1,Moderate 1,Tough 1,Daily 2,By number 1,Ungraded 2',
    );
  });

  it('compare the latest games with as many before them, once there are enough', () => {
    expect(trendOf([1, 2, 3, 4, 5])).to.equal(undefined);
    expect(trendOf([99, 1, 2, 3, 7, 8, 9])).to.eql({ games: 3, earlier: 2, latest: 8 });
    expect(trendOf([...Array(50).fill(9), ...Array(15).fill(2), ...Array(15).fill(1)])).to.eql({
      games: 15,
      earlier: 2,
      latest: 1,
    });
  });
});

describe('a result', () => {
  it('is marked as the first win of its kind', () => {
    for (const [one, others, mark] of [
      [win(), [game(9, 45)], 'First win'],
      [win(), [win({ endedAt: 2 })], 'First win'],
      [win({ assisted: true }), [], 'First win'],
      [win(), [win({ assisted: true })], 'First win on your own'],
      [win({ rules: 'hard' }), [win()], 'First Hard win'],
      [win({ origin: 'tough' }), [win()], 'First Tough win'],
      [win({ origin: 'chosen' }), [win()], undefined],
      [win(), [win()], undefined],
      [game(51, 255), [], undefined],
    ])
      expect(firstWinMark(one, others)).to.equal(mark);
  });

  it('is a first win in the guided game, which leaves another first for a game that counts', () => {
    const guided = win({ origin: 'lesson', assisted: true });
    expect(firstWinMark(guided, [])).to.equal('First win');
    expect(firstWinMark(guided, [], true)).to.equal(undefined);
    expect(firstWinMark(win({ origin: 'practice' }), [])).to.equal(undefined);
    expect(firstWinMark(win(), [], true)).to.equal('First win on your own');
    expect(firstWinMark(win({ assisted: true }), [], true)).to.equal('First win that counts');
  });

  it('is marked as a best only if, with no help, it beats every other of its rule set', () => {
    for (const [one, others, mark] of [
      [game(10, 50), [game(9, 45), win({ rules: 'easy' })], 'Best score'],
      [win({ timePlayed: 89 }), [win(), game(1, 5, { timePlayed: 1 })], 'Best time'],
      [win({ timePlayed: 89 }), [win(), win({ timePlayed: 1, assisted: true })], 'Best time'],
      [win({ timePlayed: 89 }), [game(52, 495)], 'Best score and time'],
      [win({ timePlayed: 89, assisted: true }), [game(52, 495)], undefined],
      [game(9, 45, { timePlayed: 1 }), [win()], undefined],
      [win(), [win()], undefined],
      [win(), [], undefined],
    ])
      expect(bestMark(one, others)).to.equal(mark);
  });
});
