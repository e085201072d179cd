import { isCardMove, movedCard } from '../engine/actions.ts';
import type { Card } from '../engine/cards.ts';
import type { Game } from '../engine/game.ts';
import { isFoundation, pileHolding } from '../engine/position.ts';
import { safeMove } from '../engine/shortcuts.ts';
import type { Needs } from './play.ts';

/** A card taken from a foundation is not sent back automatically for this many steps. */
const STEPS_KEPT_OUT = 12;

function takenFromHome({ steps }: Game): Card[] {
  return steps
    .slice(-STEPS_KEPT_OUT)
    .flatMap(({ before, moves: [move] }) =>
      isCardMove(move) && isFoundation(pileHolding(before, movedCard(move))) ? [movedCard(move)] : [],
    );
}

/** Has the safe cards follow each of the player's moves home, if they have asked for that. */
export function sendSafeCardsHome({ table, preferences }: Needs<'table' | 'preferences'>): void {
  table.followUp = (game): ReturnType<typeof safeMove> =>
    preferences.settings.autoHome ? safeMove(game.rules, game.position, takenFromHome(game)) : undefined;
}
