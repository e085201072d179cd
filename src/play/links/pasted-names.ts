// Reads a deal's name, its number or a record, from among what a chat puts around it.
import { GRADES } from '../../engine/grades.ts';
import { HOUSE_RULE_WORDS } from '../../engine/house-rules.ts';
import { OFFERED_RULES } from '../../engine/mixes.ts';
import { parseDeal, parseRules, RecordError } from '../../engine/notation.ts';
import { PLAYER_RULES, type RulesId } from '../../engine/rules.ts';
import { tidy } from '../../engine/text.ts';
import { IN_APP_LANGUAGE, IN_ENGLISH, t, type Wording } from '../../words/language.ts';
import { LinkError } from '../../words/opening-error.ts';
import { offeredName, phraseOf, shortName } from '../../words/rule-names.ts';
import { numberedDeal } from '../dealing/deal-name.ts';
import { type Link, linkToRecord, trimmed } from './links.ts';

/** Room for a date, a time, a sender and a few words. */
const MOST_BEFORE = 200;

const TIME = '\\d{1,2}[:h]\\d\\d(?::\\d\\d)?(?:\\s?(?:[ap]\\.? ?m\\b\\.?|uhr|[صم](?!\\p{L})))?';
const STAMP_AT_START = new RegExp(
  `^.{0,80}?${TIME}(?:,? [\\d./-]{6,10}(?=\\]))?[\\])]?[\\s:\\p{Pd}]+`,
  'isu',
);
const STAMP_AT_END = new RegExp(`\\s[[(]?${TIME}[\\])]?$`, 'iu');
/** What follows the end of a sentence that ends in a number. */
const SENTENCE_AFTER = /(\d)(?:[!?。]|\.\s)\s*\p{L}\D*$/u;

const letters = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a text is one of some names, in the app's language or in English. */
const isAmong = (text: string, names: (wording: Wording) => (string | undefined)[]): boolean =>
  [IN_APP_LANGUAGE, IN_ENGLISH].flatMap(names).some((name) => name && letters(name) === letters(text));

const offeredAs = (name: string): RulesId | undefined =>
  OFFERED_RULES.find((id) => isAmong(name, (wording) => [offeredName(id, wording), shortName(id, wording)]));

/** Reads an id, or any name that the app gives a rule set. */
function rulesNamed(name: string): RulesId {
  const named = offeredAs(name);
  const [, game, changes] = /^(.*)\((.*)\)$/s.exec(name) ?? [];
  if (named || !changes) return named ?? parseRules(name, PLAYER_RULES);
  const wordFor = (phrase: string): string =>
    HOUSE_RULE_WORDS.find((word) => isAmong(phrase, (wording) => [phraseOf(word, wording) ?? word])) ??
    phrase.trim();
  const start = isAmong(game, ({ t }) => [t`Canfield`]) ? 'medium' : rulesNamed(game.trim());
  return parseRules([start, ...changes.split(/[,،、]/).map(wordFor)].join('.'), PLAYER_RULES);
}

/** As the app's languages write it, once tidied. */
const NUMBER_SIGN = '(?:nr|n\\.?[o°]|núm|رقم)\\.?';

/** Finds the name of any rule set, and what follows the word for a deal or its grade, in English or the app's language. */
function dealPattern(): RegExp {
  const words = (['chosen', ...GRADES] as const).map((origin) =>
    tidy(numberedDeal(origin, 0))
      .replace(/[^\p{L}\p{M} ]/gu, '')
      .trim(),
  );
  return new RegExp(
    `^(?:(.{0,200}?)[\\s,،、·:]+)?(?:${words.join('|')}|deal|gentle|moderate|tough|no\\.?(?!\\s*undo))(?![a-z])[\\s:]*(?:${NUMBER_SIGN}\\s*)?(.*?)番?(?:(?:[:!?。]|\\.\\s)(.*))?$`,
    'is',
  );
}

/** Reads a record, or a rule set's name and a number. Words that are neither are not blamed on the first of them. */
function parseWords(text: string): Link {
  try {
    return linkToRecord(text.replace(SENTENCE_AFTER, '$1'));
  } catch (error) {
    // The first word of a name, such as Eagle Wing, may be an id.
    if (!(error instanceof RecordError) || !isNoName(error)) throw error;
    const [name] = /^[^\p{N}#]{0,200}/u.exec(text) ?? [''];
    const rules = offeredAs(name);
    if (rules)
      return { kind: 'deal', rules, deal: parseDeal(text.slice(name.length).replace(SENTENCE_AFTER, '$1')) };
    const isPhrase = error.fault.code === 'bad-rules' && /[\p{L}\p{M}][\s,،、]+\p{L}/u.test(name);
    throw isPhrase
      ? new LinkError(t`That is not a deal’s name in this language. Paste its link instead`)
      : error;
  }
}

/** Reads a text that has nothing before it. One that names no rules is dealt by `rules`, and without those is not read. */
function parseBare(text: string, rules?: RulesId): Link | undefined {
  const [, name, number, after = ''] = dealPattern().exec(text) ?? [];
  if (number === undefined && /^\p{L}/u.test(text)) return parseWords(text);
  const named = name ? rulesNamed(name) : (offeredAs(after.slice(0, MOST_BEFORE)) ?? rules);
  return (
    named && { kind: 'deal', rules: named, deal: parseDeal(trimmed(number ?? text) || (number ?? text)) }
  );
}

/** Whether the words that failed were no name at all, as against a name with something wrong after it. */
function isNoName(error: unknown): boolean {
  if (!(error instanceof RecordError)) return error instanceof LinkError;
  const { fault } = error;
  return fault.code === 'bad-rules' || (fault.code === 'bad-deal' && /^\p{L}/u.test(fault.text));
}

/** Where a name might start. House rules change the game named before them, so no word is passed over to reach those. */
function startsIn(text: string): number[] {
  const head = text.slice(0, MOST_BEFORE);
  return [...head.matchAll(/(?:^|[\s:?!。<>\]*_"“«「(])(?=\p{L})/gu)]
    .map(({ index, 0: gap }) => index + gap.length)
    .filter((start) => {
      const before = head.slice(0, start);
      const isInBrackets = /\p{L} ?\([^)]*$/u.test(before);
      const followsWord = /\p{L}[,،、]? $/u.test(before) && !STAMP_AT_END.test(before.trim());
      return !isInBrackets && !(followsWord && /^[^\d:]*\(/.test(head.slice(start)));
    });
}

/** The longest end of a text that names its own rules. */
function parseNamed(text: string): Link | undefined {
  for (const start of startsIn(text)) {
    try {
      const link = parseBare(text.slice(start));
      if (link) return link;
    } catch (error) {
      if (!isNoName(error)) throw error;
    }
  }
  return undefined;
}

/** Takes off a time stamp and a sender. What may be the name of some rules is never taken for a sender. */
function withoutHeader(text: string): string {
  const rest = text.replace(STAMP_AT_START, '').replace(/^[\s<>*_(«「]+/, '');
  const [header, sender] = /^([^:]{1,60}):\s+/.exec(rest) ?? [];
  const isSender = header && !/canfield|\(|^#?\d/i.test(sender) && !dealPattern().test(sender);
  return isSender ? rest.slice(header.length) : rest;
}

/** Reads tidied text that has no link. A number alone is dealt by `rules`. Throws an error that says why, if it cannot. */
export function nameIn(pasted: string, rules: RulesId): Link {
  const unstamped = pasted.replace(STAMP_AT_END, '');
  const text = trimmed(unstamped) || unstamped || pasted;
  return parseNamed(text) ?? (parseBare(withoutHeader(text), rules) as Link);
}
