import { expect } from 'chai';
import { sitsOn } from '../../src/engine/moves.ts';
import { PLAYER_RULES, RULES } from '../../src/engine/rules.ts';
import { lessons, summarise } from '../../src/ui/sheets/rule-words.ts';

describe('the help', () => {
  const helpFor = (rules) =>
    lessons(rules)
      .map(({ text }) => text)
      .join(' ');

  it('sums up each rule set as it plays', () => {
    expect(PLAYER_RULES.map((id) => summarise(RULES[id]))).to.eql([
      'Turn one, any number of passes',
      'Turn three, any number of passes',
      'Turn three, 3 passes, no undo',
      'Turn three, any number of passes, open reserve, free spaces',
      'Turn one, 3 passes, build in suit',
      'Turn one, 1 pass, build in any suit',
    ]);
  });

  it('changes with every rule in the data', () => {
    for (const change of [
      { turn: 1 },
      { passes: 2 },
      { undo: false },
      { build: 'suit' },
      { runs: 'any' },
      { openReserve: true },
      { spaces: 'free' },
      { backFromFoundation: true },
      { twosStartHome: true },
    ]) {
      expect(helpFor({ ...RULES.medium, ...change })).not.to.equal(helpFor(RULES.medium));
    }
  });

  it('shows a pile that the rules allow', () => {
    for (const rules of PLAYER_RULES.map((id) => RULES[id])) {
      const { cards } = lessons(rules)[1];
      expect(cards.slice(1).map((card, index) => sitsOn(rules, '7', card, cards[index]))).to.eql([
        true,
        true,
        true,
      ]);
    }
  });
});
