// The piles' names, and what a screen reader hears of each. `showing` lists cards with the top one last.
import { type Card, type Rank, SUITS } from '../engine/cards.ts';
import { isFoundation, isTableau, type Pile, type PileId, slotOf } from '../engine/position.ts';
import { cardName, rankName, SUIT_NAMES } from './cards.ts';
import { capitalised, plural } from './text.ts';

export function pileName(id: PileId): string {
  if (isTableau(id)) return `pile ${slotOf(id) + 1}`;
  return isFoundation(id) ? `${SUIT_NAMES[SUITS[slotOf(id)]]} foundation` : id;
}

const cardCount = (count: number): string => plural(count, '1 card', `${count} cards`);
const downwards = (showing: Pile, between: string): string => showing.map(cardName).reverse().join(between);

export function tableauLabel(id: PileId, showing: Pile): string {
  const name = capitalised(pileName(id));
  return showing.length === 0
    ? `${name}, empty`
    : `${name}, ${cardCount(showing.length)}: ${downwards(showing, ', on ')}`;
}

export function foundationLabel(id: PileId, base: Rank, count: number, top?: Card): string {
  const name = capitalised(pileName(id));
  return top
    ? `${name}, ${cardCount(count)}: ${cardName(top)}`
    : `${name}, empty, starts from the ${rankName(base)}`;
}

/** For the waste or the reserve. */
export function heapLabel(id: PileId, count: number, showing: Pile): string {
  const name = capitalised(pileName(id));
  return count === 0 ? `${name} empty` : `${name} ${cardCount(count)}: ${downwards(showing, ', over ')}`;
}

/** Empty where there is no limit. */
export function passesLabel(left: number, canTurn: boolean): string {
  if (left === Infinity) return '';
  if (!canTurn) return left === 0 ? 'no passes left' : '';
  return left === 0 ? 'last pass' : plural(left, '1 pass left', `${left} passes left`);
}

export function stockLabel(count: number, canTurn: boolean, passesLeft: number): string {
  const state =
    count > 0 ? `Stock ${cardCount(count)}` : canTurn ? 'Stock empty, turn the waste over' : 'Stock empty';
  return [state, passesLabel(passesLeft, canTurn)].filter(Boolean).join(', ');
}
