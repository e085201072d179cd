// Writes the graded deals that the app ships with: for each rule set, the first deals of each grade.
// usage: npm run make:grades -- [RULES...]
import { readFileSync, writeFileSync } from 'node:fs';
import { dealPosition } from '../src/engine/deal.ts';
import { type Grade, GRADES } from '../src/engine/grades.ts';
import { rulesOf } from '../src/engine/house-rules.ts';
import { OFFERED_RULES } from '../src/engine/mixes.ts';
import { parseRules } from '../src/engine/notation.ts';
import { PLAYER_RULES, type Rules, type RulesId } from '../src/engine/rules.ts';
import { seededRandom } from '../src/solver/random.ts';
import { SEARCH_LIMIT } from '../src/solver/grades/find.ts';
import { Grader } from '../src/solver/grades/grader.ts';
import { finish } from '../src/solver/slices.ts';
import { gradingOf } from '../src/solver/grades/grading.ts';

const FILE = 'src/play/dealing/graded-deals.json';
/** How long a list is, and over how many deals a share is taken at least, though the list may be full sooner. */
const SIZES = {
  medium: { length: 600, leastDeals: 1000 },
  others: { length: 200, leastDeals: 1000 },
  mixes: { length: 40, leastDeals: 200 },
};
/** With fewer than this in the reach of one search, a grade has next to no deals, and gets no list. */
const LEAST_IN_REACH = 20;
/** Superior's lists start clear of the deals that version 1.1 shipped, so that nobody is given one twice. */
const FIRST_DEAL: Partial<Record<RulesId, number>> = { superior: 17_001 };
const PANEL_DEALS = 100_000;

const rounded = (share: number): number => Number(share.toPrecision(2));

function shareWonByPanel(rules: Rules): number {
  const random = seededRandom(0);
  const { Players } = gradingOf(rules);
  let wins = 0;
  for (let deal = 1; deal <= PANEL_DEALS; deal++)
    if (new Players(rules, dealPosition(rules, deal)).wins(random)) wins++;
  return wins / PANEL_DEALS;
}

function listOf(rules: Rules, grade: Grade): { share: number; deals: number[] } {
  const { length, leastDeals } =
    SIZES[rules.id === 'medium' ? 'medium' : rules.id.includes('.') ? 'mixes' : 'others'];
  const grader = new Grader(rules);
  const deals: number[] = [];
  let graded = 0;
  const isTooRare = (): boolean => graded === SEARCH_LIMIT[grade] && deals.length < LEAST_IN_REACH;
  while ((deals.length < length || graded < leastDeals) && !isTooRare()) {
    const deal = (FIRST_DEAL[rules.id] ?? 1) + graded++;
    if (finish(grader.has(deal, grade))) deals.push(deal);
  }
  console.log(`${rules.id}, ${grade}: ${deals.length} of ${graded} deals`);
  const listed = isTooRare() ? [] : deals.slice(0, length);
  return {
    share: rounded(deals.length / graded),
    deals: listed,
  };
}

const named = process.argv.slice(2).map((name) => parseRules(name, PLAYER_RULES));
for (const id of named.length > 0 ? named : OFFERED_RULES) {
  const lists = Object.fromEntries(GRADES.map((grade) => [grade, listOf(rulesOf(id), grade)]));
  const entry = { people: rounded(shareWonByPanel(rulesOf(id))), ...lists };
  writeFileSync(FILE, `${JSON.stringify({ ...JSON.parse(readFileSync(FILE, 'utf8')), [id]: entry })}\n`);
}
