import * as v from 'valibot';
import type { Kept } from '../../storage/kept.ts';

/** The positions of the courses that have been solved, each by its rule set and deal. */
export const SOLVED_POSITIONS: Kept<readonly string[]> = {
  key: 'course',
  from: (stored) => v.parse(v.fallback(v.array(v.string()), []), stored),
  merged: (earlier, later) => [...new Set([...earlier, ...later])],
};
