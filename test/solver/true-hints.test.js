import { expect } from 'chai';
import { Game } from '../../src/engine/game.ts';
import { OFFERED_RULES } from '../../src/engine/mixes.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { explainLine } from '../../src/solver/adviser/explain.ts';
import { reasonText } from '../../src/words/advice.ts';
import { replay, seeded, wander } from '../support/games.js';
import { mix } from '../support/mixes.js';
import { untruthsIn } from './following-hints.js';

const hasty = () => new Adviser({ work: 300 });
const LOOK = 'd '.repeat(12);

describe('hints that are followed', () => {
  for (const record of ['superior 36', 'superior 4']) {
    it(`win ${record} as they promise, with safe cards on`, () => {
      const game = replay(record);
      expect(untruthsIn(game, hasty(), true)).to.eql([]);
      expect(game.status).to.equal('won');
      expect(game.actions.some((action) => action.endsWith('a'))).to.equal(true);
    });
  }

  for (const id of [...OFFERED_RULES, mix(1).id, mix(2).id, 'medium.open', 'medium.back']) {
    it(`come true in ${id}, wherever the player first asks`, () => {
      for (const deal of [1, 2]) {
        const random = seeded(deal);
        const game = wander(
          new Game(id, deal),
          Array.from({ length: 30 }, () => random(1000)),
        );
        expect(untruthsIn(game, hasty(), deal === 2)).to.eql([]);
      }
    });
  }

  it('never take a card back only to send it home again', () => {
    const random = seeded(103);
    const choices = Array.from({ length: random(120) }, () => random(1000));
    expect(untruthsIn(wander(new Game('superior.filled', 103), choices), hasty(), false)).to.eql([]);
  });

  it('hold through a whole pass that plays nothing, where the turn shrinks', () => {
    const games = Array.from({ length: 12 }, (_, at) => replay(`rush ${at + 1} ${LOOK}`));
    // Once the waste is turned over, the second pass takes 17 turns.
    const idle = games.filter((game) => hasty().advise(seenIn(game)).reason.turns > 19);
    expect(idle).to.not.eql([]);
    for (const game of idle) expect(untruthsIn(game, hasty(), false)).to.eql([]);
  });

  it('give no card as their reason that they then pass by', () => {
    const record = 'chameleon 3 8S2 d TC1 9C1 QDf 7D1 d QHf d TS3 9D3 d d 6H1 5D1 4D1 8H3 d KSf d';
    const [adviser, game] = [new Adviser(), replay(record)];
    const { move, reason } = adviser.advise(seenIn(game));
    game.play(move);
    const { passes } = adviser.advise(seenIn(game)).reason;
    expect([move, passes.move]).to.eql(['7C3', '6S3']);
    expect(reason.purpose?.opens).not.to.equal('6S');
  });

  it('say so when they pass by a pile that could move', () => {
    expect(reasonText(new Adviser().advise(seenIn(replay('eagle 3'))).reason)).to.equal(
      'Turn the stock. The 9 of clubs would fit, but keep the 10 of clubs uncovered for now.',
    );
  });

  it('are caught out if they say what is not so', () => {
    const adviser = hasty();
    const forgetsSafeCards = { advise: (seen) => adviser.advise({ ...seen, safeCards: false }) };
    expect(untruthsIn(replay('superior 4'), forgetsSafeCards, true)).to.not.eql([]);
  });
});

describe('a hint, once nothing is hidden', () => {
  const adviceAfter = (record) => hasty().advise(seenIn(replay(record)));

  it('says yes or no', () => {
    expect(['superior 4', 'superior 20'].map((deal) => adviceAfter(`${deal} ${LOOK}`).chance)).to.eql([1, 0]);
  });

  it('says so when it leaves a card for a later pass', () => {
    // The sixth card comes up both in threes and in twos.
    const sixth = ({ position }) => position.stock.at(-6);
    const game = Array.from({ length: 60 }, (_, at) => new Game('rush', at + 1)).find(
      (dealt) => sixth(dealt)[0] === dealt.position.base,
    );
    const table = { ...seenIn(game), position: game.position };
    const [soon, late] = [2, 16].map((turns) =>
      explainLine(table, [...Array(turns).fill('d'), `${sixth(game)}f`]),
    );
    expect(soon).to.include({ turns: 2, showsSooner: false });
    expect(reasonText(late)).to.match(/is 16 turns away\. Send it home\. It shows sooner too, but wait/);
  });

  it('tells which reserve cards come out, and where to', () => {
    const game = replay(`superior 4 ${LOOK} 5C3 AH2`);
    const { reason, line } = hasty().advise(seenIn(game));
    expect(reason.digsOut.map(({ move }) => move.slice(0, 2))).to.eql(['8C', 'KH']);
    expect(reasonText(reason)).to.match(
      /8 of clubs.*To come from the reserve: .*king of hearts.*A win is certain/,
    );
    for (const move of line) game.play(move);
    expect(game.position.reserve).to.have.length(10);
  });
});
