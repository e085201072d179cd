// The deck's lettering and suits. Drawn as paths, they look the same on every device.
import type { Suit } from '../../engine/cards.ts';

/**
 * Clarendon outlines, with slab serifs and ball terminals, about 40 wide (57 for the ten) and 52 high.
 * Q and J stay above the line, so a thin strip shows them whole.
 */
const LETTERS: Record<string, string> = {
  A: 'M0 52v-5h4L16 0h9l12 47h4v5H22v-5h5l-2-9H12l-2 9h5v5zM13 33h11L18 12z',
  2: 'M2 52c0-12 5-16 13-22 7-5 11-9 11-16 0-11-12-11-15-7a6 6 0 1 1-9 6C2 5 9-1 20-1s17 6 17 15c0 10-9 14-17 19-5 3-8 5-9 9h18c4 0 4-3 5-7h4l-1 17z',
  3: 'M3 11C3 4 10-1 20-1s16 5 16 13c0 6-4 10-10 12 8 2 12 6 12 14 0 9-8 15-19 15S1 48 1 40a6 6 0 1 1 9 6c4 4 17 4 17-8 0-9-5-11-12-11v-5c6 0 11-2 11-10 0-9-11-9-14-6a5 5 0 1 1-9 5',
  4: 'M22 0h10v33h8v5h-8v9h6v5H15v-5h7v-9H0v-5zM22 11 7 33h15z',
  5: 'M6 0q14 2 28 0c0 8-8 12-24 10L9 22c12-8 29-3 29 13 0 11-8 18-20 18C8 53 2 48 2 41a6 6 0 1 1 9 5c5 5 16 2 16-11 0-13-12-14-18-7l-5-1z',
  6: 'M21-1c9 0 15 4 15 11a5 5 0 1 1-9-5C17 1 12 9 12 25c10-9 27-5 27 11 0 10-7 17-18 17C8 53 1 43 1 27S8-1 21-1m0 26c-6 0-8 4-8 11s2 12 8 12 7-5 7-12-2-11-7-11',
  7: 'M3 0h35v5C29 19 25 30 25 45c0 11-14 10-13 0 1-13 9-23 17-35H12c-4 0-5 2-5 8H2z',
  8: 'M11 26C-3 19 1-1 20-1s22 18 9 24c17 8 12 30-9 30S-5 32 11 26m13-5c7-5 6-17-4-17-9 0-12 11 4 17m-8 7C7 34 9 48 20 48s15-13-4-20',
  9: 'M19 53c-9 0-15-4-15-11a5 5 0 1 1 9 5c10 4 15-4 15-20C18 36 1 32 1 16 1 6 8-1 19-1c13 0 20 10 20 26s-7 28-20 28m0-26c6 0 8-4 8-11S25 4 19 4s-7 5-7 12 2 11 7 11',
  T: 'M0 5q7 0 10-5h6v47h5v5H0v-5h6V11H0zM40-1c23 0 23 54 0 54s-23-54 0-54m0 5c-9 0-9 44 0 44s9-44 0-44',
  J: 'M14 0h25v5h-6v32c0 11-7 16-17 16C7 53 1 48 1 41a6 6 0 1 1 10 5c2 3 12 4 12-7V5h-9z',
  Q: 'M21-1c27 0 27 50 0 50s-27-50 0-50m0 5C8 4 8 44 21 44S34 4 21 4m-8 30c9-6 15 0 18 8 2 6 6 8 10 4l3 3c-5 8-17 6-20-3-2-7-4-11-10-8z',
  K: 'M0 0h19v5h-4v19L29 5h-5V0h17v5h-5L24 21l14 26h4v5H23v-5h4L17 29l-2 3v15h4v5H0v-5h5V5H0z',
  // For the courts of other languages.
  B: 'M0 0h22c18 0 20 21 5 25 18 2 17 27-4 27H0v-5h5V5H0zm15 5v18h3c12 0 12-18 0-18zm0 23v19h4c13 0 13-19 0-19z',
  D: 'M0 0h19c28 0 28 52 0 52H0v-5h5V5H0zm15 5v42h3c15 0 15-42 0-42z',
  R: 'M0 0h21c20 0 21 23 6 26 9 3 9 9 10 21h4v5H30c-7-3-1-23-12-23h-3v18h5v5H0v-5h5V5H0zm15 5v19h3c12 0 12-19 0-19z',
  V: 'M0 0h19v5h-4l8 33 8-33h-5V0h15v5h-4L25 52h-9L4 5H0z',
};

/** Shapes about 100 high, about their centres. */
const SUITS: Record<Suit, string> = {
  C: 'M-3 13a24 24 0 1 1-13-21 24 24 0 1 1 32 0A24 24 0 1 1 3 13q1 27 16 37h-38q15-10 16-37',
  D: 'M0-53Q17-24 41 0 17 24 0 53-17 24-41 0-17-24 0-53',
  H: 'M0 50C-12 24-47 4-47-22c0-31 41-35 47-4 6-31 47-27 47 4C47 4 12 24 0 50',
  S: 'M0-52C12-28 45-12 45 12c0 24-32 29-42 7q2 22 16 31h-38q14-9 16-31c-10 22-42 17-42-7 0-24 33-40 45-64',
};

export const rankWidth = (letter: string): number => (letter === 'T' ? 24.5 : letter === 'Q' ? 18 : 16);

/**
 * At a scale of 1, the ink reaches 2 beyond a box that is `rankWidth` wide and 22 high.
 * `weight` is then the width of a stem, which is at least 5.
 */
export function rankGlyph(letter: string, x: number, y: number, scale: number, weight = 5): string {
  return `<path d="${LETTERS[letter]}" transform="translate(${x - 2 * scale} ${y - 2 * scale}) scale(${scale / 2})" fill="currentColor" stroke="currentColor" stroke-width="${Math.max(0, weight - 5) * 2}" stroke-linejoin="round"/>`;
}

/** A negative size draws the suit upside down. */
export function suitGlyph(suit: Suit, x: number, y: number, size: number): string {
  return `<path d="${SUITS[suit]}" transform="translate(${x} ${y}) scale(${size / 100})" fill="currentColor"/>`;
}
