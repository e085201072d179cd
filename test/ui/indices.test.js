import { expect } from 'chai';
import { PACK } from '../../src/engine/cards.ts';
import { RULES } from '../../src/engine/rules.ts';
import '../../src/ui/table/card-table.ts';
import { land } from '../../src/ui/table/flights.ts';
import { positionOf } from '../support/games.js';
import { check, fc } from '../support/properties.js';
import { inkOf } from './ink.js';

describe('the indices, as the browser draws them', () => {
  const table = Object.assign(document.createElement('card-table'), { rules: RULES.medium, resumed: true });
  after(() => table.remove());

  it('are whole on every covered card, at any size, in each deck, for any length of pile', () =>
    check(
      fc.asyncProperty(
        fc.oneof(
          fc.tuple(fc.integer({ min: 320, max: 900 }), fc.integer({ min: 460, max: 1200 })),
          fc.tuple(fc.integer({ min: 500, max: 1900 }), fc.integer({ min: 270, max: 1000 })),
        ),
        fc.constantFrom(undefined, 'print', 'classic', 'bold'),
        fc.shuffledSubarray([...PACK], { minLength: 5, maxLength: 29 }),
        async ([width, height], deck, [first, second, third, ...pile]) => {
          const position = {
            ...positionOf({ tableau: [pile.join(' ')] }),
            waste: [first, second, third],
            fan: 3,
          };
          Object.assign(table, { position, deck });
          Object.assign(table.style, { width: `${width}px`, height: `${height}px` });
          document.body.append(table);
          for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
          for (const id of ['tableau0', 'waste']) {
            const cards = table.pileElement(id).cardElements;
            cards.forEach(land);
            const isAcross = table.layout.piles[id].spread.across;
            cards.slice(0, -1).forEach((card, index) => {
              const cover = cards[index + 1].getBoundingClientRect();
              for (const ink of ['rank', isAcross ? 'side' : 'suit'].map((part) => inkOf(card, part)))
                expect(isAcross ? ink.right - cover.left : ink.bottom - cover.top, card.card).to.be.at.most(
                  0.01,
                );
            });
          }
        },
      ),
      60,
    ));
});
