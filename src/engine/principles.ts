import type { Rules } from './rules.ts';

/** The habits of good play that the strategy page teaches, and that a review names. */
const PRINCIPLES = {
  closedReserve: ['look', 'reserve', 'space', 'patience', 'keep', 'threes'],
  openReserve: ['read-reserve', 'hold-space', 'split', 'take-back'],
} as const;
export type Principle = (typeof PRINCIPLES)[keyof typeof PRINCIPLES][number];

/** The principles that some rules leave no room for. */
const APPLIES: Partial<Record<Principle, (rules: Rules) => boolean>> = {
  look: ({ passes }) => passes === Infinity,
  patience: ({ passes }) => passes > 1,
  threes: ({ turn, passes }) => turn === 3 && passes > 1,
  'hold-space': ({ spaces }) => spaces === 'free',
  split: ({ runs }) => runs !== 'whole',
  'take-back': ({ backFromFoundation }) => backFromFoundation,
};

/** An open reserve makes a game of planning, which has principles of its own. */
export const principlesFor = (rules: Rules): readonly Principle[] =>
  PRINCIPLES[rules.openReserve ? 'openReserve' : 'closedReserve'].filter(
    (principle) => APPLIES[principle]?.(rules) ?? true,
  );
