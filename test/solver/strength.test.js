// Floors under how well the adviser and the solver play. Work is counted, so each result is the same on any machine.
import { expect } from 'chai';
import { dealPosition } from '../../src/engine/deal.ts';
import { Game } from '../../src/engine/game.ts';
import { PLAYER_RULES, RULES } from '../../src/engine/rules.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { autoplay } from '../../src/solver/adviser/autoplay.ts';
import { modelFor } from '../../src/solver/adviser/network/model.ts';
import { Solver } from '../../src/solver/search/solver.ts';

function wonInHaste(id, deals) {
  const adviser = new Adviser({ work: 500 });
  return deals.filter((deal) => {
    const game = new Game(id, deal);
    autoplay(game, (seen) => adviser.advise(seen));
    return game.status === 'won';
  });
}

describe('the adviser’s strength', () => {
  it('wins nearly all of Medium’s first moderate deals, of which ordinary players win under a third', () => {
    expect(wonInHaste('medium', [14, 43, 53, 60, 69, 85, 91, 97]).length).to.be.at.least(7);
  });

  for (const [id, grade, deals, floor] of [
    ['rush', 'gentle', [10, 409, 455, 489, 1288, 1583], 5],
    ['chameleon', 'moderate', [505, 2886, 3281, 4019, 5645, 13904], 3],
    ['acme', 'moderate', [21, 31, 65, 116, 124, 130], 5],
    ['eagle', 'gentle', [1, 2, 3, 6, 7, 8], 5],
  ]) {
    it(`wins ${floor} of the first ${deals.length} ${grade} deals of ${id}`, () =>
      expect(wonInHaste(id, deals).length).to.be.at.least(floor));
  }

  it('wins deals of Acme that the network alone loses, by trying its lines on sampled deals', () => {
    for (const deal of [65, 160]) {
      const [adviser, game] = [new Adviser(), new Game('acme', deal)];
      autoplay(game, (seen) => adviser.advise(seen));
      expect(game.status, `deal ${deal}`).to.equal('won');
    }
  });

  it('rests on no network whose training ran away', () => {
    for (const id of PLAYER_RULES) {
      const { weights } = modelFor(RULES[id]).network;
      expect(Math.max(...weights.map(Math.abs)), id).to.be.below(4);
    }
  });
});

describe('the solver’s strength', () => {
  const [DEALS, POSITIONS_EACH] = [30, 20_000];
  // The positions are about a tenth more than it needs.
  const FLOORS = {
    easy: { decided: 30, positions: 3900 },
    medium: { decided: 21, positions: 320_000 },
    hard: { decided: 22, positions: 390_000 },
    superior: { decided: 26, positions: 135_000 },
    storehouse: { decided: 30, positions: 2400 },
    rainbow: { decided: 10, positions: 550_000 },
    rush: { decided: 11, positions: 750_000 },
    chameleon: { decided: 14, positions: 565_000 },
    acme: { decided: 30, positions: 37_000 },
    eagle: { decided: 26, positions: 155_000 },
  };

  for (const [id, floor] of Object.entries(FLOORS)) {
    it(`decides ${floor.decided} of the first ${DEALS} deals of ${id}`, () => {
      let [decided, positions] = [0, 0];
      for (let deal = 1; deal <= DEALS; deal++) {
        const solver = new Solver(RULES[id], dealPosition(RULES[id], deal));
        while (!solver.step() && solver.positions < POSITIONS_EACH);
        decided += solver.verdict !== 'unknown';
        positions += solver.positions;
      }
      expect(decided).to.be.at.least(floor.decided);
      expect(positions).to.be.at.most(floor.positions);
    });
  }
});
