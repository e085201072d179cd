/** The habits of good play that the strategy page teaches, and that a review names. */
export const PRINCIPLES = ['look', 'reserve', 'space', 'patience', 'keep', 'threes'] as const;
export type Principle = (typeof PRINCIPLES)[number];
