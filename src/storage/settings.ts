import { PLAYER_RULES } from '../engine/rules.ts';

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
  winnableOnly: ON,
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
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const entries = Object.entries(CHOICES) as [keyof Settings, readonly unknown[]][];

export const DEFAULT_SETTINGS = Object.fromEntries(
  entries.map(([name, values]) => [name, values[0]]),
) as Settings;

/** The settings in a stored value that this version understands. */
export function readSettings(value: unknown): Partial<Settings> {
  const stored = Object(value) as Partial<Settings>;
  return Object.fromEntries(
    entries.filter(([name, values]) => values.includes(stored[name])).map(([name]) => [name, stored[name]]),
  );
}
