// Mixes of house rules, as a player chooses them.
import { SWITCHES, withWords } from './house-rules.ts';
import { type NamedRulesId, PLAYER_RULES, type Rules, type RulesId } from './rules.ts';

export type Switch = keyof typeof SWITCHES;

/** Games from the books that are Medium with house rules. */
export const NAMED_MIXES = [
  'medium.whole',
  'medium.anyrun',
  'medium.turn1.passes3',
  'medium.turn1.passes1',
] as const;

/** Every rule set that the app offers by name. */
export const OFFERED_RULES = [...PLAYER_RULES, ...NAMED_MIXES] as const;
export type OfferedRulesId = (typeof OFFERED_RULES)[number];

export const isOffered = (id: RulesId): id is OfferedRulesId => OFFERED_RULES.some((named) => named === id);

/** The word at which each switch stands, if there is one for it. There always is for rules that take house rules. */
export const wordsOf = (rules: Rules): Partial<Record<Switch, string>> =>
  Object.fromEntries(
    Object.entries(SWITCHES).map(([name, values]) => [
      name,
      Object.entries<unknown>(values).find(([, value]) => value === rules[name as Switch])?.[0],
    ]),
  );

/** Only for rules that take house rules. */
export const withSwitch = (rules: Rules, name: Switch, word: string): Rules =>
  withWords(
    rules.id.split('.')[0] as NamedRulesId,
    Object.values({ ...wordsOf(rules), [name]: word }),
  ) as Rules;
