import { expect } from 'chai';
import { formatRecord, parseDeal, parseRecord, RecordError } from '../../src/engine/notation.ts';
import { faultText } from '../../src/words/records.ts';
import { faultOf } from '../support/faults.js';
import { replay } from '../support/games.js';
import { check, fc, mangled } from '../support/properties.js';

describe('a pasted record', () => {
  for (const text of [
    'MEDIUM 1234 THF D 7S2',
    'medium #1,234 10hf d 7s2',
    '\uFEFF  medium\t1234,10♥f, d;7♠\uFE0F2\r\n',
    'Medium 1 234 THf\u00a0d\u200b 7S2',
    'medium,1,234,THf,d,7S2',
    '“ｍｅｄｉｕｍ １２３４ THf d 7S2”',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () =>
      expect(formatRecord(parseRecord(text))).to.equal('medium 1234 THf d 7S2'));
  }

  it('does not take a first action for part of the deal number', () => {
    expect(formatRecord(parseRecord('medium 1,10H2'))).to.equal('medium 1 TH2');
  });

  for (const [text, words, at] of [
    ['klondike 1', '“klondike” is not a rule set', 0],
    ['constructor 1', 'is not a rule set', 0],
    ['medium', 'The deal number is missing', 0],
    ['medium 0', '“0” is not a deal number', 0],
    ['medium 2147483648', 'is not a deal number', 0],
    ['medium 1 2S5', '“2S5”, cannot be played. This game has only 4 piles', 1],
    ['chameleon 1 7H4', 'Action 1, “7H4”, cannot be played. This game has only 3 piles', 1],
    ['acme 1 d 10♥5', 'Action 2, “10♥5”, cannot be played. This game has only 4 piles', 2],
    ['eagle 1 7H9', 'This game has only 8 piles', 1],
    ['medium 1 2S0', '“2S0”, is not an action', 1],
    ['medium 1.5', '“1.5” is not a deal number', 0],
    ['medium -3', 'is not a deal number', 0],
    ['medium 1 d 1H2', 'Action 2, “1H2”, is not an action', 2],
    ['medium 1 \u001b[2J', '“�[2J”', 1],
    ['medium 1 d KH2', 'Only a black 2 goes on the 3 of hearts', 2],
    [`medium 1 ${' '.repeat(1_000_000)}d`, 'at most 1,000,000 characters', 0],
  ]) {
    it(`is refused with: ${words}`, () => {
      const error = faultOf(() => replay(text));
      expect(error).to.be.instanceOf(RecordError).with.property('at', at);
      expect(error.text).to.contain(words);
    });
  }

  it('is read at its longest when it is all in wide forms', () => {
    const record = `medium 1${' 7H2'.repeat(20_000)}`;
    const wide = record
      .replace(/\S/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))
      .replaceAll(' ', '\u3000');
    expect(formatRecord(parseRecord(wide))).to.equal(record);
  });

  it('is never normalised in long stretches, or without end, which takes seconds', () => {
    const { normalize } = String.prototype;
    const lengths = [];
    String.prototype.normalize = function (form) {
      lengths.push(this.length);
      return normalize.call(this, form);
    };
    try {
      for (const tail of ['\u0301'.repeat(24_000) + '\u0316'.repeat(24_000), '\ufdfa'.repeat(999_000)])
        expect(() => parseRecord(`medium 1 d ${tail}`)).to.throw(RecordError);
    } finally {
      String.prototype.normalize = normalize;
    }
    expect(Math.max(...lengths)).to.be.at.most(64);
    expect(lengths.length).to.be.within(1000, 6000);
  });

  it('gives a game or a clear error, whatever is done to it', () =>
    check(
      fc.property(
        fc.oneof(mangled('medium 1 2S2 AD2 KS2 KCa d u e'), fc.string({ unit: 'binary' })),
        (text) => {
          try {
            expect(replay(text).deal).to.be.above(0);
          } catch (error) {
            expect(error).to.be.instanceOf(RecordError);
            expect(faultText(error)).not.to.match(/\p{Cc}|undefined/u);
          }
        },
      ),
      3000,
    ));
});

describe('a deal number', () => {
  it('is read as people write it', () =>
    expect([' #617 ', '1,234', '1.234', '2 147 483 647'].map(parseDeal)).to.eql([
      617, 1234, 1234, 2147483647,
    ]));
  it('is not guessed from something else', () => {
    for (const text of ['12,34', '1e3', '617x', ''])
      expect(faultOf(() => parseDeal(text)))
        .to.be.instanceOf(RecordError)
        .with.property('text')
        .that.contains('deal number');
  });
});
