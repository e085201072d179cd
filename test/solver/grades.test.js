import { expect } from 'chai';
import { dealPosition, MAX_DEAL } from '../../src/engine/deal.ts';
import { GRADES } from '../../src/engine/grades.ts';
import { applyLine, legalMoves } from '../../src/engine/moves.ts';
import { ALL_RULES, RULES } from '../../src/engine/rules.ts';
import { seededRandom } from '../../src/solver/random.ts';
import { findGraded } from '../../src/solver/grades/find.ts';
import { Grader } from '../../src/solver/grades/grader.ts';
import { finish } from '../../src/solver/slices.ts';
import { Panel } from '../../src/solver/grades/panel.ts';
import { Solver } from '../../src/solver/search/solver.ts';
import { madeUp } from './layouts.js';
import { checkedWins, range, seated, withUnseenShuffled } from './players.js';
import { mix } from '../support/mixes.js';

const EVERY_RULES = [
  ...ALL_RULES.map((id) => RULES[id]),
  ...[1, 2, 3, 4, 5, 6].map(mix),
  ...[1, 2, 3, 4, 5].map(madeUp),
];
const newPlayer = (rules, start) => new Panel(rules, start);

describe('the panel', () => {
  it('makes legal moves, and wins just when the engine says so', () => {
    let wins = 0;
    for (const rules of EVERY_RULES) wins += checkedWins(rules, seated(rules, newPlayer), 60);
    expect(wins).to.be.above(40);
  });

  it('does not give up while a card can go home', () => {
    for (const rules of EVERY_RULES) {
      const play = seated(rules, newPlayer);
      for (const deal of range(100, 20)) {
        const start = dealPosition(rules, deal);
        const left = legalMoves(rules, applyLine(rules, start, play(start, deal).moves));
        expect(left.filter((move) => move.endsWith('f'))).to.eql([]);
      }
    }
  });

  it('goes on to the last pass where the turn shrinks, though the others brought up nothing', () => {
    const play = seated(RULES.rush, newPlayer);
    for (const deal of range(1, 300)) {
      const start = dealPosition(RULES.rush, deal);
      const { won, moves } = play(start, deal);
      expect(won || !legalMoves(RULES.rush, applyLine(RULES.rush, start, moves)).includes('d')).to.equal(
        true,
      );
    }
  });

  it('makes the same choices for as long as it is shown the same cards', () => {
    const random = seededRandom(7);
    let gamesThatPart = 0;
    for (const rules of EVERY_RULES) {
      const play = seated(rules, newPlayer);
      for (const deal of range(1, 30)) {
        const start = dealPosition(rules, deal);
        const { moves } = play(start, deal);
        const shared = random(Math.min(40, moves.length));
        const other = play(withUnseenShuffled(rules, start, moves.slice(0, shared), random), deal);
        expect(other.moves.slice(0, shared + 1)).to.eql(moves.slice(0, shared + 1));
        gamesThatPart += other.moves.join() !== moves.join();
      }
    }
    expect(gamesThatPart).to.be.above(150);
  });
});

describe('grades', () => {
  const { easy, medium } = RULES;
  const gradesOf = (rules, deal) => GRADES.filter((grade) => finish(new Grader(rules).has(deal, grade)));
  const wins = (play, rules, deal, tries) =>
    range(-tries, tries).filter((seed) => play(dealPosition(rules, deal), seed).won).length;

  it('come from players who differ', () => {
    const play = seated(medium, newPlayer);
    const games = range(1, 20).map((seed) => play(dealPosition(medium, 4), seed).moves.join());
    expect(new Set(games).size).to.be.above(10);
  });

  it('hold on fresh tries', () => {
    const play = seated(easy, newPlayer);
    const bands = { gentle: [50, 100], moderate: [8, 70], tough: [0, 22] };
    const met = range(1, 30).flatMap((deal) => {
      const grades = gradesOf(easy, deal);
      expect(grades.length).to.be.at.most(1);
      for (const grade of grades) expect(wins(play, easy, deal, 300) / 3).to.be.within(...bands[grade]);
      return grades;
    });
    expect([...new Set(met)]).to.have.members(GRADES);
  });

  it('are not given to a deal that cannot be won', () => {
    const solver = new Solver(medium, dealPosition(medium, 3));
    while (!solver.step());
    expect(solver.verdict).to.equal('unwinnable');
    expect(gradesOf(medium, 3)).to.eql([]);
  });

  it('are found in order, wherever the search starts', () => {
    for (const grade of GRADES) {
      const deals = range(1, 30).filter((deal) => finish(new Grader(easy).has(deal, grade)));
      for (const from of [1, deals[0], deals[0] + 1])
        expect(finish(findGraded(easy, grade, from))).to.equal(deals.find((deal) => deal >= from));
    }
  });

  it('are searched for in slices, and not past the last deal', () => {
    const search = findGraded(RULES.hard, 'gentle', MAX_DEAL - 499);
    let [slices, slice] = [0, search.next()];
    for (; !slice.done; slice = search.next()) slices++;
    expect(slice.value).to.equal(undefined);
    expect(slices).to.be.within(50, 200);
  });
});
