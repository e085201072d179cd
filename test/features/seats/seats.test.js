import { expect } from 'chai';
import { RULES } from '../../../src/engine/rules.ts';
import { spokenText } from '../../../src/features/seats/seat-words.ts';
import { seatsOf } from '../../../src/features/seats/seats.ts';
import { positionOf } from '../../support/games.js';

describe('the seats of a reserve card', () => {
  const position = positionOf({ reserve: '3S 2H KD', stock: 'AH', foundations: ['AC 2C 3C'] });
  const said = (rules, seen = []) => spokenText(seatsOf('2H', rules, position, new Set(seen)), () => false);

  it('tell one that lies under it, and one at home only where cards come back', () => {
    expect(said(RULES.superior)).to.equal(
      '2 of hearts can sit on 3 of clubs (clubs foundation) · 3 of spades (under it).',
    );
    expect(said({ ...RULES.superior, backFromFoundation: false })).to.equal(
      '2 of hearts can sit on 3 of spades (under it).',
    );
  });

  it('follow the rule of building, and name a card of the stock only once it is seen', () => {
    expect(said({ ...RULES.superior, build: 'suit' }, ['AH'])).to.equal(
      '2 of hearts can sit on no card seen so far. Goes home after ace of hearts (stock or waste).',
    );
  });
});
