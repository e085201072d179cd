import { expect } from 'chai';
import { POSITIONS } from '../../../src/engine/course-positions.ts';
import { rulingOn } from '../../../src/features/review/puzzle.ts';
import { replay } from '../../support/games.js';

it('a puzzle fails a move by a fall in the estimate, unless the move can be played straight back', () => {
  // This answer starts by moving part of a pile to the twin of the card that it lay on.
  const { record, answer, trap } = POSITIONS.split[0];
  const [split] = answer.split(' ');
  const step = replay(record).steps.length;
  const puzzle = { record, step, at: step, from: 0.97, answer: { card: 'AS', isHome: true } };
  const fall = { from: 0.97, chance: 0.75, isAdvised: false };
  expect(rulingOn(puzzle, replay(`${record} ${trap}`), fall)).to.include({ kind: 'failed' });
  expect(rulingOn(puzzle, replay(`${record} ${split}`), fall)).to.equal(undefined);
});
