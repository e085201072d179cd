// A move on a board is one number, of up to three parts that are joined with `|` and played in this order:
//   a shift, which makes way for the card   (bits 18 to 28)
//   a turning of the stock                  (bits 10 to 17)
//   the card and its target                 (bits 0 to 9)
import { MOST_PILES } from '../../engine/rules.ts';
import { NONE } from './cards.ts';

/** The target beyond the piles, which count from 0: the card's foundation. */
export const TO_HOME = MOST_PILES;
/** In place of a card and its target, for a move that only turns the stock. */
export const TURN = NONE;

const CARD_MOVE = (1 << 10) - 1;
const TURNING = 255 << 10;
const SHIFT = 1 << 28;

export const packMove = (card: number, to: number): number => card | (to << 6);
/** `place` is how many cards the waste holds once the turning is done, and `passes` how many begin on the way. */
export const packTurning = (place: number, passes: number): number => (place << 10) | (passes << 16);
/** A shift moves part of a pile, or a card back from its foundation. By itself it gains nothing. */
export const packShift = (card: number, to: number): number => SHIFT | (packMove(card, to) << 18);

export const cardOf = (move: number): number => move & 63;
export const targetOf = (move: number): number => (move >> 6) & 15;
export const isTurn = (move: number): boolean => (move & 63) === TURN;

export const turningOf = (move: number): number => move & TURNING;
export const placeOf = (move: number): number => (move >> 10) & 63;
export const passesBegun = (move: number): number => (move >> 16) & 3;

export const hasShift = (move: number): boolean => (move & SHIFT) !== 0;
export const shiftOf = (move: number): number => (move >> 18) & CARD_MOVE;
/** The move, after its shift as a move of its own if it has one. */
export const unpaired = (move: number): number[] =>
  hasShift(move) ? [shiftOf(move), move & (TURNING | CARD_MOVE)] : [move];
