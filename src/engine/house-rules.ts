// House rules: words after a rule set's id that each change one thing, as in `medium.turn1.anyrun`.
import {
  ALL_RULES,
  isOtherLayout,
  type NamedRulesId,
  PLAYER_RULES,
  RULES,
  type Rules,
  type RulesId,
} from './rules.ts';

/** Each switch's words, in the order in which an id is written. */
export const SWITCHES = {
  turn: { turn1: 1, turn2: 2, turn3: 3 },
  passes: {
    ...Object.fromEntries([...'123456789'].map((count) => [`passes${count}`, Number(count)])),
    endless: Infinity,
  },
  build: { alternate: 'alternate', insuit: 'suit', anysuit: 'any' },
  runs: { whole: 'whole', toporwhole: 'top-or-whole', anyrun: 'any' },
  reserve: { closed: 'closed', open: 'open' },
  spaces: { filled: 'filled', free: 'free' },
  backFromFoundation: { stay: false, back: true },
  undo: { undo: true, noundo: false },
} as const satisfies { [Name in keyof Rules]?: Record<string, Rules[Name]> };

/** Every word that a house rule may have, switch by switch. */
export const HOUSE_RULE_WORDS: readonly string[] = Object.values(SWITCHES).flatMap(Object.keys);

/**
 * `word` is one that no switch has, the second for a switch that `clashes` has set already, or any word after a rule
 * set that is `fixed`.
 */
export interface BadWord {
  readonly word: string;
  readonly clashes?: string;
  readonly fixed?: NamedRulesId;
}

const WORDS = Object.entries(SWITCHES).flatMap(([name, values]) =>
  Object.entries<unknown>(values).map(([word, value]) => ({ word, name: name as keyof Rules, value })),
);

/** One object for each rule set, so that rules can be compared as they are. */
const known = new Map<string, Rules>(Object.entries(RULES));

/** The one way to write some rules: a name that has them all, or else their differences from the plainest of their kind. */
function idOf(rules: Rules): RulesId {
  const changesFrom = (id: NamedRulesId): string[] =>
    WORDS.filter(({ name, value }) => rules[name] === value && RULES[id][name] !== value).map(
      ({ word }) => word,
    );
  const kin = ALL_RULES.filter(
    (id) =>
      !isOtherLayout(id) && RULES[id].layout === rules.layout && RULES[id].buildOnBase === rules.buildOnBase,
  );
  const start = kin.find((id) => changesFrom(id).length === 0) ?? (kin.length > 1 ? 'medium' : kin[0]);
  return [start, ...changesFrom(start)].join('.') as RulesId;
}

export function withWords(start: NamedRulesId, words: readonly string[]): Rules | BadWord {
  if (isOtherLayout(start)) return words.length > 0 ? { word: words[0], fixed: start } : RULES[start];
  const rules = { ...RULES[start] };
  const setBy = new Map<string, string>();
  for (const word of words) {
    const { name = '', value } = WORDS.find((entry) => entry.word === word) ?? {};
    if (!name || setBy.has(name)) return { word, clashes: setBy.get(name) };
    setBy.set(name, word);
    Object.assign(rules, { [name]: value });
  }
  const id = idOf(rules);
  if (!known.has(id)) known.set(id, { ...rules, id });
  return known.get(id) as Rules;
}

export function rulesOf(id: RulesId): Rules {
  const [start, ...words] = id.split('.');
  return known.get(id) ?? (withWords(start as NamedRulesId, words) as Rules);
}

/** Whether this is the written id of rules that the app plays: one of its own, with any house rules that it takes. */
export const isPlayerRules = (id: unknown): id is RulesId =>
  typeof id === 'string' &&
  PLAYER_RULES.some((start) => id.split('.')[0] === start) &&
  rulesOf(id as RulesId).id === id;
