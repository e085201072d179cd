import { expect } from 'chai';
import { SOLVED_POSITIONS } from '../../../src/features/course/repository.ts';
import { OWN_MISTAKES } from '../../../src/features/review/repository.ts';
import { commonestMistake } from '../../../src/features/statistics/commonest-mistake.ts';

const mistake = (record, changes) => ({
  record,
  step: 0,
  at: 0,
  from: 0.5,
  answer: { card: '2S', isHome: false },
  principle: 'keep',
  due: '2027-01-02',
  isSolved: false,
  ...changes,
});

describe('what is kept of learning', () => {
  it('adds one device’s solved positions to another’s', () => {
    expect(SOLVED_POSITIONS.merged(['medium 1', 'medium 2'], ['medium 2', 'superior 1'])).to.eql([
      'medium 1',
      'medium 2',
      'superior 1',
    ]);
  });

  it('keeps a mistake solved, or put off, whichever copy comes last', () => {
    const [fresh, done] = [
      [mistake('medium 1 d')],
      [mistake('medium 1 d', { isSolved: true, due: '2027-01-05' })],
    ];
    expect(OWN_MISTAKES.merged(fresh, done)).to.eql(done);
    expect(OWN_MISTAKES.merged(done, fresh)).to.eql(done);
  });

  it('loses only the mistake that cannot be read', () => {
    const sound = mistake('medium 1 d');
    expect(OWN_MISTAKES.from([null, sound, { ...sound, due: 'soon' }])).to.eql([sound]);
    expect(OWN_MISTAKES.from('nonsense')).to.eql([]);
  });

  it('names the commonest mistake of one rule set', () => {
    const made = [
      mistake('medium 1 d'),
      ...[2, 3].map((deal) => mistake(`medium ${deal} d`, { principle: 'space' })),
      ...[4, 5, 6].flatMap((deal) => [
        mistake(`medium.turn2 ${deal} d`),
        mistake(`medium ${deal} d`, { principle: undefined }),
      ]),
    ];
    expect(commonestMistake(made, 'medium')).to.eql({ principle: 'space', count: 2 });
    expect(commonestMistake(made, 'superior')).to.equal(undefined);
  });
});
