import { expect } from 'chai';
import { pilesOf, tableauOf } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { cardBox, isCramped, layOut, overlap } from '../../src/ui/table/layout.ts';
import { placeMessage } from '../../src/ui/table/message-place.ts';
import { BAR, LEAST_STRIP } from '../../src/ui/table/plans.ts';
import { LONG_PILE, replay } from '../support/games.js';
import { check, fc } from '../support/properties.js';

describe('the layout', () => {
  const long = replay(LONG_PILE).position.tableau[0];
  const turned = replay('superior 1 d d').position;
  const [PILES, TABLEAU] = [pilesOf(turned), tableauOf(turned)];
  const between = (min, max) => fc.integer({ min, max });
  const spaces = (width, height) =>
    fc.record({
      width,
      height,
      mirrored: fc.boolean(),
      caption: between(18, 26),
      docked: fc.constant(false),
    });
  // What is left for the table between the bars, from 320×568 up.
  const upright = spaces(between(320, 1100), between(460, 1400)).filter(
    ({ width, height }) => width < height,
  );
  const sideways = spaces(between(500, 2600), between(270, 1400)).filter(
    ({ width, height }) => width > height,
  );
  const anySpace = fc.oneof(upright, sideways);
  const rules = fc.constantFrom('medium', 'easy', 'superior').map((id) => RULES[id]);
  const laidOut = (space, { turn, ...rest }, length) =>
    layOut(space, { turn, ...rest }, { ...turned, fan: turn, tableau: Array(4).fill(long.slice(0, length)) });
  const stripsOf = ({ spread: { offsets } }) =>
    offsets.slice(1).map((offset, index) => offset - offsets[index]);

  it('keeps every pile on the table and off the others, with a pile of up to 26', () =>
    check(
      fc.property(anySpace, rules, between(1, 26), (space, ruleSet, length) => {
        const { piles, card } = laidOut(space, ruleSet, length);
        expect(card).to.be.at.least(40);
        for (const name of PILES) {
          const { x, y, width, height } = piles[name];
          expect(Math.min(x, y, space.width - x - width, space.height - y - height), name).to.be.at.least(0);
          for (const other of PILES)
            if (other !== name)
              expect(overlap(piles[name], piles[other]), `${name} and ${other}`).to.equal(0);
        }
      }),
      1000,
    ));

  it('does the same for three piles, or eight, that have no limit', () =>
    check(
      fc.property(anySpace, rules, fc.constantFrom(3, 8), (space, ruleSet, count) => {
        const position = { ...turned, fan: ruleSet.turn, tableau: Array(count).fill(long.slice(0, 5)) };
        const boxes = Object.values(layOut(space, ruleSet, position).piles);
        expect(boxes).to.have.length(count + 7);
        for (const box of boxes) {
          const { x, y, width, height } = box;
          expect(Math.min(x, y, space.width - x - width, space.height - y - height)).to.be.at.least(0);
          expect(boxes.filter((other) => overlap(box, other) > 0)).to.eql([box]);
        }
      }),
      300,
    ));

  for (const [name, space, longest] of [
    ['upright', upright, 18],
    ['sideways', sideways, 13],
  ]) {
    it(`gives a legible strip to each of ${longest} cards ${name}, and to the ends of more, and moves no pile for it`, () =>
      check(
        fc.property(space, rules, between(2, 26), (shape, ruleSet, length) => {
          const { piles, card } = laidOut(shape, ruleSet, length);
          const strips = stripsOf(piles.tableau0);
          const legible = length <= longest ? strips : [strips[0], strips.at(-1)];
          expect(Math.min(...legible, ...stripsOf(piles.reserve))).to.be.at.least(LEAST_STRIP);
          const short = laidOut(shape, ruleSet, 1);
          const corners = (all) => PILES.map((id) => [all[id].x, all[id].y]);
          expect([card, corners(piles)]).to.eql([short.card, corners(short.piles)]);
        }),
        500,
      ));
  }

  it('gives the dock a place of its own, clear of every pile', () =>
    check(
      fc.property(anySpace, rules, between(1, 26), (space, ruleSet, length) => {
        const { piles, dock } = laidOut({ ...space, docked: true }, ruleSet, length);
        const { x, y, width, height } = dock;
        expect(Math.min(x, y, space.width - x - width, space.height - y - height)).to.be.at.least(0);
        for (const name of PILES) expect(overlap(dock, piles[name]), name).to.equal(0);
      }),
      1000,
    ));

  it('moves nothing for the dock on a tablet or a desktop', () => {
    for (const [width, height] of [
      [820, 1080],
      [1440, 800],
    ])
      for (const ruleSet of [RULES.medium, RULES.superior]) {
        const [closed, open] = [false, true].map((docked) =>
          laidOut({ width, height, caption: 24, mirrored: false, docked }, ruleSet, 13),
        );
        expect(open).to.eql(closed);
      }
  });

  it('keeps the waste level with the stock, or straight above it', () =>
    check(
      fc.property(anySpace, rules, (space, ruleSet) => {
        const { stock, waste } = laidOut(space, ruleSet, 1).piles;
        expect(stock.x === waste.x || stock.y === waste.y).to.equal(true);
      }),
    ));

  it('opens a cramped pile out over the whole screen, and leaves the others where they are', () => {
    const space = { width: 320, height: 468, caption: 26, mirrored: false };
    const position = { ...turned, tableau: [long.slice(0, 22), long.slice(0, 3), [], []] };
    const [closed, open] = [undefined, 'tableau0'].map((id) => layOut(space, RULES.easy, position, id));
    expect(TABLEAU.filter((id) => isCramped(closed, id))).to.eql(['tableau0']);
    expect(Math.min(...stripsOf(open.piles.tableau0))).to.be.at.least(19);
    expect({ ...open.piles, tableau0: 0 }).to.eql({ ...closed.piles, tableau0: 0 });
  });

  describe('of a message', () => {
    /** Some words, which take more lines the narrower they are. */
    const textOf = (length) => (limit) => {
      const width = Math.min(limit, length + 24);
      return { width, height: 28 + 17 * Math.ceil(length / (width - 24)) };
    };
    const lengths = fc.array(between(0, 26), { minLength: 4, maxLength: 4 });
    const tableOf = (space, ruleSet, counts) =>
      layOut(space, ruleSet, { ...turned, tableau: counts.map((count) => long.slice(0, count)) });

    it('is on the screen, and covers neither what it is about nor the stock, however full the table', () =>
      check(
        fc.property(
          anySpace,
          rules,
          lengths,
          between(60, 600),
          fc.constantFrom(...PILES),
          (space, ruleSet, counts, length, subject) => {
            const layout = tableOf(space, ruleSet, counts);
            const box = placeMessage({ layout, about: [subject], isDocked: false }, textOf(length));
            const { x, y, width, height } = box;
            expect(Math.min(x, y + BAR, space.width - x - width, space.height - y - height)).to.be.at.least(
              0,
            );
            expect(overlap(box, cardBox(layout, subject)), subject).to.equal(0);
            expect(overlap(box, layout.piles.stock)).to.equal(0);
          },
        ),
        300,
      ));

    it('covers no card while there is one long pile', () =>
      check(
        fc.property(anySpace, rules, between(1, 26), between(60, 400), (space, ruleSet, count, length) => {
          const layout = tableOf(space, ruleSet, [count, 1, 1, 1]);
          const box = placeMessage({ layout, about: ['waste'], isDocked: false }, textOf(length));
          for (const name of PILES) expect(overlap(box, layout.piles[name]), name).to.equal(0);
        }),
        300,
      ));

    it('stands within 100 px of its card on a desktop', () => {
      const layout = tableOf(
        { width: 1440, height: 800, caption: 25, mirrored: false },
        RULES.medium,
        [1, 1, 1, 1],
      );
      for (const subject of ['reserve', 'waste', 'stock', ...TABLEAU]) {
        const { x, y, width, height } = placeMessage(
          { layout, about: [subject], isDocked: false },
          textOf(500),
        );
        const around = { x: x - 100, y: y - 100, width: width + 200, height: height + 200 };
        expect(overlap(around, cardBox(layout, subject)), subject).to.be.above(0);
      }
    });
  });

  it('puts the stock under the other thumb for the left hand', () => {
    const [right, left] = [false, true].map((mirrored) =>
      layOut({ width: 390, height: 740, caption: 19, mirrored }, RULES.medium, turned),
    );
    expect([right.piles.stock.x > 250, left.piles.stock.x < 50, right.card > 85]).to.eql([true, true, true]);
  });
});
