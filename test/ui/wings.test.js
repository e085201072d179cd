import { expect } from 'chai';
import { pilesOf, tableauOf } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { pileUnder } from '../../src/ui/table/drop.ts';
import { cardBox, isCramped, layOut, overlap } from '../../src/ui/table/layout.ts';
import { placeMessage } from '../../src/ui/table/message-place.ts';
import { neighbourOf } from '../../src/ui/table/neighbours.ts';
import { LEAST_STRIP } from '../../src/ui/table/plans.ts';
import { replay } from '../support/games.js';
import { check, fc } from '../support/properties.js';

const between = (min, max) => fc.integer({ min, max });
const spaces = (width, height) =>
  fc.record({ width, height, mirrored: fc.boolean(), caption: between(18, 26), docked: fc.boolean() });
// What is left for the table between the bars, from 320×568 up. Small tables are the hard ones, so they have a share each.
const anySpace = fc.oneof(
  spaces(between(320, 420), between(460, 600)),
  spaces(between(320, 1100), between(460, 1400)),
  spaces(between(500, 900), between(270, 440)),
  spaces(between(500, 2600), between(270, 1400)),
);

describe('the wings', () => {
  const { position: dealt } = replay('eagle 3 d');
  const [PILES, TABLEAU] = [pilesOf(dealt), tableauOf(dealt)];
  const withPilesOf = (space, length) =>
    layOut(space, RULES.eagle, { ...dealt, tableau: Array(8).fill(['9H', '8H', '7H'].slice(0, length)) });

  it('keep every pile, caption and dock on the table and off the others, when all are full', () =>
    check(
      fc.property(anySpace, (space) => {
        const { piles, dock, card } = withPilesOf(space, 3);
        const captioned = (id) => ({ ...piles[id], height: piles[id].height + space.caption - 5 });
        const boxes = PILES.map((id) => [id, ['stock', 'reserve'].includes(id) ? captioned(id) : piles[id]]);
        if (space.docked) boxes.push(['dock', dock]);
        expect(card).to.be.at.least(44);
        for (const [name, box] of boxes) {
          const { x, y, width, height } = box;
          expect(Math.min(x, y, space.width - x - width, space.height - y - height), name).to.be.at.least(0);
          expect(boxes.filter(([, other]) => overlap(box, other) > 0).map(([id]) => id)).to.eql([name]);
        }
      }),
      2000,
    ));

  it('give each covered card a legible strip, and without the dock, one that needs no opening out', () =>
    check(
      fc.property(anySpace, (space) => {
        const layout = withPilesOf(space, 3);
        for (const id of TABLEAU) {
          const [, second, third] = layout.piles[id].spread.offsets;
          expect(Math.min(second, third - second)).to.be.at.least(LEAST_STRIP);
          expect(!space.docked && isCramped(layout, id)).to.equal(false);
        }
      }),
      1000,
    ));

  it('move no card as a pile grows to fill its hollow', () =>
    check(
      fc.property(anySpace, (space) => {
        const [short, full] = [2, 3].map((length) => withPilesOf(space, length));
        for (const id of TABLEAU) {
          expect(cardBox(short, id)).to.eql(cardBox(full, id, 1));
          expect(short.piles[id].bed).to.equal(full.piles[id].height);
        }
      }),
    ));

  it('rise on both sides of the reserve alike, for either hand', () =>
    check(
      fc.property(anySpace, (space) => {
        const { piles, card } = withPilesOf(space, 1);
        const places = TABLEAU.map((id) => ({ out: piles[id].x - piles.reserve.x, y: piles[id].y }));
        expect(piles.reserve.x + card / 2).to.be.closeTo(space.width / 2, 1);
        expect(places.filter(({ out }) => out < 0)).to.have.length(4);
        for (const { out, y } of places)
          expect(places.some((twin) => Math.abs(twin.out + out) <= 2 && twin.y === y)).to.equal(true);
        expect([places[0].y < places[1].y, piles.stock.x < piles.reserve.x]).to.eql([true, space.mirrored]);
      }),
    ));

  it('take a drop on the pile that it lies over, and not on one above it', () =>
    check(
      fc.property(anySpace, (space) => {
        const layout = withPilesOf(space, 0);
        for (const id of TABLEAU)
          expect(pileUnder(cardBox(layout, id), 'waste', TABLEAU, layout)).to.equal(id);
      }),
    ));

  it('leave a message a place off its subject and the stock', () =>
    check(
      fc.property(anySpace, between(60, 600), fc.constantFrom(...PILES), (space, length, subject) => {
        const layout = withPilesOf({ ...space, docked: false }, 3);
        const box = placeMessage({ layout, about: [subject], isDocked: false }, (limit) => {
          const width = Math.min(limit, length + 24);
          return { width, height: 28 + 17 * Math.ceil(length / (width - 24)) };
        });
        expect([cardBox(layout, subject), layout.piles.stock].map((pile) => overlap(box, pile))).to.eql([
          0, 0,
        ]);
      }),
      300,
    ));
});

describe('the arrow keys', () => {
  const [LEFT, RIGHT, UP, DOWN] = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];

  for (const id of ['medium', 'superior', 'chameleon', 'eagle'])
    it(`lead to every pile of ${id}`, () =>
      check(
        fc.property(anySpace, (space) => {
          const { rules, position } = replay(`${id} 3 d`);
          const layout = layOut(space, rules, position);
          const reached = new Set(['stock']);
          for (const from of reached)
            for (const way of [LEFT, RIGHT, UP, DOWN]) reached.add(neighbourOf(layout, from, way) ?? from);
          expect([...reached]).to.have.members(pilesOf(position));
        }),
        500,
      ));

  for (const [width, height, row] of [
    [320, 468, '1 2 R 3 4'],
    [390, 744, '1 2 R 3 4'],
    [788, 348, '1 2 3 4 R 5 6 7 8'],
    [1440, 800, '1 2 3 4 R 5 6 7 8'],
  ])
    it(`go along the wings of a table of ${width}×${height}`, () => {
      const { rules, position } = replay('eagle 3');
      const layout = layOut({ width, height, caption: 22, mirrored: false }, rules, position);
      const ids = row.split(' ').map((name) => (name === 'R' ? 'reserve' : `tableau${name - 1}`));
      expect(ids.slice(0, -1).map((from) => neighbourOf(layout, from, RIGHT))).to.eql(ids.slice(1));
      expect(ids.slice(1).map((from) => neighbourOf(layout, from, LEFT))).to.eql(ids.slice(0, -1));
    });
});
