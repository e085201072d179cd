// Writes a guided game: of many deals, the one whose opening teaches the rules soonest and then forgives most.
// usage: npm run make:first-game -- medium|superior
import { readFileSync, writeFileSync } from 'node:fs';
import { dealPosition } from '../../src/engine/deal.ts';
import { RULES } from '../../src/engine/rules.ts';
import { losses } from './forgiveness.ts';
import { type Opening, openingsOf } from './openings.ts';
import { SYLLABUSES } from './syllabus.ts';

const FILE = 'src/features/learning/guided-games.json';
/** Far beyond the graded lists, so that New deal does not come to it again. */
const FIRST_TRIED = 100_000_000;
const TRIES = 1000;
/** One more prompt is as bad as this many more of the tries lost. */
const LOSSES_PER_PROMPT = 15;

const id = process.argv[2] === 'superior' ? 'superior' : 'medium';
const [rules, syllabus] = [RULES[id], SYLLABUSES[id]];

function write(deal: number, { steps }: Opening): void {
  const all = { ...(JSON.parse(readFileSync(FILE, 'utf8')) as object), [id]: { deal, steps } };
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
  // The dealer needs only the number, before the first cards.
  if (id === 'medium') writeFileSync('src/play/dealing/first-deal.json', `${deal}\n`);
}

let leastCost = TRIES / 2;
for (let deal = FIRST_TRIED; deal < FIRST_TRIED + syllabus.deals; deal++) {
  const position = dealPosition(rules, deal);
  if (position.base === 'A' || losses(rules, position, { seed: deal, tries: 3, most: 0 }) > 0) continue;
  for (const opening of openingsOf(rules, syllabus, { steps: [], position })) {
    const forLength = LOSSES_PER_PROMPT * opening.steps.length;
    const most = leastCost - forLength - 1;
    const lost = losses(rules, opening.position, { seed: deal, tries: TRIES, most });
    if (lost > most) continue;
    leastCost = forLength + lost;
    // The best of many is flattered by its own tries, so the figure given is from others.
    const won = 100 - losses(rules, opening.position, { seed: 1, tries: 10_000 }) / 100;
    console.log(`Deal ${deal}: ${opening.steps.length} moves; ordinary players then win ${won.toFixed(1)}%`);
    write(deal, opening);
  }
}
