import { expect } from 'chai';
import { applyMove, legalMoves } from '../../../src/engine/moves.ts';
import { POSITIONS } from '../../../src/engine/course-positions.ts';
import { regrouped, stockMemory } from '../../../src/features/coach/stock-memory.ts';
import { PLANTED, replay } from '../../support/games.js';
import { check, fc } from '../../support/properties.js';

const written = (turns) =>
  turns?.map(({ cards }) => cards.map(({ card = '?', fits }) => card + (fits ? '!' : '')).join(' '));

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
    for (const { cards } of nextPass) {
      game.play('d');
      expect(game.position.waste.slice(-cards.length)).to.eql(cards.map(({ card }) => card));
      expect(cards.at(-1).fits).to.equal(
        game.legalActions.some((move) => move.startsWith(cards.at(-1).card)),
      );
    }
    expect(game.position.stock).to.eql([]);
  });

  it('knows how many turns bring each up, and whether they use up a pass', () =>
    check(
      fc.property(
        fc.constantFrom('medium', 'easy', 'hard', 'medium.turn2', 'rainbow', 'rush', 'eagle'),
        fc.integer({ min: 1, max: 999 }),
        fc.array(fc.nat(), { maxLength: 60, size: 'max' }),
        (rules, deal, picks) => {
          const game = replay(`${rules} ${deal}`);
          for (const pick of picks) {
            const moves = legalMoves(game.rules, game.position);
            if (moves.length > 0) game.play(moves[pick % moves.length]);
          }
          const { thisPass = [], nextPass = [] } = stockMemory(game);
          for (const { cards, away, spendsPass } of [...thisPass, ...nextPass]) {
            let { position } = game;
            for (let turns = 0; turns < away; turns++) position = applyMove(game.rules, position, 'd');
            const up = position.waste.slice(-cards.length);
            expect(cards.map(({ card }, index) => card ?? up[index])).to.eql(up);
            expect(spendsPass).to.equal(game.rules.passes < Infinity && position.pass > game.position.pass);
          }
        },
      ),
    ));

  it('groups each pass as it will turn, where the turn shrinks', () => {
    const sizes = (turns) => [...new Set(turns.slice(0, -1).map(({ cards }) => cards.length))];
    const first = replay('rush 1 d');
    expect([sizes(stockMemory(first).nextPass), sizes(regrouped(first))]).to.eql([[2], [2]]);
    const second = replay(`rush 1${' d'.repeat(14)}`);
    const { thisPass, nextPass } = stockMemory(second);
    expect([sizes(thisPass), sizes(nextPass), regrouped(second)]).to.eql([[2], [1], undefined]);
  });

  it('promises no next pass on the last', () => {
    const game = replay('rainbow 1 d d');
    const { nextPass, waste } = stockMemory(game);
    expect([nextPass, waste.map(({ cards }) => cards[0].card)]).to.eql([
      undefined,
      game.position.waste.toReversed(),
    ]);
  });
});

it('the next pass without the waste’s card marks what comes up, and rings only what can then play', () => {
  // The two of hearts takes the one place that the two of diamonds has, and brings up the nine of diamonds.
  const { record, answer } = POSITIONS.threes[1];
  const game = replay(`${record} ${answer.slice(0, answer.indexOf('2H'))}`);
  const tops = regrouped(game).map(({ cards, isNew }) => ({ ...cards.at(-1), isNew }));
  expect(tops).to.deep.include.members([
    { card: '9D', fits: true, isNew: true },
    { card: '2D', fits: false, isNew: false },
  ]);
  expect(regrouped(replay('easy 1 d d'))).to.equal(undefined);
});
