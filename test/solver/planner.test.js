import { expect } from 'chai';
import { goesHome, isCardMove, movedCard } from '../../src/engine/actions.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { GRADES } from '../../src/engine/grades.ts';
import { rulesOf } from '../../src/engine/house-rules.ts';
import { applyMove } from '../../src/engine/moves.ts';
import { cardsIn, isFoundation, isTableau, pileHolding } from '../../src/engine/position.ts';
import { principlesFor } from '../../src/engine/principles.ts';
import { RULES } from '../../src/engine/rules.ts';
import { Grader } from '../../src/solver/grades/grader.ts';
import { Planner } from '../../src/solver/grades/planning/planner.ts';
import { pupilsStyle } from '../../src/solver/grades/planning/style.ts';
import { seededRandom } from '../../src/solver/random.ts';
import { finish } from '../../src/solver/slices.ts';
import { otherPlannerWins } from '../../bench/other-planner.ts';
import { mix } from '../support/mixes.js';
import { madeUp } from './layouts.js';
import { checkedWins, range, seated, withUnseenShuffled } from './players.js';

const { superior } = RULES;
const OPEN_RULES = [
  ...['superior', 'medium.open', 'superior.turn1.passes3', 'rainbow.open'].map(rulesOf),
  ...[...[1, 2, 3].map(mix), ...[1, 2, 3, 4, 5].map(madeUp)].map((rules) => ({
    ...rules,
    reserve: 'open',
  })),
];

const planners = (rules, principles) =>
  seated(rules, (_, start) => new Planner(rules, start, principles && pupilsStyle(principles)));
const allBut = (dropped) => principlesFor(superior).filter((principle) => principle !== dropped);
const gamesOf = (principles, count) =>
  range(1, count).map((deal) => {
    const start = dealPosition(superior, deal);
    return { start, ...planners(superior, principles)(start, deal) };
  });

/** In how many of 20 deals the planners' next move changes with cards that do not show under `shownBy`. */
function dealsSwayed(rules, principles, shownBy = rules) {
  const [play, random] = [planners(rules, principles), seededRandom(7)];
  const counts = { atOnce: 0, later: 0 };
  for (const deal of range(1, 20)) {
    const start = dealPosition(rules, deal);
    const { moves } = play(start, deal);
    const shared = random(Math.min(20, moves.length));
    const other = play(withUnseenShuffled(shownBy, start, moves.slice(0, shared), random), deal).moves;
    counts.atOnce += other.slice(0, shared + 1).join() !== moves.slice(0, shared + 1).join();
    counts.later += other.join() !== moves.join();
  }
  return counts;
}

describe('the planners', () => {
  it('make legal moves, and win just when the engine says so', () => {
    let wins = 0;
    for (const rules of OPEN_RULES) wins += checkedWins(rules, planners(rules), 15);
    expect(wins).to.be.above(20);
  });

  it('cannot peek at the stock', () => {
    for (const rules of OPEN_RULES) {
      const { atOnce, later } = dealsSwayed(rules);
      expect(atOnce, rules.id).to.equal(0);
      expect(later, rules.id).to.be.above(0);
    }
  });

  it('go by the buried reserve cards only if they read the reserve', () => {
    const topCardOnly = { ...superior, reserve: 'closed' };
    expect(dealsSwayed(superior, allBut('read-reserve'), topCardOnly).atOnce).to.equal(0);
    expect(dealsSwayed(superior, principlesFor(superior), topCardOnly).atOnce).to.be.above(3);
  });

  for (const [principle, isUse] of Object.entries({
    split: (from, depth) => isTableau(from) && depth > 0,
    'take-back': (from) => isFoundation(from),
  })) {
    it(`make the moves of “${principle}” only if they have that habit`, () => {
      const uses = ({ start, moves }) => {
        let position = start;
        return moves.some((move) => {
          const before = position;
          position = applyMove(superior, position, move);
          if (!isCardMove(move) || goesHome(move)) return false;
          const from = pileHolding(before, movedCard(move));
          return isUse(from, cardsIn(before, from).indexOf(movedCard(move)));
        });
      };
      expect(gamesOf(principlesFor(superior), 20).filter(uses).length).to.be.above(5);
      expect(gamesOf(allBut(principle), 20).filter(uses)).to.eql([]);
    });
  }

  it('win about one Superior deal in three', () => {
    expect(gamesOf(undefined, 500).filter(({ won }) => won).length / 500).to.be.within(0.27, 0.39);
  });
});

describe('the grades of an open reserve', () => {
  it('are all given, and foretell how another planner fares', () => {
    const grader = new Grader(superior);
    const graded = Object.groupBy(range(1, 40), (deal) =>
      GRADES.find((grade) => finish(grader.has(deal, grade))),
    );
    const shareWon = (deals) =>
      deals.filter((deal) => otherPlannerWins(superior, dealPosition(superior, deal))).length / deals.length;
    for (const grade of GRADES) expect(graded[grade].length, grade).to.be.within(1, 26);
    expect(shareWon(graded.gentle)).to.be.above(0.5);
    expect(shareWon(graded.tough)).to.be.below(0.15);
  });

  it('are worked out a try at a time', () => {
    // Even with every try won, it takes more than 30 to be sure of a gentle deal.
    const work = new Grader(rulesOf('superior.turn1')).has(1, 'gentle');
    let [slices, slice] = [0, work.next()];
    for (; !slice.done; slice = work.next()) slices++;
    expect([slice.value, slices > 30]).to.eql([true, true]);
  });
});
