import { expect } from 'chai';
import { chanceFigure, estimateText } from '../../src/words/chances.ts';

describe('a chance', () => {
  for (const [chance, figure] of [
    [0, '0%'],
    [0.001, 'under 1%'],
    [0.009, 'under 1%'],
    [0.01, '1%'],
    [0.52, '50%'],
    [0.99, '99%'],
    [0.999, 'over 99%'],
    [1, '100%'],
  ])
    it(`of ${chance} is ${figure}`, () => expect(chanceFigure('medium', chance)).to.equal(figure));

  it('is “about” a figure, and never about a bound', () => {
    expect([0.001, 0.52, 0.999].map((chance) => estimateText('medium', chance))).to.eql([
      'Chance of a win: under 1%.',
      'Chance of a win: about 50%.',
      'Chance of a win: over 99%.',
    ]);
  });
});
