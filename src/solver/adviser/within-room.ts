import { goesHome, isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import type { Advice } from '../../engine/advice.ts';
import { fewestToWin } from '../../engine/room.ts';
import type { Seen } from '../../engine/seen.ts';

/** A plan stops at an unseen card. What follows is taken to fit only in this many actions: several whole games. */
const AMPLE = 2000;
/** The most that is claimed for a win that is sure but for its length. */
const ALL_BUT_SURE = 0.99;

function cardsLeftAfter({ position }: Seen, moves: readonly Move[]): number {
  const home = new Set(position.foundations.flat());
  for (const move of moves.filter(isCardMove))
    if (goesHome(move)) home.add(movedCard(move));
    else home.delete(movedCard(move));
  return 52 - home.size;
}

/** The same advice, claiming no more than the record has room for. */
export function withinRoom(advice: Advice, seen: Seen): Advice {
  const planned = advice.line;
  const { rules, position, room } = seen;
  const left = cardsLeftAfter(seen, planned);
  const fits = Math.max(planned.length + left, fewestToWin(rules, position)) <= room;
  if (fits && (left === 0 || room - planned.length >= AMPLE)) return advice;
  const { reason, chance } = advice;
  return {
    ...advice,
    chance: fits ? Math.min(chance, ALL_BUT_SURE) : 0,
    reason: reason.code === 'play' && reason.outlook === 'sure' ? { ...reason, outlook: 'open' } : reason,
  };
}
