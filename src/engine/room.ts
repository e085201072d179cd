// A record holds only so many actions, and a win counts only if it fits in those that are left.
import type { Move } from './actions.ts';
import { MAX_ACTIONS } from './notation.ts';
import type { Position } from './position.ts';
import { type Rules, turnIn } from './rules.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** How many more moves and undos a game can take after so many actions. */
export const roomAfter = (actions: number): number => Math.max(0, MAX_ACTIONS - actions);

/** Only the sizes of the piles count, so unseen cards will do. */
type Piles = Pick<Position, 'foundations' | 'pass'> & { readonly stock: readonly unknown[] };

/** No win is shorter: the stock must be turned to its end, and each card takes a move to go home. */
export const fewestToWin = (rules: Rules, { foundations, pass, stock }: Piles): number =>
  Math.ceil(stock.length / turnIn(rules, pass)) + 52 - foundations.flat().length;

/**
 * What a search that knows no limit proves of a game with only so much room. A win that is too long proves nothing,
 * as there may be a shorter one.
 */
export function verdictWithin(
  room: number,
  rules: Rules,
  position: Position,
  { verdict, line }: { readonly verdict: Verdict; readonly line: readonly Move[] },
): Verdict {
  if (fewestToWin(rules, position) > room) return 'unwinnable';
  return verdict === 'winnable' && line.length > room ? 'unknown' : verdict;
}
