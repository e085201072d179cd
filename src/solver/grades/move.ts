// A simulated player's move is one number: where its cards come from, where they go, and how many they are.

// Places 0 to 3 are the piles.
export const RESERVE = 4;
export const WASTE = 5;
export const HOME = 6;

export const NO_MOVE = 0;
/** Marks a move of part of a pile. That gains nothing by itself, so the card that it uncovers then goes home. */
export const SHIFT = 1 << 12;

export const packMove = (from: number, to: number, cards = 1): number => from | (to << 3) | (cards << 6);

export const fromOf = (move: number): number => move & 7;
export const toOf = (move: number): number => (move >> 3) & 7;
export const cardsOf = (move: number): number => (move >> 6) & 63;

export const isShift = (move: number): boolean => (move & SHIFT) !== 0;
