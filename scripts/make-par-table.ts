// Adds to the table of pars each date that the table of daily deals has and it lacks. Dates already there never change.
// usage: npm run make:pars
import { readFileSync, writeFileSync } from 'node:fs';
import { addDays, placeInYear } from '../src/daily/dates.ts';
import { readRating, writeRating } from '../src/daily/ratings.ts';
import DEALS from '../src/daily/table.json' with { type: 'json' };
import { rateDaily } from './rate-daily.ts';

const FILE = 'src/daily/pars.json';
const table = JSON.parse(readFileSync(FILE, 'utf8')) as Record<string, string>;

for (const year of Object.keys(DEALS)) {
  table[year] ??= '';
  for (let day = `${year}-01-01`; day.startsWith(year); day = addDays(day, 1))
    if (!readRating(table[year], placeInYear(day))) table[year] += writeRating(rateDaily(day));
  writeFileSync(FILE, `${JSON.stringify(table, null, 2)}\n`);
  console.log(year);
}
