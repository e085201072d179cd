import { expect } from 'chai';
import { PILES } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { layOut, overlap } from '../../src/ui/table/layout.ts';
import { LONG_PILE, replay } from '../support/games.js';
import { check, fc } from '../support/properties.js';

describe('the layout', () => {
  const long = replay(LONG_PILE).position.tableau[0];
  const turned = replay('superior 1 d d').position;
  // What is left for the table between the bars, upright and sideways.
  const sizes = fc.oneof(
    fc.tuple(fc.integer({ min: 320, max: 1100 }), fc.integer({ min: 380, max: 1400 })),
    fc.tuple(fc.integer({ min: 420, max: 2600 }), fc.integer({ min: 270, max: 1400 })),
  );

  it('keeps every pile on the table and off the others, with a pile of up to 26', () =>
    check(
      fc.property(
        sizes,
        fc.constantFrom('medium', 'easy', 'superior'),
        fc.integer({ min: 1, max: 26 }),
        fc.boolean(),
        ([width, height], id, length, mirrored) => {
          const position = { ...turned, fan: RULES[id].turn, tableau: Array(4).fill(long.slice(0, length)) };
          const { piles, card } = layOut(width, height, RULES[id], position, mirrored);
          expect(card).to.be.at.least(40);
          for (const name of PILES) {
            const box = piles[name];
            expect(
              Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
              name,
            ).to.be.at.least(0);
            for (const other of PILES)
              if (other !== name) expect(overlap(box, piles[other]), `${name} and ${other}`).to.equal(0);
          }
        },
      ),
      1000,
    ));

  it('never squeezes the open reserve', () =>
    check(
      fc.property(sizes, ([width, height]) => {
        const { piles, card } = layOut(width, height, RULES.superior, turned, false);
        expect(piles.reserve.spread.offsets[12] / 12 / card).to.be.at.least(0.25);
      }),
      500,
    ));

  it('puts the stock under the other thumb for the left hand', () => {
    const [right, left] = [false, true].map((mirrored) => layOut(390, 740, RULES.medium, turned, mirrored));
    expect([right.piles.stock.x > 250, left.piles.stock.x < 50, right.card > 85]).to.eql([true, true, true]);
  });
});
