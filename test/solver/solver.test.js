import { expect } from 'chai';
import { RANKS } from '../../src/engine/cards.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { rulesOf } from '../../src/engine/house-rules.ts';
import { NAMED_MIXES } from '../../src/engine/mixes.ts';
import { applyLine, applyMove } from '../../src/engine/moves.ts';
import { isWon } from '../../src/engine/position.ts';
import { ALL_RULES, RULES } from '../../src/engine/rules.ts';
import { isDeadlocked, isPlainlyDeadlocked } from '../../src/solver/search/deadlock.ts';
import { NEXT_PASS, withTurns } from '../../src/solver/search/full-line.ts';
import { covers, KEY, writeKey } from '../../src/solver/search/key.ts';
import { LossProver } from '../../src/solver/search/loss-prover.ts';
import { touchedBy } from '../../src/solver/search/known-losers.ts';
import { Overflow } from '../../src/solver/search/room/overflow.ts';
import { realBoard, SearchBoard } from '../../src/solver/search/search-board.ts';
import { SearchMoves } from '../../src/solver/search/search-moves.ts';
import { Solver } from '../../src/solver/search/solver.ts';
import { decide, positionOf, seeded } from '../support/games.js';
import { mix } from '../support/mixes.js';
import { canBeWon, endgame } from './endgames.js';
import { madeUp, withLayout } from './layouts.js';

const NEAR_END = 20;

const boardOf = (rules, position, front) => new SearchBoard(rules, position, front);

const overflows = (board) => new Overflow().isLost(board);

/** A foundation on aces. */
const home = (suit, height = 13) =>
  RANKS.slice(0, height)
    .map((rank) => rank + suit)
    .join(' ');

/** Every position along the solver's wins of the first deals. */
function* alongWins(rules, deals) {
  for (let deal = 1; deal <= deals; deal++) {
    let position = dealPosition(rules, deal);
    const { verdict, line } = decide(rules, position, 5000);
    for (const move of verdict === 'winnable' ? line : [])
      yield (position = applyMove(rules, position, move));
  }
}

/** Holds the solver, and each of its easier games, to an unpruned search. Gives how many were won, lost and too large. */
function holdToOracle(rulesFor, endgames) {
  const counts = { true: 0, false: 0, undefined: 0 };
  for (let seed = 0; seed < endgames; seed++) {
    const rules = rulesFor(seed);
    const [position, name] = [endgame(rules, seed), `${rules.id}, seed ${seed}`];
    const truth = canBeWon(rules, position, 1200);
    counts[truth]++;
    if (truth === undefined) continue;
    const { verdict, line } = decide(rules, position);
    expect(verdict, name).to.equal(truth ? 'winnable' : 'unwinnable');
    expect(isWon(applyLine(rules, position, line))).to.equal(truth);
    const easier = [6, 3, 0]
      .filter((front) => front < position.waste.length + position.stock.length)
      .map((front) => boardOf(rules, position, front));
    // Where cards come back, depth first may wander without settling anything.
    const proofs = [truth ? 'won' : 'lost', ...(rules.backFromFoundation ? ['open', 'spent'] : [])];
    for (const boards of [
      ...(truth ? easier.map((board) => [board]) : []),
      [realBoard(rules, position), ...easier],
    ])
      expect(new LossProver(boards).run(rules.backFromFoundation ? 1e5 : 1e6), name).to.be.oneOf(proofs);
  }
  return counts;
}

for (const rules of ALL_RULES.map((id) => RULES[id])) {
  describe(`the solver in ${rules.id}`, () => {
    it('agrees with an unpruned search on small endgames, and no easier game loses one that can be won', () => {
      const counts = holdToOracle(() => rules, 200);
      expect(counts.true).to.be.above(10);
      // Endgames of Easy and Superior that are both lost and small are too rare to count on.
      if (!['easy', 'superior'].includes(rules.id)) expect(counts.false).to.be.above(2);
    });

    it('calls no position lost along the wins of whole deals', () => {
      let [wins, searches, finished] = [0, 0, 0];
      for (let deal = 1; wins < 6; deal++) {
        let position = dealPosition(rules, deal);
        const { verdict, line } = decide(rules, position, 15_000);
        if (verdict !== 'winnable') continue;
        wins++;
        for (const [index, move] of line.entries()) {
          // Near the end every search can finish, and so must, with the win.
          const isNearEnd = line.length - index <= NEAR_END;
          for (const front of [undefined, 6, 0]) {
            const outcome = new LossProver([boardOf(rules, position, front)]).run(isNearEnd ? 1e6 : 300);
            expect(outcome, `deal ${deal} at ${move}`).to.be.oneOf(isNearEnd ? ['won'] : ['won', 'open']);
            searches++;
            if (outcome === 'won') finished++;
          }
          position = applyMove(rules, position, move);
        }
        expect(isWon(position)).to.equal(true);
      }
      expect(finished / searches).to.be.above(0.5);
    });
  });
}

describe('the solver', () => {
  it('agrees with an unpruned search under random house rules', () => {
    const counts = holdToOracle(mix, 300);
    expect(Math.min(counts.true, counts.false)).to.be.above(15);
  });

  it('agrees with an unpruned search under the named mixes', () => {
    const counts = holdToOracle((seed) => rulesOf(NAMED_MIXES[seed % NAMED_MIXES.length]), 300);
    expect(Math.min(counts.true, counts.false)).to.be.above(25);
  });

  for (const piles of [3, 8]) {
    it(`agrees with an unpruned search on ${piles} piles`, () => {
      // With many piles, little is lost unless the passes are counted.
      const rulesFor = (seed) => (seed % 3 === 0 ? mix(seed) : { ...mix(seed), passes: 1, spaces: 'filled' });
      const counts = holdToOracle((seed) => withLayout(rulesFor(1000 + seed), { piles }), 160);
      expect(Math.min(counts.true, counts.false)).to.be.above(3);
    });
  }

  it('wins whole deals of other layouts, and rules out no position on the way', () => {
    let positions = 0;
    for (const rules of Array.from({ length: 30 }, (_, seed) => madeUp(seed))) {
      for (const position of alongWins(rules, 2)) {
        const board = boardOf(rules, position);
        expect(isDeadlocked(board) || overflows(board), rules.id).to.equal(false);
        positions++;
      }
    }
    expect(positions).to.be.above(1000);
  });

  it('finds no deadlock and no overflow along real wins', () => {
    const mixes = ['medium.whole', 'medium.turn1.passes2', 'medium.turn2.passes3', 'rainbow.anyrun'];
    for (const id of ['medium', 'easy', 'rush', 'rainbow', ...mixes]) {
      let positions = 0;
      for (const position of alongWins(rulesOf(id), 40)) {
        const board = boardOf(rulesOf(id), position);
        expect(isDeadlocked(board) || overflows(board), id).to.equal(false);
        positions++;
      }
      expect(positions, id).to.be.above(200);
    }
  });

  it('sees an overflow only where an unpruned search finds no win, with base cards covered too', () => {
    for (const id of ['rush', 'chameleon', 'rainbow', 'hard', 'rainbow.turn2.whole', 'strict.passes1']) {
      const rules = rulesOf(id);
      const counts = { overflows: 0, wins: 0 };
      for (let seed = 0; seed < 250; seed++) {
        const position = { ...endgame(rules, 5000 + seed), pass: rules.passes };
        const isLost = overflows(boardOf(rules, position));
        const truth = canBeWon(rules, position, 600);
        expect(isLost && truth === true, `${id}, seed ${seed}`).to.equal(false);
        if (isLost && truth === false) counts.overflows++;
        if (truth) counts.wins++;
      }
      expect(Math.min(counts.overflows, counts.wins), id).to.be.above(4);
    }
  });

  it('plays two moves that touch nothing in common to the same position in either order', () => {
    const keyAfter = (board, start, moves) => {
      const key = new Int32Array(KEY);
      board.load(start);
      for (const move of moves) {
        const list = new SearchMoves(board, { testsLastPass: true });
        list.fill();
        // A forced move hides the others.
        if (!list.toArray().includes(move) && list.count === 1) return undefined;
        board.play(move);
      }
      writeKey(board, key, 0);
      return key.join();
    };
    let pairs = 0;
    for (let seed = 0; seed < 120; seed++) {
      const rules = seed % 2 ? mix(seed) : RULES[ALL_RULES[(seed / 2) % ALL_RULES.length]];
      const random = seeded(seed);
      const board = boardOf(rules, dealPosition(rules, seed + 1), [undefined, 12, 3][seed % 3]);
      const list = new SearchMoves(board, { testsLastPass: true });
      for (let length = 0; length < 25 && (list.fill(), list.count > 0); length++) {
        const start = board.snapshot();
        const [one, other] = [0, 1].map(() => list.moves[random(list.count)]);
        if ((touchedBy(board, one) & touchedBy(board, other)) === 0) {
          const keys = [keyAfter(board, start, [one, other]), keyAfter(board, start, [other, one])];
          if (!keys.includes(undefined)) {
            expect(keys[0], `${rules.id}, seed ${seed}`).to.equal(keys[1]);
            pairs++;
          }
        }
        board.load(start);
        board.play(one);
      }
    }
    expect(pairs).to.be.above(300);
  });

  it('decides an easier game alike whether or not it skips positions with more cards spent', () => {
    const counts = { won: 0, lost: 0, open: 0 };
    for (let deal = 1; deal <= 150; deal++) {
      const [skipping, plain] = [0, 1].map(() => boardOf(RULES.medium, dealPosition(RULES.medium, deal), 6));
      plain.spendable.fill(0);
      const truth = new LossProver([plain]).run(3000);
      counts[truth]++;
      if (truth !== 'open') expect(new LossProver([skipping]).run(1e6), `deal ${deal}`).to.equal(truth);
    }
    expect(Math.min(counts.won, counts.lost)).to.be.above(5);
  });

  it('lets a position cover only those that turning and the hand lead to', () => {
    const timeOf = (pass, waste) => {
      const [key, talon] = [new Int32Array(KEY), ['2S', '3S', '4S', '5S', '6S', '7S', '8S', '9S']];
      const piles = { waste: talon.slice(0, waste).join(' '), stock: talon.slice(waste).reverse().join(' ') };
      writeKey(boardOf(RULES.hard, positionOf({ pass, ...piles })), key, 0);
      return key[3];
    };
    const leads = (from, to) => covers(timeOf(...from), 0, timeOf(...to), 0);
    expect([leads([1, 1], [1, 4]), leads([1, 4], [2, 3])]).to.eql([true, true]);
    expect([leads([1, 4], [1, 1]), leads([1, 1], [1, 3]), leads([1, 1], [2, 4])]).not.to.include(true);
    expect([covers(0, 0x12, 0, 0x13), covers(0, 0x12, 0, 0x21)]).to.eql([true, false]);
  });

  it('frees a buried base card by a free space, or by a card that comes back', () => {
    const position = positionOf({ tableau: ['2S AH KS'], foundations: ['', 'AD'] });
    for (const id of ['medium.free', 'medium.back'])
      expect(isDeadlocked(boardOf(rulesOf(id), position)), id).to.equal(false);
  });

  it('does not rule out room for a last waste where links can come back', () => {
    const foundations = [home('C'), home('D'), home('H'), home('S', 7)];
    const position = positionOf({ pass: 3, waste: '8S 9S TS JS QS KS', foundations });
    expect(overflows(boardOf(rulesOf('hard.back'), position))).to.equal(false);
  });

  it('tells each of nine passes from the others', () => {
    const [rules, key] = [rulesOf('medium.passes9'), new Int32Array(KEY)];
    for (const waste of ['2S', '2S 3S 4S']) {
      const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((pass) => {
        writeKey(boardOf(rules, positionOf({ pass, waste, stock: '5S 6S 7S' })), key, 0);
        return key.join();
      });
      expect(new Set(keys).size).to.equal(9);
    }
  });

  it('sees a base card that can never be freed', () => {
    const buried = (piles) => boardOf(RULES.medium, positionOf({ tableau: ['2S AH KS'], ...piles }));
    expect(isDeadlocked(buried({ foundations: ['', 'AD'] }))).to.equal(true);
    expect(isDeadlocked(buried({ reserve: 'AD' }))).to.equal(false);
  });

  it('sees a card deep over a base that has no pile to wait on', () => {
    const buried = (pile, reserve) =>
      boardOf(RULES.medium, positionOf({ tableau: ['AH KS QH JS TD 9S 8H', pile], reserve }));
    expect(isDeadlocked(buried('KC QD JC TH 9C'))).to.equal(true);
    expect(isPlainlyDeadlocked(buried('KC QD JC TH 9C'))).to.equal(false);
    expect(isDeadlocked(buried('JC TH 9C', 'KC QD'))).to.equal(false);
  });

  it('sees a last waste that four piles cannot hold', () => {
    const foundations = [home('C'), home('D'), home('H'), home('S', 7)];
    const piled = (pass) =>
      boardOf(RULES.hard, positionOf({ pass, waste: '8S 9S TS JS QS KS', foundations }));
    expect([overflows(piled(3)), overflows(piled(2))]).to.eql([true, false]);
  });

  it('counts the piles that there are to hold a last waste', () => {
    const foundations = [home('C'), home('D'), home('H'), home('S', 7)];
    const position = positionOf({ pass: 3, waste: '8S 9S TS JS QS KS', foundations });
    const onPiles = (piles) =>
      boardOf(withLayout(RULES.hard, { piles }), { ...position, tableau: Array(piles).fill([]) });
    expect([overflows(onPiles(4)), overflows(onPiles(5))]).to.eql([true, false]);
  });

  it('sees a last waste that overflows however far the stock is turned', () => {
    const foundations = [home('C', 7), home('D'), home('H'), home('S', 7)];
    const piled = (stock) =>
      boardOf(
        rulesOf('medium.turn1.passes1'),
        positionOf({ waste: '8S 9C TC JC QC KC', stock, foundations }),
      );
    expect(overflows(piled('8C KS QS JS TS 9S'))).to.equal(true);
    expect(overflows(piled('KS QS JS TS 9S 8C'))).to.equal(false);
  });

  it('proves deals of Rush and Chameleon lost that have millions of positions', () => {
    for (const [id, deal] of [
      ['rush', 6],
      ['rush', 17],
      ['chameleon', 9],
      ['chameleon', 11],
    ])
      expect(decide(RULES[id], dealPosition(RULES[id], deal)).verdict, `${id} ${deal}`).to.equal(
        'unwinnable',
      );
  });

  it('lets a card of Rush go by, to take it in a later pass and leave the waste out of step', () => {
    const start = dealPosition(RULES.rush, 2123);
    const solver = new Solver(RULES.rush, start);
    while (!solver.step());
    const strides = solver.roughLine();
    expect(isWon(applyLine(RULES.rush, start, withTurns(RULES.rush, start, strides)))).to.equal(true);
    const hasty = strides.filter((stride) => stride !== NEXT_PASS);
    expect(() => withTurns(RULES.rush, start, hasty)).to.throw('fails at');
  });

  it('wins deals of Rainbow in which cards that fit must be left in the waste', () => {
    for (const deal of [20, 46, 69])
      expect(decide(RULES.rainbow, dealPosition(RULES.rainbow, deal), 400_000).verdict).to.equal('winnable');
  });

  it('wins Easy with nothing left but the stock, base cards and all', () => {
    const start = dealPosition(RULES.easy, 1);
    const position = {
      ...start,
      reserve: [],
      tableau: [[], [], [], []],
      stock: [...start.stock, ...start.reserve, ...start.tableau.flat()],
    };
    expect(decide(RULES.easy, position).verdict).to.equal('winnable');
  });

  it('says unknown when its budget runs out, with the best line met', () => {
    const start = dealPosition(RULES.rainbow, 3);
    const { verdict, line } = decide(RULES.rainbow, start, 2000);
    expect(verdict).to.equal('unknown');
    expect(applyLine(RULES.rainbow, start, line).foundations.flat().length).to.be.above(1);
  });
});
