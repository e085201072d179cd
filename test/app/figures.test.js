import { expect } from 'chai';
import { streakOf } from '../../src/app/daily/streak.ts';
import { describe as narration } from '../../src/app/narration.ts';
import STARTERS from '../../src/app/starter-deals.json' with { type: 'json' };
import { statisticsOf } from '../../src/app/statistics.ts';
import { replay, winningLine } from '../support/games.js';

describe('statistics', () => {
  it('add up, tell games apart, and leave practice out', () => {
    const game = (home, score, more) => ({
      home,
      score,
      origin: 'random',
      assisted: false,
      timePlayed: 90,
      ...more,
    });
    const games = [
      game(52, 500),
      game(52, 480, { assisted: true, timePlayed: 60 }),
      game(4, 20, { origin: 'winnable' }),
      game(52, 500, { origin: 'practice' }),
      game(52, 490),
    ];
    expect(statisticsOf(games)).to.eql({
      ...{
        played: 4,
        won: 3,
        streak: 1,
        bestStreak: 2,
        bestScore: 500,
        totalScore: 1490,
        bestTime: 60,
        purse: 600,
      },
      ...{
        assisted: { played: 1, won: 1 },
        unassisted: { played: 3, won: 2 },
        winnable: { played: 1, won: 0 },
        anyDeal: { played: 3, won: 3 },
      },
    });
  });
});

describe('the daily streak', () => {
  const day = (number, more) => ({ date: `2026-03-0${number}`, onTheDay: true, status: 'ended', ...more });
  for (const [what, attempts, today, current, best] of [
    ['counts days won or not', [day(1), day(2, { status: 'won' })], 2, 2, 2],
    ['stands until today is over', [day(1), day(2), day(3, { status: 'playing' })], 3, 2, 2],
    ['breaks on a missed day', [day(1), day(2)], 4, 0, 2],
    ['is not mended by catching up', [day(1), day(2, { onTheDay: false }), day(3)], 3, 1, 1],
    ['survives going west over midnight', [day(1), day(2), day(3)], 2, 3, 3],
    ['ignores a day played under a clock set ahead', [day(1), day(9)], 2, 1, 1],
  ]) {
    it(what, () => expect(streakOf(attempts, `2026-03-0${today}`)).to.eql({ current, best }));
  }
});

describe('narration', () => {
  it('says what moved and what it uncovered', () => {
    expect(narration(replay('medium 1 2S2'), replay('medium 1').position, ['2S2'])).to.equal(
      '2 of spades to pile 2. Reserve shows 5 of spades. Pile 3 shows ace of diamonds',
    );
    expect(narration(replay('medium 1 d'), replay('medium 1').position, ['d'])).to.equal(
      'Turned. Waste shows jack of spades',
    );
  });
});

describe('the shipped deals', () => {
  it('can all be won', () => {
    for (const [rules, deals] of Object.entries(STARTERS))
      for (const deal of deals) expect(winningLine(`${rules} ${deal}`)).to.have.length.above(47);
  });
});
