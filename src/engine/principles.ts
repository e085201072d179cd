import type { Rules } from './rules.ts';

/** The ideas that each game's course teaches, a lesson each, the most valuable first. A review names them too. */
export const COURSES = {
  medium: ['reserve', 'patience', 'threes', 'spare', 'space', 'keep'],
  superior: ['plan', 'split', 'hold-space', 'take-back', 'read-reserve'],
} as const;
export type Course = keyof typeof COURSES;
export type Principle = (typeof COURSES)[Course][number];

export const PRINCIPLES: readonly Principle[] = Object.values(COURSES).flat();

const turnsInThrees = ({ turn, turnShrinks, passes }: Rules): boolean =>
  turn === 3 && !turnShrinks && passes > 1;

/** The principles that some rules leave no room for. */
const APPLIES: Partial<Record<Principle, (rules: Rules) => boolean>> = {
  reserve: ({ reserve }) => reserve !== 'blind',
  // It says to look through the stock first, which costs a pass where they are counted.
  patience: ({ passes }) => passes === Infinity,
  space: ({ runs }) => runs !== 'top',
  threes: turnsInThrees,
  spare: turnsInThrees,
  'hold-space': ({ spaces }) => spaces === 'free',
  split: ({ runs }) => runs !== 'whole',
  'take-back': ({ backFromFoundation }) => backFromFoundation,
};

/** An open reserve makes a game of planning, which has principles of its own. */
export const courseFor = ({ reserve }: Rules): Course => (reserve === 'open' ? 'superior' : 'medium');

export const principlesFor = (rules: Rules): readonly Principle[] =>
  COURSES[courseFor(rules)].filter((principle) => APPLIES[principle]?.(rules) ?? true);
