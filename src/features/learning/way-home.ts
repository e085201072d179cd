import { type CardMove, destination, type Move, movedCard } from '../../engine/actions.ts';
import { applyMove, refuseMove } from '../../engine/moves.ts';
import { isFoundation, isWon, pileHolding, type Position } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';

const rules = RULES.medium;

/** Plays a plan's cards in order, turning the stock to each that lies there. Gives the moves if they win. */
function follow(start: Position, plan: readonly CardMove[]): Move[] | undefined {
  const line: Move[] = [];
  let position = start;
  const play = (move: Move): void => {
    line.push(move);
    position = applyMove(rules, position, move);
  };
  for (const move of plan) {
    const from = pileHolding(position, movedCard(move));
    if (isFoundation(from) || from === destination(move)) continue;
    const lastPass = position.pass + 1;
    while (refuseMove(rules, position, move)) {
      if ((from !== 'stock' && from !== 'waste') || position.pass > lastPass) return undefined;
      play('d');
    }
    play(move);
  }
  return isWon(position) ? line : undefined;
}

/**
 * A win by what is left of a plan, for a player who has kept to it or strayed harmlessly. It takes the shortest
 * ending that still wins, so following it never goes round in a circle.
 */
export function wayHome(position: Position, plan: readonly CardMove[]): Move[] | undefined {
  for (let start = plan.length - 1; start >= 0; start--) {
    const line = follow(position, plan.slice(start));
    if (line) return line;
  }
  return undefined;
}
