// Plays the shipped deals of each grade with players that had no part in grading them.
import { dealPosition } from '../src/engine/deal.ts';
import { Game } from '../src/engine/game.ts';
import { type Grade, GRADES } from '../src/engine/grades.ts';
import { rulesOf } from '../src/engine/house-rules.ts';
import { isOffered, type OfferedRulesId } from '../src/engine/mixes.ts';
import { parseRules } from '../src/engine/notation.ts';
import { PLAYER_RULES, type Rules } from '../src/engine/rules.ts';
import LISTS from '../src/play/dealing/graded-deals.json' with { type: 'json' };
import { Adviser } from '../src/solver/adviser/adviser.ts';
import { autoplay } from '../src/solver/adviser/autoplay.ts';
import { seededRandom } from '../src/solver/random.ts';
import { Grader } from '../src/solver/grades/grader.ts';
import { gradingOf } from '../src/solver/grades/grading.ts';
import { finish } from '../src/solver/slices.ts';
import { type AdviserOptions, playTheirs } from './adviser.ts';
import { otherPlannerWins } from './other-planner.ts';
import { otherPlayerWins } from './other-player.ts';
import { intervalText, percent, printRow, sum } from './support.ts';

const PANEL_TRIES = 500;
/** The strong players are slow, so they get fewer deals, and only of Medium. */
const STRONG_DEALS = 36;
/** Grading seeds its tries with the deal number, which is never negative. */
const FRESH_SEED = -1;

const shipped = (id: OfferedRulesId, grade: Grade, count: number): number[] =>
  LISTS[id][grade].deals.slice(0, count);

function won(results: boolean[]): string {
  const wins = results.filter(Boolean).length;
  return `${percent(wins / results.length)} (${intervalText(wins, results.length)})`;
}

/** The share that the panel wins on fresh tries, and how many deals it then puts over five points outside the grade. */
function regrade(rules: Rules, grade: Grade, deals: number[]): [share: string, strays: number] {
  const { Players, leastShare } = gradingOf(rules);
  const { gentle, moderate } = leastShare;
  const [least, most] = { gentle: [gentle, 1], moderate: [moderate, gentle], tough: [0, moderate] }[grade];
  const random = seededRandom(FRESH_SEED);
  const shares = deals.map((deal) => {
    const panel = new Players(rules, dealPosition(rules, deal));
    return Array.from({ length: PANEL_TRIES }).filter(() => panel.wins(random)).length / PANEL_TRIES;
  });
  const strays = shares.filter((share) => share < least - 0.05 || share > most + 0.05);
  return [percent(sum(shares) / deals.length), strays.length];
}

function printStrongPlayers(beside?: string): void {
  const adviser = new Adviser();
  const wonOf = (games: Game[]): string => won(games.map(({ status }) => status === 'won'));
  console.log(`\nmedium, ${STRONG_DEALS} deals of each grade`);
  printRow('grade', 'adviser', 'beside');
  for (const grade of GRADES) {
    const dealt = (): Game[] =>
      shipped('medium', grade, STRONG_DEALS).map((deal) => new Game('medium', deal));
    const ours = dealt();
    for (const game of ours) autoplay(game, (seen) => adviser.advise(seen));
    printRow(
      grade,
      wonOf(ours),
      beside ? wonOf(playTheirs(beside.replaceAll('{rules}', 'medium'), dealt())) : '',
    );
  }
}

/** A player's own mix has no lists, so its first deals are graded here. */
function gradedAmongFirst(rules: Rules, grade: Grade, count: number): number[] {
  const grader = new Grader(rules);
  return Array.from({ length: count }, (_, at) => at + 1).filter((deal) => finish(grader.has(deal, grade)));
}

export function benchGrades({ rules: names, count, beside }: AdviserOptions): void {
  const ids = names?.split(',').map((name) => parseRules(name)) ?? PLAYER_RULES;
  printRow('rule set', 'grade', 'deals', 'panel, afresh', 'strays', 'other player');
  for (const rules of ids.map(rulesOf)) {
    const otherWins = rules.reserve === 'open' ? otherPlannerWins : otherPlayerWins;
    for (const grade of GRADES) {
      const deals = isOffered(rules.id)
        ? shipped(rules.id, grade, Number(count))
        : gradedAmongFirst(rules, grade, Number(count));
      if (deals.length === 0) continue;
      const random = seededRandom(FRESH_SEED);
      // One try a deal, as Wilson's interval needs tries that are independent.
      const other = deals.map((deal) => otherWins(rules, dealPosition(rules, deal), random));
      printRow(rules.id, grade, deals.length, ...regrade(rules, grade, deals), won(other));
    }
  }
  if (ids.some((id) => id === 'medium')) printStrongPlayers(beside);
}
