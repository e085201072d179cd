// The piles' names, and what a screen reader hears of each. `showing` lists cards with the top one last.
import { type Card, type Rank, SUITS } from '../engine/cards.ts';
import { isFoundation, isTableau, type Pile, type PileId, slotOf } from '../engine/position.ts';
import { cardName, rankName, suitName } from './cards.ts';
import { type Noun, noun, plural, t } from './language.ts';
import { capitalised, listed } from './prose.ts';

export function pileName(id: PileId): Noun {
  const number = slotOf(id) + 1;
  if (isTableau(id)) return noun`pile ${number}`;
  if (isFoundation(id)) return noun`${suitName(SUITS[slotOf(id)])} foundation`;
  return id === 'stock' ? noun`stock` : id === 'waste' ? noun`waste` : noun`reserve`;
}

const cardCount = (count: number): string => plural(count, '1 card', t`${count} cards`);
const titleOf = (id: PileId): string => capitalised(pileName(id));

export function tableauLabel(id: PileId, showing: Pile, isFull: boolean): string {
  const pile = titleOf(id);
  if (showing.length === 0) return t`${pile}, empty`;
  const cards = showing
    .map(cardName)
    .map(String)
    .reduceRight((upper, lower) => t`${upper}, on ${lower}`);
  return isFull
    ? t`${pile}, full, ${cardCount(showing.length)}: ${cards}`
    : t`${pile}, ${cardCount(showing.length)}: ${cards}`;
}

export function foundationLabel(id: PileId, base: Rank, count: number, top?: Card): string {
  const [pile, cards] = [titleOf(id), top && cardName(top)];
  return cards
    ? t`${pile}, ${cardCount(count)}: ${cards}`
    : t`${pile}, empty, starts from the ${rankName(base)}`;
}

/** For the waste or the reserve. */
export function heapLabel(id: PileId, count: number, showing: Pile): string {
  const pile = titleOf(id);
  if (count === 0) return t`${pile} empty`;
  if (showing.length === 0) return t`${pile} ${cardCount(count)}, face down`;
  const cards = showing
    .map(cardName)
    .map(String)
    .reduceRight((upper, lower) => t`${upper}, over ${lower}`);
  return t`${pile} ${cardCount(count)}: ${cards}`;
}

/** Empty where there is no limit. */
export function passesLabel(left: number, canTurn: boolean): string {
  if (left === Infinity) return '';
  if (!canTurn) return left === 0 ? t`no passes left` : '';
  return left === 0 ? t`last pass` : plural(left, '1 pass left', t`${left} passes left`);
}

export const turnLabel = (turn: number): string => t`${turn} at a time`;

export function stockLabel(count: number, canTurn: boolean, passesLeft: number, turn?: number): string {
  const first =
    count > 0 ? t`Stock ${cardCount(count)}` : canTurn ? t`Stock empty, turn the waste over` : t`Stock empty`;
  return listed([first, !!turn && count > 0 && turnLabel(turn), passesLabel(passesLeft, canTurn)]);
}
