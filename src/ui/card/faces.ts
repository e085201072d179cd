// The cards' art, as SVG text: a face is parsed in one go, which is quicker than a template for each part of it.
import { type Card, type Rank, rankOf, suitOf } from '../../engine/cards.ts';
import { letterOf } from '../../words/cards.ts';
import { rankGlyph, rankWidth, suitGlyph } from './glyphs.ts';
import { picture } from './pictures.ts';

/** `bold` suits small cards, `classic` large ones, and `print` those who want the largest index. */
export type Deck = 'bold' | 'classic' | 'print';

/** How far down a card its index reaches, with a margin, as a share of the card's width. */
export const INDEX_DEPTH: Record<Deck, number> = { bold: 0.345, classic: 0.25, print: 0.4 };

/** The rank, the suit at the top right, the suit under the rank, and all that a covered card hides. */
type Parts = Record<'rank' | 'suit' | 'side' | 'body', string>;

const isCourt = (rank: Rank): boolean => 'JQK'.includes(rank);

/** For each rank, the rows of its pairs of pips and of its centre pips, from -1 at the top to 1 at the bottom. */
const PIPS: Partial<Record<Rank, [pairs: number[], centre: number[]]>> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -0.33, 0.33, 1], [0]],
  T: [
    [-1, -0.33, 0.33, 1],
    [-0.67, 0.67],
  ],
};

/** A court's frame, which steps round the indices. */
const CARTOUCHE = 'M24 6h52v11q0 6 6 6h12v77H82q-6 0-6 6v28H24v-11q0-6-6-6H6V40h12q6 0 6-6z';
const PANEL = 'M5 37h90v98H5z';

/** The suit stands in for the figure until that comes and hides it. */
const framed = (outline: string, standIn: string, figure: string): string =>
  `<path class="ground" d="${outline}"/>${standIn}${figure}<path class="frame" d="${outline}"/>`;

function classicMiddle(card: Card): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (isCourt(rank)) return framed(CARTOUCHE, suitGlyph(suit, 50, 70, 36), picture(card, 6, 6, 88, 128));
  if (rank === 'A') return suitGlyph(suit, 50, 70, suit === 'S' ? 64 : 40) + picture(card, 0, 0, 100, 140);
  const [pairs, centre] = PIPS[rank] ?? [[], []];
  const size = pairs.length > 3 ? 17 : 19;
  const pip = (x: number, row: number): string => suitGlyph(suit, x, 70 + 42 * row, row > 0 ? -size : size);
  return [...pairs.map((row) => pip(32.5, row) + pip(67.5, row)), ...centre.map((row) => pip(50, row))].join(
    '',
  );
}

function classicParts(card: Card, letter: string): Parts {
  const rank = rankGlyph(letter, 12.5 - 0.32 * rankWidth(letter), 7.3, 0.64);
  const suit = suitGlyph(suitOf(card), 87.5, 13, 12);
  const side = suitGlyph(suitOf(card), 12, 30, 10);
  const foot = `<g transform="rotate(180 50 70)">${rank}${side}${isCourt(rankOf(card)) ? suit : ''}</g>`;
  const corner = isCourt(rankOf(card)) ? suit : `<g class="spare">${suit}</g>`;
  return { rank, suit: corner, side, body: classicMiddle(card) + foot };
}

function boldMiddle(card: Card): string {
  const suit = suitOf(card);
  if (!isCourt(rankOf(card))) return suitGlyph(suit, 50, 88, 62);
  const halfLength = `<clipPath id="panel"><path d="${PANEL}"/></clipPath><g clip-path="url(#panel)">${picture(card, -26.5, 37, 153, 222.5)}</g>`;
  return framed(PANEL, suitGlyph(suit, 50, 86, 28), halfLength);
}

function boldParts(card: Card, letter: string): Parts {
  return {
    rank: rankGlyph(letter, 8, 7.5, 1, 5.6),
    suit: suitGlyph(suitOf(card), 80, 18.5, 25),
    side: suitGlyph(suitOf(card), 18, 52, 26),
    body: boldMiddle(card),
  };
}

function printParts(card: Card, letter: string): Parts {
  return {
    rank: rankGlyph(letter, 7.5, 7.5, 1.2, 5.8),
    suit: suitGlyph(suitOf(card), 80, 20, 30),
    side: suitGlyph(suitOf(card), 20, 58, 28),
    body: rankGlyph(letter, 50 - 1.4 * rankWidth(letter), 58, 2.8),
  };
}

const PARTS = { bold: boldParts, classic: classicParts, print: printParts };

/** A face 100 wide and 140 high, in groups that styles show, hide and scale. */
export function face(card: Card, deck: Deck, letters?: string): string {
  return Object.entries(PARTS[deck](card, letterOf(rankOf(card), letters)))
    .map(([part, art]) => `<g class="${part} ${deck}">${art}</g>`)
    .join('');
}

/** Engine-turned lace, over a ground of the current colour. */
export const BACK = `<rect x="5" y="5" width="90" height="130" rx="4" fill="currentColor"/>${picture('back', 0, 0, 100, 140)}`;
