// The guided games, and where a game stands in the opening of one.
import type { Move } from '../../engine/actions.ts';
import { dealPosition } from '../../engine/deal.ts';
import type { Game } from '../../engine/game.ts';
import { applyMove } from '../../engine/moves.ts';
import { positionKey } from '../../engine/position.ts';
import GAMES from './guided-games.json' with { type: 'json' };
import type { Lesson } from './lessons.ts';

export type GuidedRules = keyof typeof GAMES;

export interface GuidedStep {
  readonly move: Move;
  readonly lesson?: Lesson;
}

export const GUIDED_GAMES = GAMES as Record<GuidedRules, { deal: number; steps: readonly GuidedStep[] }>;

export type Place =
  | { readonly kind: 'opening'; readonly next: GuidedStep }
  /** The game's first `kept` steps are of the opening, and the rest are not. */
  | { readonly kind: 'astray'; readonly kept: number }
  | { readonly kind: 'handover' | 'beyond' };

/** None for the deal that an earlier release guided. */
export const openingOf = ({ rules, deal }: Game): readonly GuidedStep[] | undefined =>
  Object.entries(GUIDED_GAMES).find(([id, game]) => id === rules.id && game.deal === deal)?.[1].steps;

/** It follows from the positions alone, so an undo takes a lesson back, and a reload loses none. */
export function placeOf(game: Game): Place {
  const [{ rules, deal, positions }, opening] = [game, openingOf(game)];
  if (!opening) return { kind: 'beyond' };
  const way = [dealPosition(rules, deal)];
  for (const { move } of opening) way.push(applyMove(rules, way[way.length - 1], move));
  const keys = way.map((position) => positionKey(position, rules.passes));
  const places = positions.map((position) => keys.indexOf(positionKey(position, rules.passes)));
  const [last, end] = [places.length - 1, places.indexOf(opening.length)];
  if (end >= 0) return { kind: end === last ? 'handover' : 'beyond' };
  const kept = places.findLastIndex((place) => place >= 0);
  return kept === last ? { kind: 'opening', next: opening[places[last]] } : { kind: 'astray', kept };
}

/** The lessons of the opening's moves, as far as a game has followed them. */
export function taughtIn(game: Game): Lesson[] {
  const [opening = [], place] = [openingOf(game), placeOf(game)];
  if (place.kind === 'astray') return [];
  const played = place.kind === 'opening' ? opening.slice(0, opening.indexOf(place.next)) : opening;
  return played.flatMap(({ lesson }) => lesson ?? []);
}
