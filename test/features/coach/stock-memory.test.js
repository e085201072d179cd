import { expect } from 'chai';
import { stockMemory } from '../../../src/features/coach/stock-memory.ts';
import { PLANTED, replay } from '../../support/games.js';

const written = (turns) =>
  turns?.map((cards) => cards.map(({ card = '?', fits }) => card + (fits ? '!' : '')).join(' '));

describe('the stock’s memory', () => {
  it('holds the cards seen, and no other', () => {
    const { thisPass, nextPass } = stockMemory(replay('medium 1 d'));
    expect([thisPass, written(nextPass)]).to.eql([undefined, ['9D QD! JS', ...Array(10).fill('? ? ?'), '?']]);
  });

  it('groups them as the next pass really turns them, and the rest of a pass that is out of step', () => {
    const game = replay(PLANTED.before);
    const { thisPass, nextPass } = stockMemory(game);
    expect(written(thisPass)).to.eql(['KH! 8C JD']);
    for (const move of ['d', 'd']) game.play(move);
    for (const cards of nextPass) {
      game.play('d');
      expect(game.position.waste.slice(-cards.length)).to.eql(cards.map(({ card }) => card));
      expect(cards.at(-1).fits).to.equal(
        game.legalActions.some((move) => move.startsWith(cards.at(-1).card)),
      );
    }
    expect(game.position.stock).to.eql([]);
  });

  it('promises no next pass on the last', () => {
    const game = replay('rainbow 1 d d');
    const { nextPass, waste } = stockMemory(game);
    expect([nextPass, waste.map(({ card }) => card)]).to.eql([undefined, game.position.waste.toReversed()]);
  });
});
