import { goesHome, isCardMove, movedCard } from '../../engine/actions.ts';
import type { PlayReason } from '../../engine/advice.ts';
import type { Decision } from '../../engine/decisions.ts';
import type { Principle } from '../../engine/principles.ts';
import type { Rules } from '../../engine/rules.ts';
import type { ExplainedMove } from '../adviser/explain.ts';

/**
 * The principle that a move broke, going by how the better line differs from it: a likely lesson, and not a proved
 * cause. Some mistakes break none.
 */
export function principleOf(
  rules: Rules,
  { move, before }: Decision,
  better: readonly ExplainedMove[],
): Principle | undefined {
  const plays = better.flatMap(({ move: next, reason }): PlayReason[] =>
    isCardMove(next) && reason.code === 'play' ? [reason] : [],
  );
  const card = isCardMove(move) ? movedCard(move) : undefined;
  const isFromWaste = card === before.waste.at(-1);
  const { code } = better[0].reason;
  if (code === 'look' || (code === 'draw' && rules.passes === Infinity && !isFromWaste)) return 'look';
  if (card && goesHome(move) && plays.some(({ onto }) => onto === card)) return 'keep';
  const first = plays.at(0)?.purpose;
  if (first?.code === 'reserve' && card !== before.reserve.at(-1)) return 'reserve';
  if (first?.code === 'refill' || first?.code === 'space') return 'space';
  const shiftsThrees = rules.turn === 3 && before.pass < rules.passes;
  const isPlayedLater = plays.some(({ play }) => movedCard(play) === card);
  if (shiftsThrees && (!card || (isFromWaste && (isPlayedLater || goesHome(move))))) return 'threes';
  if (card) return goesHome(move) ? 'keep' : 'patience';
  return plays.some(({ purpose }) => purpose.code === 'reserve') ? 'reserve' : undefined;
}
