import type { Action } from './actions.ts';
import { isDealNumber } from './deal.ts';
import { type BadWord, rulesOf, withWords } from './house-rules.ts';
import type { Refusal } from './refusals.ts';
import { ALL_RULES, type Layout, type RulesId } from './rules.ts';
import { tidy } from './text.ts';

export const MAX_ACTIONS = 20_000;
/** Room for the longest game, however loosely it is spaced. */
export const MAX_RECORD_LENGTH = 1_000_000;

export interface GameRecord {
  readonly rules: RulesId;
  readonly deal: number;
  readonly actions: readonly Action[];
}

/** What is wrong with a record. `text` is what stood there, and is empty if nothing did. */
export type RecordFault =
  | { code: 'bad-rules'; text: string; allowed: readonly RulesId[] }
  | ({ code: 'bad-word' } & BadWord)
  | { code: 'bad-deal' | 'bad-action'; text: string }
  | { code: 'no-pile'; text: string; piles: number }
  | { code: 'too-many-actions' | 'too-many-characters' }
  | { code: 'illegal'; action: Action; refusal: Refusal };

export class RecordError extends Error {
  readonly fault: RecordFault;
  /** The action at fault, counted from 1; 0 for the rule set or the deal number. */
  readonly at: number;

  constructor(fault: RecordFault, at = 0) {
    super(fault.code);
    this.fault = fault;
    this.at = at;
  }
}

const SUIT_SYMBOLS: Record<string, string> = {
  '♣': 'C',
  '♧': 'C',
  '♦': 'D',
  '♢': 'D',
  '♥': 'H',
  '♡': 'H',
  '♠': 'S',
  '♤': 'S',
};
const ACTION = /^(?:[due]|[A2-9TJQK][CDHS][1-8fa])$/;
const MOVE_TO_PILE = /^[A2-9TJQK][CDHS][1-9]$/;
// A group of three digits is never an action, so `1,234 d` and `1 234 d` can only mean deal 1234.
const DEAL_NUMBER = /^#?\s*(\d{1,3}(?:[,.'’_ ٬]\d{3})+|\d{1,2}(?:,\d\d)+,\d{3}|\d+)(?=$|[\s,;])/;
/** More than there are switches, so a longer id has a bad word among these. */
const MOST_WORDS = 12;
const SEPARATORS = /[\s,;]+/;

/** Gives the one way to write the rule set. It must start from one of those `allowed`. */
export function parseRules(text: string, allowed = ALL_RULES): RulesId {
  const [name, ...words] = tidy(text).toLowerCase().split('.', MOST_WORDS);
  const start = allowed.find((known) => known === name);
  if (!start) throw new RecordError({ code: 'bad-rules', text: name, allowed });
  const rules = withWords(start, words);
  if ('word' in rules) throw new RecordError({ code: 'bad-word', ...rules });
  return rules.id;
}

const dealError = (text: string): RecordError => new RecordError({ code: 'bad-deal', text });

/** Reads the deal number at the start of tidied text, and gives what follows it. */
function splitDeal(text: string): [deal: number, rest: string] {
  const match = DEAL_NUMBER.exec(text);
  const deal = Number(match?.[1].replace(/\D/g, ''));
  if (!match || !isDealNumber(deal)) throw dealError(match?.[0] ?? text.split(/\s/, 1)[0]);
  return [deal, text.slice(match[0].length)];
}

export function parseDeal(text: string): number {
  const [deal, rest] = splitDeal(tidy(text));
  if (rest) throw dealError(tidy(text));
  return deal;
}

/** Whether a word is an action as it is written, and names no pile that the layout lacks. */
const isAction = (word: string, { piles }: Layout): word is Action =>
  ACTION.test(word) && !(Number(word[2]) > piles);

function parseAction(word: string, index: number, layout: Layout): Action {
  if (isAction(word, layout)) return word;
  const plain = word.replace(/^10/, 'T').replace(/[♠-♧]/, (symbol) => SUIT_SYMBOLS[symbol]);
  const action = plain.slice(0, -1).toUpperCase() + plain.slice(-1).toLowerCase();
  if (isAction(action, layout)) return action;
  if (MOVE_TO_PILE.test(action))
    throw new RecordError({ code: 'no-pile', text: word, piles: layout.piles }, index + 1);
  throw new RecordError({ code: 'bad-action', text: word }, index + 1);
}

/** Reads a record as people paste it. Whether its actions are legal is for `Game.replay` to say. */
export function parseRecord(line: string, allowed = ALL_RULES): GameRecord {
  const text = tidy(line.slice(0, MAX_RECORD_LENGTH));
  const isTooLong = line.length > MAX_RECORD_LENGTH;
  const [name] = text.split(/[\s,;:#]/, 1);
  if (isTooLong && !name) throw new RecordError({ code: 'too-many-characters' });
  const rules = parseRules(name, allowed);
  const [deal, rest] = splitDeal(text.slice(name.length).replace(/^[\s,;:]+/, ''));
  const words = rest.split(SEPARATORS, MAX_ACTIONS + 3).filter(Boolean);
  const limit = MAX_ACTIONS + (words[MAX_ACTIONS]?.toLowerCase() === 'e' ? 1 : 0);
  if (words.length > limit) throw new RecordError({ code: 'too-many-actions' }, limit + 1);
  if (isTooLong) throw new RecordError({ code: 'too-many-characters' });
  const { layout } = rulesOf(rules);
  return { rules, deal, actions: words.map((word, index) => parseAction(word, index, layout)) };
}

export const formatRecord = ({ rules, deal, actions }: GameRecord): string =>
  [rules, deal, ...actions].join(' ');
