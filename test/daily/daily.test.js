import { expect } from 'chai';
import { isCandidate } from '../../src/daily/candidates.ts';
import { addDays, earliestToday, isDay, latestToday } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import { cleanName, NameError } from '../../src/daily/names.ts';
import { dealPosition, isDealNumber } from '../../src/engine/deal.ts';
import { RULES } from '../../src/engine/rules.ts';
import { decide } from '../support/games.js';

describe('the daily deals', () => {
  const days = Array.from({ length: 7305 }, (_, index) => addDays('2026-01-01', index));

  it('never change, from 2026 to 2045 and after', async () => {
    const digest = await crypto.subtle.digest(
      'SHA-256',
      new TextEncoder().encode(days.map(dailyDeal).join()),
    );
    expect([days.at(-1), new DataView(digest).getBigUint64(0).toString(16)]).to.eql([
      '2045-12-31',
      '56f98e5f2f9ac083',
    ]);
    expect(dailyDeal('2046-01-01')).to.equal(1677245947);
    expect(isDealNumber(dailyDeal('9999-12-31'))).to.equal(true);
  });

  it('are each among their date’s candidates', () =>
    expect(days.filter((day) => !isCandidate(day, dailyDeal(day)))).to.eql([]));

  it('are all different', () => expect(new Set(days.map(dailyDeal)).size).to.equal(days.length));

  it('are winnable, on a day from each hundred', () => {
    for (const day of days.filter((_, index) => index % 100 === 0)) {
      expect(decide(RULES.medium, dealPosition(RULES.medium, dailyDeal(day)), 3e6).verdict, day).to.equal(
        'winnable',
      );
    }
  });
});

describe('dates', () => {
  it('must be real', () =>
    expect(['2028-02-29', '2027-02-29', '2026-13-01', '2026-1-1', 7].map(isDay)).to.eql([
      true,
      false,
      false,
      false,
      false,
    ]));
  it('can be three at once on Earth', () => {
    const now = Date.parse('2026-06-15T11:00Z');
    expect([earliestToday(now), latestToday(now)]).to.eql(['2026-06-14', '2026-06-16']);
  });
});

describe('a name', () => {
  it('is kept in any script', () => {
    for (const name of [
      'Zoë',
      '七並べ',
      'می\u200cخواهم',
      '👩🏽‍🚀'.repeat(24),
      '<b>"; DROP TABLE',
      '👨‍👩‍👧‍👦',
      '👩🏻‍❤️‍💋‍👨🏼',
      'कार्त्स्न्य',
      '김철수',
    ])
      expect(cleanName(name)).to.equal(name);
  });
  it('loses control and direction characters', () =>
    expect(cleanName(' a\u202eb\u0000\u2066\u001b\n c\ud800 ')).to.equal('ab c'));
  it('cannot chain letters or joiners into one long character', () => {
    for (const name of [
      '\u1100'.repeat(380),
      '\u1100'.repeat(6),
      `a${'\u200d'.repeat(5)}`,
      Array(6).fill('👩').join('\u200d'),
      'क्'.repeat(20),
      `a${'\u{e0061}'.repeat(99)}`,
    ])
      expect(() => cleanName(name), name).to.throw(NameError);
  });
  it('must show, and be short', () => {
    for (const name of ['', ' \u200d\u3164', 'x'.repeat(25)])
      expect(() => cleanName(name)).to.throw(NameError);
  });
});
