import { expect } from 'chai';
import { isPlayerRules } from '../../src/engine/house-rules.ts';
import { OFFERED_RULES } from '../../src/engine/mixes.ts';
import { parseRecord, RecordError } from '../../src/engine/notation.ts';
import { parseLink } from '../../src/play/links/links.ts';
import { formatLink, parsePasted } from '../../src/play/links/shared-links.ts';
import { LinkError, OpeningError } from '../../src/words/opening-error.ts';
import { fullName } from '../../src/words/rule-names.ts';
import { faultOf } from '../support/faults.js';
import { mix } from '../support/mixes.js';
import { check, fc, mangled } from '../support/properties.js';

const isClear = (error) => [RecordError, LinkError, OpeningError].some((kind) => error instanceof kind);

describe('links', () => {
  const deal = { kind: 'deal', rules: 'hard', deal: 1234 };

  it('survive a round trip under a sub-path', () => {
    for (const link of [
      deal,
      { ...deal, rules: 'storehouse.turn2.free' },
      { kind: 'daily', date: '2026-05-01' },
      { kind: 'watch', record: parseRecord('medium 1 2S2 d u e') },
    ]) {
      const address = formatLink(link, 'https://example.org/games/index.html?x');
      expect(address).to.match(/^https:\/\/example.org\/games\/[?#]/);
      expect(parseLink(new URL(address))).to.eql(link);
    }
  });

  for (const text of [
    '1234',
    ' Deal #1,234 ',
    'Hard 1234',
    'medium.NoUndo.passes3 1234',
    'Canfield (no undo, 3 passes), deal 1234',
    'example.org/?rules=medium.passes3.noundo.&deal=1234',
    '١٢٣٤',
    '۱٬۲۳۴',
    'Canfield, Hard, deal 1234',
    'Hard · Deal 1,234.',
    'Hard · Tough 1234',
    'Try https://example.org/?rules=hard&deal=1234🎉',
    'Try this (https://example.org/?rules=hard&deal=1234).',
    'example.org/?utm=x&amp;Rules=HARD&amp;deal=1%2C234',
    'https://example.org/?rules=hard&deal=#1234',
    `${'#'.repeat(999_000)} example.org/?rules=hard&deal=1234`,
  ]) {
    it(`are read from ${text.slice(-60)}`, () => expect(parsePasted(text, 'hard')).to.eql(deal));
  }

  it('may have had their hash escaped, and say when they end in the middle of a house rule', () => {
    expect(parsePasted('https://example.org/%23watch=medium,1,d', 'hard').kind).to.equal('watch');
    expect(() => parsePasted('https://example.org/?rules=medium.turn1.pas', 'hard')).to.throw('cut');
    expect(parsePasted('https://example.org/?rules=medium.turn1', 'hard').rules).to.equal('easy');
  });

  it('name their own rule set, in the words of the Share sheet', () => {
    const mixes = Array.from({ length: 300 }, (_, seed) => mix(seed).id).filter(isPlayerRules);
    for (const rules of [...OFFERED_RULES, ...mixes])
      expect(parsePasted(`${fullName(rules)}, deal 1234`, 'hard')).to.eql({ ...deal, rules });
  });

  it('may be a name and a number alone, or the start of a challenge’s sentence', () => {
    const casino = { ...deal, rules: 'medium.turn1.passes1' };
    for (const text of [
      'Casino 1234',
      'casino, #1,234',
      'Casino, deal: 1234',
      'Casino, deal 1234: I scored 55. Can you?',
    ])
      expect(parsePasted(text, 'hard'), text).to.eql(casino);
  });

  it('may be a name of two words and a number, though the first word is an id', () => {
    for (const [text, rules] of [
      ['Eagle Wing 1234', 'eagle'],
      ['eagle wing #1,234', 'eagle'],
      ['Canfield Rush 1234', 'rush'],
      ['Superior Canfield 1234', 'superior'],
    ])
      expect(parsePasted(text, 'hard'), text).to.eql({ ...deal, rules });
    expect(() => parsePasted('Eagle Wing (turn two), deal 1234', 'hard')).to.throw('bad-word');
  });

  const HOUSE = { kind: 'deal', rules: 'medium.turn1.passes3', deal: 617 };
  const LINK = 'https://example.org/?rules=medium.turn1.passes3&deal=617';
  const inChat = (text) => [
    ...['Can you win?', '#daily\n', 'A #challenge? ', 'Ready?Deal me in: ', 'Try #1:', '見て！', '> '].map(
      (words) => words + text,
    ),
    ...[
      '[12/29/26, 5:32:11 PM] Ann: ',
      '29.12.26, 17:32 - Ann B.: ',
      '[17:32, 29/12/2026] +44 7700 900123: ',
      'Ann, [29.12.2026 17:32]\n',
      'Ann — Today at 5:32\u202fPM\n',
      '17:32\tAnn\t',
      '[٥:٣٢ م] سارة: ',
      'Ann (work): ',
      'Easy Pete: ',
    ].map((header) => header + text),
    ...['.', '!', '?!', '…', ' 🎉', '。', ' 17:32', '\r\n5:32 PM', '. Can you?'].map((end) => text + end),
    ...['()', '<>', '**', '«»', '「」', '““'].map(([open, close]) => open + text + close),
  ];

  it('are found whatever a chat puts around them', () => {
    for (const text of [
      ...inChat(LINK),
      ...inChat(LINK.slice(8)),
      `${LINK},see you`,
      `${LINK}をやってみて`,
      `${LINK}?utm_source=chat`,
      `[${LINK}](${LINK})`,
      `<a href="${LINK.replace('&', '&amp;amp;')}">this</a>`,
      `https://example.com/?q=cards ${LINK}`,
      `https://example.com/url?q=${encodeURIComponent(LINK)}&sa=D`,
      ...['&', '.passes', 'n1', 'deal'].map((place) => LINK.replace(place, `\r\n${place}`)),
      LINK.split('?')[1],
    ])
      expect(parsePasted(text, 'easy'), text).to.eql(HOUSE);
  });

  for (const [name, link] of [
    ['Canfield, Hard, deal 1234', deal],
    [`${fullName(HOUSE.rules)}, deal 617`, HOUSE],
    ['Superior Canfield, deal 5', { kind: 'deal', rules: 'superior', deal: 5 }],
    ['Hard 1234', deal],
  ])
    it(`may be the name ${name}, whatever a chat puts around it`, () => {
      for (const text of inChat(name)) expect(parsePasted(text, 'easy'), text).to.eql(link);
    });

  it('may be a number or a record after a time stamp or a sender', () => {
    for (const header of [
      '[12/29/26, 5:32:11 PM] Ann: ',
      '17:32 ',
      'Ann: ',
      '[17:32, 29/12/2026] +44 7700 900123: ',
    ]) {
      for (const text of ['1234', 'Deal 1,234!', 'Tough 1234'])
        expect(parsePasted(header + text, 'hard'), header + text).to.eql(deal);
      expect(parsePasted(`${header}medium 1 2S2 d.`, 'hard').record).to.eql(parseRecord('medium 1 2S2 d'));
    }
    for (const text of ['Try Canfield, Hard, deal 1234', '[17:32] Hard: deal 1234', 'Deal 1234: Hard'])
      expect(parsePasted(text, 'easy'), text).to.eql(deal);
  });

  it('never open other rules in silence', () => {
    for (const text of [
      '[17:32] Ann: Canfield, Medum, deal 617',
      'Ann: Canfield (jokers, easy), deal 617',
      'Superor Canfield (turn two), deal 617',
      'Canfield, Schwer: deal 617',
      'Ann: medium.turn4 617',
      '&deal=617',
      'https://example.org/?rules=easy&de',
      `${LINK} or https://example.org/?deal=617`,
    ])
      expect(
        faultOf(() => parsePasted(text, 'hard')),
        text,
      ).to.satisfy(isClear);
  });

  it('open with the full stop or emoji that a message put after them', () => {
    for (const end of ['.', '%F0%9F%8E%89', '!)'])
      expect(parseLink(new URL(`https://example.org/?rules=hard&deal=1234${end}`))).to.eql(deal);
    expect(parseLink(new URL('https://example.org/?daily.')).kind).to.equal('daily');
  });

  it('never suggest the rules of the command line', () => {
    expect(faultOf(() => parsePasted('canfeld 1', 'hard')).text)
      .to.contain('rainbow')
      .and.not.contain('strict');
  });

  for (const [text, words] of [
    ['?rules=strict&deal=1', 'is not a rule set'],
    ['?rules=medium.turn4&deal=1', '“turn4” is not a house rule'],
    ['#watch=medium.free.filled,1,d', '“free” and “filled” clash'],
    ['Canfield (jokers), deal 1', '“jokers” is not a house rule'],
    ['Casino, donne 619', 'not a deal’s name in this language'],
    ['カジノ、ディール619', 'Paste its link'],
    ['?deal=abc', '“abc” is not a deal number'],
    ['?daily=2026-02-30', 'is not a date'],
    ['https://example.org/', 'no deal or game'],
    ['', 'deal number is missing'],
  ]) {
    it(`are refused with: ${words}`, () => {
      const error = faultOf(() => parsePasted(text, 'hard'));
      expect(error).to.satisfy(isClear);
      expect(error.text).to.contain(words);
    });
  }

  it('give a link or a clear error, whatever is done to them', () =>
    check(
      fc.property(
        fc.oneof(
          ...[
            'https://a.org/?rules=easy&deal=617',
            'a.org/#watch=medium,1,2S2,d',
            formatLink({ kind: 'watch', record: parseRecord('medium 1 2S2 d') }, 'https://a.org'),
            '[5:32 PM] Ann: Canfield, Hard, deal 5',
            '?daily=2026-01-02',
          ].map(mangled),
        ),
        (text) => {
          try {
            expect(['deal', 'daily', 'watch']).to.contain(parsePasted(text, 'easy').kind);
          } catch (error) {
            expect(error).to.satisfy(isClear);
          }
        },
      ),
      3000,
    ));
});
