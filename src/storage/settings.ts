import { GRADES } from '../engine/grades.ts';
import { isPlayerRules } from '../engine/house-rules.ts';
import type { RulesId } from '../engine/rules.ts';
import { LANGUAGES } from '../words/tags.ts';
import { type Kept, readKept } from './kept.ts';
import { mixesIn } from './mixes.ts';
import type { Reading } from './schema.ts';

const OFF = [false, true] as const;
const ON = [true, false] as const;

/** The values that each setting takes, its default first. */
export const CHOICES = {
  language: ['device', ...LANGUAGES],
  localLetters: OFF,
  table: ['green', 'blue', 'plum', 'slate'],
  back: ['crimson', 'navy', 'ochre'],
  deck: ['fitting', 'classic', 'bold'],
  fourColours: OFF,
  largePrint: OFF,
  leftHanded: OFF,
  grade: [...GRADES, 'any'],
  alwaysVerdict: OFF,
  autoHome: OFF,
  askWhere: OFF,
  clock: OFF,
  sound: OFF,
  haptics: OFF,
  shortcuts: ON,
  // Tips that have been shown.
  tipBase: OFF,
  tipReserve: OFF,
  tipWholePile: OFF,
  tipSpace: OFF,
  tipLongPile: OFF,
  tipSuperior: OFF,
  tipInstall: OFF,
  tipModerate: OFF,
  tipTough: OFF,
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** Those of the next new deal. */
  rules: RulesId;
  /** The ids of the player's own mixes of house rules, the last played first, with spaces between. */
  mixes: string;
};

export const DEFAULT_SETTINGS = {
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first])),
  rules: 'medium',
  mixes: '',
} as Settings;

function isKnown([name, value]: [string, unknown]): boolean {
  if (name === 'rules') return isPlayerRules(value);
  if (name === 'mixes') return typeof value === 'string';
  return (
    Object.hasOwn(CHOICES, name) && CHOICES[name as keyof typeof CHOICES].some((known) => known === value)
  );
}

/** The settings in a stored value that this version understands. */
export function knownSettings(value: unknown): Partial<Settings> {
  const stored = { ...Object(value) } as Partial<Settings> & { winnableOnly?: unknown };
  // Before deals had grades, there was a switch for winnable ones.
  if (stored.winnableOnly === false) stored.grade ??= 'any';
  return Object.fromEntries(Object.entries(stored).filter(isKnown));
}

/** The settings that have been changed, with those that only a newer version knows. No mix is ever dropped. */
export const SETTINGS: Kept<Partial<Settings>> = {
  key: 'settings',
  from: (stored) => ({ ...Object(stored) }) as Partial<Settings>,
  merged(earlier, later) {
    const mixes = mixesIn(String(later.mixes), String(earlier.mixes)).join(' ');
    return { ...earlier, ...later, ...(mixes && { mixes }) };
  },
};

export async function readSettings(transaction: Reading): Promise<Partial<Settings>> {
  return knownSettings(await readKept(transaction, SETTINGS));
}
