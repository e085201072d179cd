import { expect } from 'chai';
import { isPlayerRules } from '../../src/engine/house-rules.ts';
import { sitsOn } from '../../src/engine/moves.ts';
import { PLAYER_RULES, RULES } from '../../src/engine/rules.ts';
import { fullName } from '../../src/words/rule-names.ts';
import { lessons, summarise } from '../../src/words/rules.ts';
import { mix } from '../support/mixes.js';

describe('the help', () => {
  const helpFor = (rules) =>
    lessons(rules)
      .flatMap(({ text }) => text)
      .join(' ');

  it('sums up each rule set as it plays', () => {
    expect(PLAYER_RULES.map((id) => summarise(RULES[id]))).to.eql([
      'Turn one, any number of passes',
      'Turn three, any number of passes',
      'Turn three, 3 passes, no undo',
      'Turn three, any number of passes, any run moves, open reserve, free spaces, cards come back',
      'Turn one, 3 passes, build in suit, twos start home',
      'Turn one, 1 pass, build in any suit',
      'Turn three, then one fewer each pass, 3 passes',
      '3 piles, turn one, 1 pass, build in any suit',
      'Turn one, 2 passes, build in suit, top card only, aces start home',
      '8 piles of up to 3 cards, turn one, 3 passes, build in suit, top card only, face-down reserve',
    ]);
  });

  it('gives each mix a name that no other has', () => {
    const ids = new Set(Array.from({ length: 2000 }, (_, seed) => mix(seed).id).filter(isPlayerRules));
    expect(new Set([...ids].map(fullName)).size).to.equal(ids.size);
    expect(fullName('medium.turn2.passes1.noundo')).to.equal('Canfield (turn two, 1 pass, no undo)');
    expect(fullName('storehouse.endless.back')).to.equal(
      'Storehouse (any number of passes, cards come back)',
    );
  });

  // Each rule as Medium has it and as it may otherwise be, with what the help must say of each.
  for (const [change, ofMedium, ofChange] of [
    [{ turn: 1 }, 'turn three cards', 'turn one card'],
    [{ turn: 2 }, 'turn three cards', 'turn two cards'],
    [{ passes: 2 }, 'as often as you like', 'you have 2 passes in all'],
    [{ passes: 1 }, 'turn the waste over', 'only once'],
    [{ undo: false }, 'Each undo costs 5', 'There is no undo'],
    [{ build: 'suit' }, 'down in alternating colours', 'down in suit'],
    [{ build: 'any' }, 'down in alternating colours', 'down in any suit'],
    [{ runs: 'any' }, 'the top card or the whole pile', 'Move any card, with all the cards on it'],
    [{ runs: 'whole' }, 'the top card or the whole pile', 'Only a whole pile moves'],
    [{ reserve: 'open' }, 'face down but for the top one', 'all face up'],
    [{ spaces: 'free' }, 'fills any space at once', 'takes any card that is free to move'],
    [{ spaces: 'free', runs: 'any' }, 'fills any space at once', 'takes any card or run'],
    [{ backFromFoundation: true }, 'Cards there stay there', 'may come back to the tableau'],
    [{ layout: { ...RULES.medium.layout, piles: 5 } }, 'The 4 piles', 'The 5 piles'],
    [{ layout: { ...RULES.medium.layout, reserve: 11 } }, '13 cards', '11 cards'],
    [{ layout: RULES.storehouse.layout }, 'sets the base rank', 'The four twos start the foundations'],
    [{ layout: RULES.acme.layout }, 'sets the base rank', 'The four aces start the foundations'],
    [{ layout: RULES.acme.layout }, 'the ace following the king', 'in suit to the king'],
    [{ runs: 'top' }, 'the top card or the whole pile', 'Only a pile’s top card moves'],
    [{ reserve: 'blind' }, 'Only the top card plays', 'only the last is turned up'],
  ]) {
    it(`says “${ofChange}” only where that is the rule`, () => {
      expect(helpFor(RULES.medium)).to.contain(ofMedium).and.not.to.contain(ofChange);
      expect(helpFor({ ...RULES.medium, ...change }))
        .to.contain(ofChange)
        .and.not.to.contain(ofMedium);
    });
  }

  it('tells of a limit, a shrinking turn and a king on an ace only where there is one', () => {
    const saying = (words) => PLAYER_RULES.filter((id) => helpFor(RULES[id]).includes(words));
    expect([saying('at most'), saying('one card fewer')]).to.eql([['eagle'], ['rush']]);
    expect(saying('A king goes on an ace')).to.eql(PLAYER_RULES.filter((id) => id !== 'acme'));
  });

  it('shows a pile that the rules allow', () => {
    for (const rules of PLAYER_RULES.map((id) => RULES[id])) {
      const { cards } = lessons(rules)[1];
      expect(cards.slice(1).map((card, index) => sitsOn(rules, '7', card, cards[index]))).to.eql(
        Array(Math.min(4, rules.pileLimit) - 1).fill(true),
      );
    }
  });
});
