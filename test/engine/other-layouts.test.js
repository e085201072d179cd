import { expect } from 'chai';
import { bestFit } from '../../src/engine/best-fit.ts';
import { isPlayerRules } from '../../src/engine/house-rules.ts';
import { applyMove, legalMoves, refuseMove } from '../../src/engine/moves.ts';
import { RULES } from '../../src/engine/rules.ts';
import { safeMove } from '../../src/engine/safe-cards.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { finishingLine } from '../../src/engine/shortcuts.ts';
import { isStuck, reachableCards } from '../../src/engine/stuck.ts';
import { faultText } from '../../src/words/records.ts';
import { refusalText } from '../../src/words/refusals.ts';
import { positionOf, replay } from '../support/games.js';
import { TWO_IN_RESERVE, WINS } from '../support/other-layouts.js';

function refusalOf(id, position, move) {
  const refusal = refuseMove(RULES[id], position, move);
  return refusal && refusalText(refusal);
}

function faultIn(record) {
  try {
    return void replay(record);
  } catch (error) {
    return faultText(error);
  }
}

describe('the other layouts', () => {
  for (const [id, sizes] of Object.entries({
    rush: { piles: 4, reserve: 13, home: 1, stock: 34 },
    chameleon: { piles: 3, reserve: 12, home: 1, stock: 36 },
    acme: { piles: 4, reserve: 13, home: 4, stock: 31 },
    eagle: { piles: 8, reserve: 13, home: 1, stock: 30 },
  })) {
    it(`deal ${id} as it is laid out`, () => {
      const { tableau, reserve, foundations, stock } = replay(`${id} 1`).position;
      expect({
        piles: tableau.length,
        reserve: reserve.length,
        home: foundations.flat().length,
        stock: stock.length,
      }).to.eql(sizes);
    });

    it(`score 500 for a win of ${id}`, () => expect(replay(WINS[id]).score.total).to.equal(500));

    it(`refuse a house rule after ${id}`, () => {
      expect(faultIn(`${id}.turn2 1`)).to.equal(`“${id}” takes no house rules.`);
      expect([id, `${id}.turn2`, `${id}.undo`].map(isPlayerRules)).to.eql([true, false, false]);
    });
  }

  it('know no pile that they lack', () => {
    expect(faultIn('chameleon 1 QC4')).to.contain('has only 3 piles');
    expect(faultIn('eagle 3 9C3 QS8')).to.equal(undefined);
  });
});

describe('Canfield Rush', () => {
  it('turns three, then two, then one, and has no fourth pass', () => {
    const game = replay('rush 1');
    const fans = [[], [], []];
    while (!game.play('d')) fans[game.position.pass - 1].push(game.position.fan);
    expect(fans).to.eql([
      [...Array(11).fill(3), 1],
      [0, ...Array(17).fill(2)],
      [0, ...Array(34).fill(1)],
    ]);
    expect(game.refusal('d')).to.eql({ code: 'no-passes' });
  });

  it('is not stuck while a later pass can bring up a card that plays', () => {
    // Only the third pass has the eight of hearts on top.
    const position = positionOf({ stock: '2C 3C 8H', tableau: ['9S', '5S', 'KS', 'JS'] });
    expect(reachableCards(RULES.rush, position)).to.have.members(['2C', '3C', '8H']);
    expect([RULES.rush, RULES.hard].map((rules) => isStuck(rules, position))).to.eql([false, true]);
  });

  it('sends a waste card home by itself only once one card is turned', () => {
    const at = (pass) => positionOf({ pass, waste: '2H', foundations: ['AC 2C', 'AD 2D', 'AH', 'AS 2S'] });
    expect([1, 2, 3].map((pass) => safeMove(RULES.rush, at(pass), []))).to.eql([undefined, undefined, '2Ha']);
  });
});

describe('Acme', () => {
  const position = positionOf({ reserve: '4D', tableau: ['8H 7H', '9H', '6H', 'KS'] });

  it('starts the aces home', () =>
    expect(replay('acme 1').position.foundations).to.eql([['AC'], ['AD'], ['AH'], ['AS']]));

  it('moves a top card, and never a whole pile', () => {
    expect(refusalOf('acme', position, '8H2')).to.equal('Only the top card of a pile moves');
    expect(legalMoves(RULES.acme, position)).to.eql(['6H1']);
    expect([RULES.acme, RULES.storehouse].map((rules) => bestFit(rules, position, '7H'))).to.eql([
      undefined,
      '8H2',
    ]);
  });
});

describe('Eagle Wing', () => {
  it('lets a pile grow to three cards and no more', () => {
    const position = positionOf({ tableau: ['9H 8H 7H', '6H', '9S 8S', '7S'] });
    expect(refusalOf('eagle', position, '6H1')).to.equal('A pile holds at most 3 cards');
    expect(legalMoves(RULES.eagle, position)).to.eql(['7S3']);
  });

  it('plays no card from the reserve but its last, and fills spaces from it', () => {
    const position = positionOf({ reserve: 'AC AD', tableau: ['AH'] });
    expect(refusalOf('eagle', position, 'ADf')).to.contain('The reserve only fills spaces');
    const next = applyMove(RULES.eagle, position, 'AHf');
    expect([next.tableau[0], refusalOf('eagle', next, 'ACf')]).to.eql([['AD'], undefined]);
  });

  it('shows nothing of the reserve until then', () => {
    expect(seenIn(replay(TWO_IN_RESERVE)).position.reserve).to.eql([null, null]);
    expect(seenIn(replay(`${TWO_IN_RESERVE} 6H5`)).position.reserve).to.eql(['KC']);
  });

  it('offers no finish that rests on a card of the reserve that is face down', () => {
    const { foundations } = replay(WINS.eagle).position;
    const ending = (reserve) => ({
      ...positionOf({ base: '8', reserve, tableau: ['5C', reserve.includes('6C') ? '' : '6C'] }),
      foundations: [foundations[0].slice(0, -3), ...foundations.slice(1)],
    });
    expect(finishingLine(RULES.eagle, ending('7C 6C'))).to.equal(undefined);
    expect(finishingLine(RULES.eagle, ending('7C'))).to.have.length(3);
  });
});
