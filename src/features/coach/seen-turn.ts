// One turn of the stock, drawn as a small fan of indices. A whole card at this size could not be read.
import { css, html, type TemplateResult } from 'lit';
import { rankOf, suitOf } from '../../engine/cards.ts';
import { rankGlyph, suitGlyph } from '../../ui/card/glyphs.ts';
import { cardName, letterOf } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import type { Remembered, Turn } from './stock-memory.ts';

/** In the units of a drawing 50 wide: the strip of a covered card, and the height of the top one. */
const HEIGHT = { strip: 32, top: 46 };

export const turnStyles = css`
  .turn {
    display: block;
    width: 100%;
    overflow: visible;
    forced-color-adjust: none;
  }
  .turn rect {
    fill: var(--paper);
    stroke: #0008;
    stroke-width: 1.5;
  }
  .turn g:not(:last-child) rect {
    fill: color-mix(in srgb, var(--paper) 90%, #6b5a3a);
  }
  .turn g.hidden rect {
    fill: var(--back);
    stroke: var(--paper);
  }
  .turn .fits {
    fill: none;
    stroke: #a86b00;
    stroke-width: 1.5;
    stroke-dasharray: 3 2;
    vector-effect: non-scaling-stroke;
  }
  .turn .fits.up {
    stroke: #ffbe14;
    stroke-width: 3;
    stroke-dasharray: none;
  }
  .C {
    color: var(--clubs);
  }
  .D {
    color: var(--diamonds);
  }
  .H {
    color: var(--hearts);
  }
  .S {
    color: var(--spades);
  }
`;

const isUp = ({ cards, away, isNew }: Turn, index: number): boolean =>
  (away ?? isNew) !== undefined && index === cards.length - 1;

function spoken({ card, fits }: Remembered, isOnTop: boolean): string {
  if (!card) return t`not seen`;
  if (!fits) return String(cardName(card));
  return isOnTop ? t`${cardName(card)}, which can play` : t`${cardName(card)}, which fits but is covered`;
}

export const turnLabel = (turn: Turn): string =>
  turn.cards
    .map((card, index) => spoken(card, isUp(turn, index)))
    .reduceRight((upper, lower) => t`${upper}; over ${lower}`);

export function renderTurn(turn: Turn, letters?: string): TemplateResult {
  const drawn = turn.cards.map(({ card, fits }, index) => {
    const height = index === turn.cards.length - 1 ? HEIGHT.top : HEIGHT.strip;
    const middle = height / 2;
    const paper = `<rect width="50" height="${HEIGHT.top}" rx="6"/>`;
    const mark = `<path class="fits ${isUp(turn, index) ? 'up' : ''}" d="M1.5 2h47v${height - 4}h-47z" stroke-linejoin="round"/>`;
    const ink =
      card &&
      rankGlyph(letterOf(rankOf(card), letters), 5, middle - 10, 0.9, 4) +
        suitGlyph(suitOf(card), 38.5, middle, 18);
    return `<g class="${card ? suitOf(card) : 'hidden'}" transform="translate(0 ${index * HEIGHT.strip})">${paper}${fits ? mark : ''}${ink ?? ''}</g>`;
  });
  const height = HEIGHT.top + (drawn.length - 1) * HEIGHT.strip;
  return html`<svg
    class="turn"
    viewBox="0 0 50 ${height}"
    aria-hidden="true"
    .innerHTML=${drawn.join('')}
  ></svg>`;
}
