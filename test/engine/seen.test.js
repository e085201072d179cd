import { expect } from 'chai';
import { PACK } from '../../src/engine/cards.ts';
import { Game } from '../../src/engine/game.ts';
import { ALL_RULES } from '../../src/engine/rules.ts';
import { laidOpen, seenIn } from '../../src/engine/seen.ts';
import { replay, seeded, wander } from '../support/games.js';

const known = (pile) => pile.filter(Boolean);
const seenAfter = (record) => seenIn(replay(record));

describe('what has been seen', () => {
  it('is only the top of the reserve, the piles and the base card in a fresh deal', () => {
    const { position } = seenAfter('medium 1');
    expect(position.reserve).to.eql([...Array(12).fill(null), 'AD']);
    expect(position.stock).to.eql(Array(34).fill(null));
    expect(position.tableau).to.eql([['KH'], ['3H'], ['2S'], ['KS']]);
  });

  it('takes in all of an open reserve', () => {
    expect(seenAfter('superior 1').position.reserve).to.eql(replay('superior 1').position.reserve);
  });

  it('keeps the whole fan, and a reserve card, that an undo has hidden again', () => {
    expect(known(seenAfter('medium 1 d u').position.stock)).to.eql(['JS', 'QD', '9D']);
    const reserve = replay('medium 1').position.reserve;
    expect(known(seenAfter('medium 1 AD3 u').position.reserve)).to.eql(reserve.slice(-2));
  });

  it('keeps the stock once the waste is turned over', () => {
    const game = replay(`medium 1 ${'d '.repeat(13)}`);
    expect(seenIn(game).position.stock).to.eql(game.position.stock);
  });

  it('counts moves from the last new card or undo', () => {
    const looked = `medium 1 ${'d '.repeat(12)}`;
    const seen = seenAfter(`${looked} d d`);
    expect(seen.movesSince).to.eql(['d', 'd']);
    expect(seen.landmark.position).to.eql(seenAfter(looked).position);
    expect(seenAfter(`${looked} d d u`).movesSince).to.eql([]);
    expect(seenAfter(`${looked} d AD3`).movesSince).to.eql([]);
  });

  it('knows the cards taken back, now and at the landmark', () => {
    const taken = ({ takenBack, landmark }) => [landmark.takenBack, takenBack];
    expect(taken(seenAfter('superior 1 2S2 QC3'))).to.eql([[], ['QC']]);
    expect(taken(seenAfter('superior 1 2S2 QC3 d QCf'))).to.eql([['QC'], []]);
  });

  it('is laid open once no more than one card is unseen', () => {
    const turned = (turns) => `superior 1 ${'d '.repeat(turns)}`;
    expect(laidOpen(seenAfter(turned(10)).position)).to.equal(undefined);
    expect(laidOpen(seenAfter(turned(11)).position)).to.eql(replay(turned(11)).position);
  });

  for (const id of ALL_RULES) {
    it(`holds just the cards that have lain face up, in ${id}`, () => {
      const random = seeded(id.length);
      for (let deal = 1; deal <= 5; deal++) {
        const faceUp = new Set();
        const watch = ({ rules, position: { reserve, waste, tableau, foundations } }) => {
          const showing = {
            open: reserve,
            closed: reserve.slice(-1),
            blind: reserve.length > 1 ? [] : reserve,
          }[rules.reserve];
          for (const card of [showing, waste, ...tableau, ...foundations].flat()) faceUp.add(card);
        };
        const game = new Game(id, deal);
        watch(game);
        wander(
          game,
          Array.from({ length: 12 * deal }, () => random(1000)),
          watch,
        );
        const text = JSON.stringify(seenIn(game));
        expect(PACK.filter((card) => text.includes(card))).to.have.members([...faceUp]);
      }
    });
  }
});
