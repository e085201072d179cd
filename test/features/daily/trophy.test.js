import { expect } from 'chai';
import { addDays } from '../../../src/daily/dates.ts';
import { trophyOf } from '../../../src/features/daily/trophy.ts';

const MONTH = '2027-02-01';
const attempt = (day, more) => ({
  date: addDays(MONTH, day),
  status: 'won',
  score: 500,
  onTheDay: true,
  ...more,
});
const wins = (count) => Array.from({ length: count }, (_, day) => attempt(day));

describe('a month’s trophy', () => {
  for (const [days, held, next] of [
    [6, undefined, 'bronze'],
    [7, 'bronze', 'silver'],
    [14, 'silver', 'gold'],
    [20, 'silver', 'gold'],
    [21, 'gold', undefined],
  ])
    it(`is ${held ?? 'not earned'} with ${days} days at par`, () =>
      expect(trophyOf(MONTH, wins(days), [])).to.eql({ days, held, next }));

  it('counts a catch-up and a deal solved later, each day once', () => {
    const attempts = [attempt(0), attempt(1, { onTheDay: false }), attempt(2, { status: 'ended', score: 5 })];
    expect(trophyOf(MONTH, attempts, ['2027-02-01', '2027-02-03']).days).to.equal(3);
  });

  it('leaves out a day short of par, one in progress and another month’s', () => {
    const attempts = [
      attempt(0, { status: 'ended', score: 5 }),
      attempt(1, { status: 'playing' }),
      attempt(28),
    ];
    expect(trophyOf(MONTH, attempts, []).days).to.equal(0);
  });
});
