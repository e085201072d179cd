import { expect } from 'chai';
import { tileOf } from '../../../src/features/daily/day-tile.ts';
import { resultLines } from '../../../src/features/daily/result-lines.ts';

// Par is 75 on the first of these dates, and a win on the second. The third has none.
const [USUAL, GENTLE, UNRATED] = ['2026-02-28', '2027-01-11', '2999-01-01'];
const attempt = (date, score, more) => ({ date, score, onTheDay: true, status: 'ended', ...more });

describe('a day in the calendar', () => {
  for (const [result, isSolved, text, words] of [
    [attempt(USUAL, 70), false, '•70', 'played, 70 points'],
    [attempt(USUAL, 75), false, '✓75', 'made par, 75 points'],
    [attempt(USUAL, 75, { onTheDay: false }), true, '✓75', 'made par, 75 points, caught up, solved later'],
    [attempt(USUAL, 80, { status: 'playing' }), false, '…', 'in progress'],
    [attempt(GENTLE, 495, { status: 'won' }), true, '★495', 'won, 495 points'],
    [attempt(UNRATED, 255), false, '•255', 'played, 255 points'],
  ])
    it(`reads “${words}”`, () => expect(tileOf(result, isSolved)).to.include({ text, words }));
});

describe('the shared lines', () => {
  const parLines = (result) => resultLines(result, 1).split('\n').slice(3, -1);
  it('hold the score against par', () =>
    expect([70, 75].flatMap((score) => parLines(attempt(USUAL, score)))).to.eql([
      'Tough deal, par 75 · 5 short of par',
      'Tough deal, par 75 · made par ✅',
    ]));
  it('let a win make par, whatever its undos cost', () =>
    expect(parLines(attempt(GENTLE, 495, { status: 'won' }))).to.eql(['Gentle deal, par 500 · made par ✅']));
  it('name no par where there is none', () => expect(parLines(attempt(UNRATED, 255))).to.eql([]));
});
