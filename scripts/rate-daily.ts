import { DAILY_RULES } from '../src/daily/candidates.ts';
import type { Day } from '../src/daily/dates.ts';
import { dailyDeal } from '../src/daily/deals.ts';
import type { Rating } from '../src/daily/ratings.ts';
import { dealPosition } from '../src/engine/deal.ts';
import { GRADES } from '../src/engine/grades.ts';
import { RULES } from '../src/engine/rules.ts';
import { seededRandom } from '../src/solver/random.ts';
import { Grader } from '../src/solver/grades/grader.ts';
import { Panel } from '../src/solver/grades/panel.ts';
import { finish } from '../src/solver/slices.ts';

/** Odd, so that the median is one player's own result. */
const TRIES = 1001;

const rules = RULES[DAILY_RULES];
const grader = new Grader(rules);

function medianHome(deal: number): number {
  const random = seededRandom(deal);
  const panel = new Panel(rules, dealPosition(rules, deal));
  const results = Array.from({ length: TRIES }, () => {
    panel.wins(random);
    return panel.board.cardsHome;
  });
  return results.sort((a, b) => a - b)[(TRIES - 1) / 2];
}

/** What the panel makes of a date's deal. */
export function rateDaily(day: Day): Rating {
  const deal = dailyDeal(day);
  const grade = GRADES.find((each) => finish(grader.has(deal, each)));
  // The table of deals holds only those that have been won, which are tough at worst.
  if (!grade) throw new Error(`The deal of ${day} has no grade`);
  return { grade, home: medianHome(deal) };
}
