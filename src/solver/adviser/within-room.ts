import { goesHome, isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import type { Advice } from '../../engine/advice.ts';
import { fewestToWin } from '../../engine/room.ts';
import type { Seen } from '../../engine/seen.ts';
import { ALL_BUT_SURE } from './courses.ts';

/** A plan stops short of the win. With what follows, it is taken to fit only in this many actions: several whole games. */
export const AMPLE = 2000;

function cardsLeftAfter({ position }: Seen, moves: readonly Move[]): number {
  const home = new Set(position.foundations.flat());
  for (const move of moves.filter(isCardMove))
    if (goesHome(move)) home.add(movedCard(move));
    else home.delete(movedCard(move));
  return 52 - home.size;
}

/** The same advice, claiming no more than the record has room for. `planned` is all that it is known to go on to. */
export function withinRoom(advice: Advice, seen: Seen, planned = advice.line): Advice {
  const { rules, position, room } = seen;
  const left = cardsLeftAfter(seen, planned);
  const fits = Math.max(planned.length + left, fewestToWin(rules, position)) <= room;
  if (fits && (left === 0 || room >= AMPLE)) return advice;
  const { reason, chance } = advice;
  return {
    ...advice,
    chance: fits ? Math.min(chance, ALL_BUT_SURE) : 0,
    reason: reason.code === 'play' && reason.outlook === 'sure' ? { ...reason, outlook: 'open' } : reason,
  };
}
