import { GRADES } from '../engine/grades.ts';
import { PLAYER_RULES } from '../engine/rules.ts';
import type { Reading, Writing } from './schema.ts';

const OFF = [false, true] as const;
const ON = [true, false] as const;

/** The values that each setting takes, its default first. */
export const CHOICES = {
  rules: ['medium', ...PLAYER_RULES],
  table: ['green', 'blue', 'plum', 'slate'],
  back: ['crimson', 'navy', 'ochre'],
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
  tipInstall: OFF,
  tipModerate: OFF,
  tipTough: OFF,
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const entries = Object.entries(CHOICES) as [keyof Settings, readonly unknown[]][];

export const DEFAULT_SETTINGS = Object.fromEntries(
  entries.map(([name, values]) => [name, values[0]]),
) as Settings;

/** The settings in a stored value that this version understands. */
export function knownSettings(value: unknown): Partial<Settings> {
  const stored = { ...Object(value) } as Partial<Settings> & { winnableOnly?: unknown };
  // Before deals had grades, there was a switch for winnable ones.
  if (stored.winnableOnly === false) stored.grade ??= 'any';
  return Object.fromEntries(
    entries.filter(([name, values]) => values.includes(stored[name])).map(([name]) => [name, stored[name]]),
  );
}

export async function readSettings(transaction: Reading): Promise<Partial<Settings>> {
  return knownSettings(await transaction.objectStore('meta').get('settings'));
}

/** Leaves the other settings as they are, those that only a newer version knows too. */
export async function changeSettings(transaction: Writing, changes: Partial<Settings>): Promise<void> {
  const meta = transaction.objectStore('meta');
  await meta.put({ ...Object(await meta.get('settings')), ...changes }, 'settings');
}
