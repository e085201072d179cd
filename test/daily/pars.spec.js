import { createHash } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { rateDaily } from '../../scripts/rate-daily.ts';
import { addDays } from '../../src/daily/dates.ts';
import { dailyDeal } from '../../src/daily/deals.ts';
import PARS from '../../src/daily/pars.json' with { type: 'json' };
import { parOf } from '../../src/daily/pars.ts';
import { readRating, writeRating } from '../../src/daily/ratings.ts';
import DEALS from '../../src/daily/table.json' with { type: 'json' };

const days = Array.from({ length: 7305 }, (_, index) => addDays('2026-01-01', index));

test('the grades and pars of 2026 to 2045 never change', () => {
  const all = JSON.stringify(days.map((day) => parOf(day)).map(({ grade, points }) => [grade, points]));
  expect(createHash('sha256').update(all).digest('hex').slice(0, 16)).toBe('dee90038a47865fa');
});

test('dates before 11 January 2027 have the deals, grades and pars of the first tables', () => {
  const earlier = days.filter((day) => day < '2027-01-11').map((day) => [dailyDeal(day), parOf(day)]);
  expect(createHash('sha256').update(JSON.stringify(earlier)).digest('hex').slice(0, 16)).toBe(
    '76124910230a3625',
  );
});

test('from then on, every week climbs from Monday to Sunday', () => {
  const sundayFirst = ['tough', 'gentle', 'gentle', 'moderate', 'moderate', 'moderate', 'tough'];
  const isAmiss = (day) => parOf(day).grade !== sundayFirst[new Date(day).getUTCDay()];
  expect(days.filter((day) => day >= '2027-01-11' && isAmiss(day))).toEqual([]);
});

test('an older app’s deal keeps its own par, and no other deal has one', () => {
  expect(parOf('2027-01-14', 274155980)).toEqual({ grade: 'tough', points: 55, isRaised: false });
  expect([parOf('2027-01-14', 7), parOf('2030-01-14', 7)]).toEqual([undefined, undefined]);
});

test('every date in the table of deals has a par, and no other', () => {
  const years = Object.keys(DEALS).map(Number);
  expect(years.filter((year) => !parOf(`${year}-12-31`))).toEqual([]);
  expect([parOf('2025-12-31'), parOf(`${years.at(-1) + 1}-01-01`)]).toEqual([undefined, undefined]);
});

test('the table has what the panel makes of a sample of dates', () => {
  for (const day of ['2026-01-01', '2026-02-05', '2028-02-29', '2029-03-03', '2037-07-14', '2045-12-31']) {
    const year = day.slice(0, 4);
    const stored = readRating(PARS[year], days.indexOf(day) - days.indexOf(`${year}-01-01`));
    expect(writeRating(rateDaily(day)), day).toBe(writeRating(stored));
  }
});

test('a par is never made by ending at once, and may be a win', () => {
  expect(['2026-02-05', '2026-05-08', '2027-01-11'].map((day) => parOf(day))).toEqual([
    { grade: 'tough', points: 10, isRaised: true },
    { grade: 'tough', points: 10, isRaised: false },
    { grade: 'gentle', points: 500, isRaised: false },
  ]);
});
