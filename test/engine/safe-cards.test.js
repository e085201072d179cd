import { expect } from 'chai';
import { PACK } from '../../src/engine/cards.ts';
import { applyMove, refuseMove } from '../../src/engine/moves.ts';
import { ALL_RULES, RULES } from '../../src/engine/rules.ts';
import { isSpare, safeMove, takenBackIn } from '../../src/engine/safe-cards.ts';
import { Board } from '../../src/solver/board/board.ts';
import { canBeWon, endgame } from '../solver/endgames.js';
import { decide, positionOf, replay } from '../support/games.js';
import { mix } from '../support/mixes.js';

function afterSafeCards(rules, position) {
  for (let move; (move = safeMove(rules, position, []));) position = applyMove(rules, position, move);
  return position;
}

describe('a safe card', () => {
  const foundations = ['AC', 'AD', 'AH', ''];
  const safe = (rules, piles, keep = []) =>
    safeMove(RULES[rules], positionOf({ foundations, ...piles }), keep);

  it('goes home, unless a card still out could sit on it', () => {
    expect(safe('medium', { tableau: ['2D', '2C'] })).to.equal('2Ca');
  });

  it('is never a waste card where three are turned', () => {
    expect(['medium', 'easy'].map((rules) => safe(rules, { waste: '2C' }))).to.eql([undefined, '2Ca']);
  });

  it('is never a base card, on which the last rank may sit', () => {
    expect(safe('medium', { tableau: ['AS'] })).to.equal(undefined);
  });

  it('is, where cards come back, only one that can come straight back and has not done so', () => {
    expect([
      safe('superior', { tableau: ['2C'] }),
      safe('superior', { reserve: '2C' }),
      safe('superior', { tableau: ['2C'] }, ['2C']),
    ]).to.eql(['2Ca', undefined, undefined]);
  });

  it('counts as taken back until the player sends it home again', () => {
    const taken = (more) => takenBackIn(replay(`superior 4 ${'d '.repeat(12)}9D4 ${more}`));
    expect(['', 'd '.repeat(30), '9Df', 'u'].map(taken)).to.eql([['9D'], ['9D'], [], []]);
  });

  for (const record of ['medium 426 d d d d 7H2 JD1', 'medium 293 d', 'easy 295 d']) {
    it(`keeps the win in ${record}`, () => {
      const { rules, position } = replay(record);
      expect(decide(rules, afterSafeCards(rules, position), 3_000_000).verdict).to.equal('winnable');
    });
  }

  for (const id of [...ALL_RULES, 'house rules']) {
    it(`never loses a small endgame of ${id} that an unpruned search wins`, () => {
      let tried = 0;
      for (let seed = 0; seed < 250; seed++) {
        const rules = RULES[id] ?? mix(seed);
        const position = endgame(rules, seed);
        const after = afterSafeCards(rules, position);
        if (after === position) continue;
        const isKept = canBeWon(rules, after, 600);
        if (isKept === false) expect(canBeWon(rules, position, 20_000), `seed ${seed}`).to.not.equal(true);
        if (isKept !== undefined) tried++;
      }
      expect(tried).to.be.above(20);
    });
  }

  it('is spare by the rule that the solver prunes by', () => {
    for (const rules of ALL_RULES.map((id) => RULES[id]).filter((one) => !one.backFromFoundation)) {
      for (let seed = 0; seed < 40; seed++) {
        const position = endgame(rules, seed);
        const board = new Board(rules, position);
        for (const card of PACK.filter((one) => !refuseMove(rules, position, `${one}f`)))
          expect(isSpare(rules, position, card)).to.equal(board.isSpare(board.numberOf(card)));
      }
    }
  });
});
