import { quoted } from '../words/prose.ts';

/** A mistake in how the command was called. */
export class UsageError extends Error {}

export type Flags = Partial<Record<string, string>>;

/** The flags given that take no value. */
export type Switches = ReadonlySet<string>;

export function wholeNumber(text: string, name: string, least: number, most: number): number {
  const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new UsageError(`${name} must be a whole number from ${least} to ${most}, not ${quoted(text)}`);
}

/** A flag, else its environment variable, else its default. An empty variable counts as unset. */
export function setting(flag: string | undefined, variable: string, fallback: string): string {
  return flag ?? (process.env[variable] || fallback);
}
