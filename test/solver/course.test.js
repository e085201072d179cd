import { expect } from 'chai';
import { isCardMove } from '../../src/engine/actions.ts';
import { POSITIONS } from '../../src/engine/course-positions.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { applyMove, legalMoves } from '../../src/engine/moves.ts';
import { positionKey } from '../../src/engine/position.ts';
import { COURSES } from '../../src/engine/principles.ts';
import { RULES } from '../../src/engine/rules.ts';
import { laidOpen, seenIn } from '../../src/engine/seen.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { pupilsGame } from '../../src/solver/course/pupil.ts';
import { wayIn } from '../../src/solver/course/way.ts';
import { seededRandom } from '../../src/solver/random.ts';
import { hasProvedWin } from '../../src/solver/search/proved-win.ts';
import { finish } from '../../src/solver/slices.ts';
import { replay } from '../support/games.js';
import { checkedWins, range, withUnseenShuffled } from './players.js';

/** By every legal move of the engine, with none of the solver's pruning. */
function canFree(rules, start, left) {
  const met = new Map([['', start]]);
  for (const position of met.values()) {
    if (position.reserve.length <= left) return true;
    for (const move of legalMoves(rules, position)) {
      const next = applyMove(rules, position, move);
      const sorted = { ...next, tableau: next.tableau.toSorted() };
      met.set(positionKey(sorted, rules.passes), next);
    }
  }
  return false;
}

const adviser = new Adviser();

for (const [course, lessons] of Object.entries(COURSES))
  describe(`the course of ${course}`, () => {
    it('has five lessons or more, each with an example and eight positions from different deals, easy to hard', () => {
      const deals = lessons.flatMap((lesson) => POSITIONS[lesson]).map(({ record }) => replay(record).deal);
      expect(lessons.length).to.be.at.least(5);
      expect(new Set(deals).size).to.equal(9 * lessons.length);
      for (const lesson of lessons) {
        const lengths = POSITIONS[lesson].map(({ answer }) => answer.split(' ').filter(isCardMove).length);
        expect(lengths, lesson).to.eql(lengths.toSorted());
        expect(lengths.at(-1), lesson).to.be.above(lengths[0]);
      }
    });

    for (const lesson of lessons)
      it(`has true answers and traps in “${lesson}”`, () => {
        for (const { record, answer, trap } of POSITIONS[lesson]) {
          const [start, solved, trapped] = [record, `${record} ${answer}`, `${record} ${trap}`].map(replay);
          const [left, since] = [solved.position.reserve.length, start.steps.length];
          expect(start.rules.id).to.equal(course);
          expect(seenIn(start).position.stock, record).to.not.include(null);
          expect(left, record).to.be.below(start.position.reserve.length);
          expect(canFree(start.rules, trapped.position, left), record).to.equal(false);
          expect(finish(wayIn(trapped.record, left, since)), record).to.have.keys(
            'kind',
            'setback',
            'sequel',
          );
          expect(finish(wayIn(start.record, left, since)).line.join(' ')).to.equal(answer);
          if (laidOpen(seenIn(start).position))
            expect(finish(hasProvedWin(start.rules, solved.position, 400_000)), record).to.equal(true);
          else expect(adviser.advise(seenIn(solved)).chance, record).to.be.above(0.3);
        }
      });

    it('shuts the way after a first move just when no legal play frees the card', () => {
      for (const { record, answer } of lessons.flatMap((lesson) => POSITIONS[lesson].slice(0, 3))) {
        const { rules, position, steps } = replay(record);
        const left = replay(`${record} ${answer}`).position.reserve.length;
        for (const move of legalMoves(rules, position)) {
          const game = replay(`${record} ${move}`);
          if (game.position.reserve.length <= left) continue;
          const way = finish(wayIn(game.record, left, steps.length));
          if (way.kind === 'shut')
            expect(canFree(rules, game.position, left), `${record} ${move}`).to.equal(false);
          else
            expect(replay(`${record} ${move} ${way.line.join(' ')}`).position.reserve).to.have.length(left);
          if (move === 'd') expect(way.kind).to.equal('open');
        }
      }
    });

    it('has a pupil who plays legally, and wins far more often than one with no lessons', () => {
      const [taught, untaught] = [lessons, []].map((known) =>
        checkedWins(RULES[course], (start) => pupilsGame(course, start, known), 300),
      );
      expect(taught).to.be.above({ medium: 45, superior: 100 }[course]);
      expect(untaught).to.be.below(taught / 2);
    });

    it('has a pupil who makes the same choices for as long as it is shown the same cards', () => {
      const random = seededRandom(7);
      const gamesThatPart = range(1, 40).filter((deal) => {
        const start = dealPosition(RULES[course], deal);
        const { moves } = pupilsGame(course, start);
        const shared = random(Math.min(course === 'medium' ? 40 : 15, moves.length));
        const other = pupilsGame(
          course,
          withUnseenShuffled(RULES[course], start, moves.slice(0, shared), random),
        );
        expect(other.moves.slice(0, shared + 1)).to.eql(moves.slice(0, shared + 1));
        return other.moves.join() !== moves.join();
      });
      expect(gamesThatPart.length).to.be.above(10);
    });
  });
