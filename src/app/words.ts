// How the game's things are put into words, for the eye and the ear.
import type { Day } from '../daily/dates.ts';
import { destination, goesHome, type Move, movedCard } from '../engine/actions.ts';
import { cardName, SUIT_NAMES, SUITS } from '../engine/cards.ts';
import {
  cardsIn,
  isFoundation,
  isTableau,
  pileHolding,
  type PileId,
  type Position,
  slotOf,
} from '../engine/position.ts';
import { counted } from '../engine/text.ts';
import type { LiveGame, Origin } from '../storage/stored-game.ts';

export function pileName(id: PileId): string {
  if (isTableau(id)) return `pile ${slotOf(id) + 1}`;
  return isFoundation(id) ? `${SUIT_NAMES[SUITS[slotOf(id)]]} foundation` : id;
}

/** “7 of hearts and 2 more to pile 3”, from the position before the move. */
export function moveName(position: Position, move: Move): string {
  if (move === 'd') return position.stock.length > 0 ? 'turn the stock' : 'turn the waste over';
  const card = movedCard(move);
  const pile = cardsIn(position, pileHolding(position, card));
  const carried = pile.length - 1 - pile.indexOf(card);
  const what = carried > 0 ? `${cardName(card)} and ${counted(carried, 'more card')}` : cardName(card);
  return `${what} to ${goesHome(move) ? 'its foundation' : pileName(destination(move))}`;
}

export function dayName(
  day: Day,
  options: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
): string {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, options);
}

const KINDS: Partial<Record<Origin, string>> = {
  daily: 'Daily',
  'catch-up': 'Catch-up',
  practice: 'Practice',
};

/** What kind of game this is, and which deal. A `guarded` deal's number is kept back. */
export function dealName({ game, details }: LiveGame, guarded: boolean): { kind: string; deal: string } {
  const deal = details.date ? dayName(details.date) : guarded ? 'A daily deal' : `Deal ${game.deal}`;
  return { kind: KINDS[details.origin] ?? game.rules.shortName, deal };
}

export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
