// A simulated player's move is one number: where its cards come from, where they go, and how many they are.

// Places 0 to 3 are the piles.
export const RESERVE = 4;
export const WASTE = 5;
export const HOME = 6;

export const NO_MOVE = 0;

export const packMove = (from: number, to: number, cards = 1): number => from | (to << 3) | (cards << 6);
/** Shifting part of a pile gains nothing by itself, so it comes with the move that it makes way for. */
export const packShift = (shift: number, sequel: number): number => shift | (sequel << 12);

export const fromOf = (move: number): number => move & 7;
export const toOf = (move: number): number => (move >> 3) & 7;
export const cardsOf = (move: number): number => (move >> 6) & 63;
export const sequelOf = (move: number): number => move >> 12;

export const isShift = (move: number): boolean => sequelOf(move) !== NO_MOVE;
/** Whether it puts a whole pile on another. */
export const isJoin = (move: number): boolean =>
  fromOf(move) < RESERVE && toOf(move) !== HOME && !isShift(move);
