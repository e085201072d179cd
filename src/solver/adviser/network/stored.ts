import { numbersIn } from './number-text.ts';

/** A network that was trained from another is much like it, so it takes less room as the difference. */
export interface Stored {
  /** The rule set to whose numbers these are added, if any. */
  readonly over?: string;
  readonly values: string;
}

/** The numbers of one rule set's network. */
export function storedFor(all: Readonly<Record<string, Stored>>, id: string): number[] {
  const { over, values } = all[id];
  const base = over ? storedFor(all, over) : [];
  return numbersIn(values).map((number, at) => number + (base.at(at) ?? 0));
}
