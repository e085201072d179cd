import { expect } from 'chai';
import { seenIn } from '../../../src/engine/seen.ts';
import { Ghost } from '../../../src/features/coach/ghost.ts';
import { replay } from '../../support/games.js';
import { startOf } from '../../support/other-layouts.js';

it('a plan is played out as far as the move that would turn up a blind reserve’s card', () => {
  const game = replay(startOf('eagle', 30));
  const said = [];
  const ghost = new Ghost({ table: { game, listen() {} }, notices: { speak: (text) => said.push(text) } });
  // The king leaves a space, which the eight of hearts fills.
  ghost.play(seenIn(game), ['JSf', 'QSf', 'KSf', '8Hf']);
  expect(said).to.eql([
    ['jack', 'queen', 'king'].map((rank) => `${rank} of spades to its foundation`).join(', '),
  ]);
});
