// Tries lines against whole deals that agree with what has been seen, and has the solver say which still win.
import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { SeenPile, SeenPosition } from '../../engine/seen.ts';
import { unpaired } from '../board/move.ts';
import { seededRandom, shuffled } from '../random.ts';
import { LossProver } from '../search/loss-prover.ts';
import { SearchBoard } from '../search/search-board.ts';
import { SeenBoard } from './seen-board.ts';

/** A deal that takes longer than this counts as lost. */
const MOST_POSITIONS = 2000;

/**
 * With one seat for each card, few piles and no way to move one that is covered, a deal is solved in a moment, and
 * knowing its cards is little help. Elsewhere this is too slow, and overrates lines that need foresight.
 */
export const suitsHindsight = ({ build, runs, layout }: Rules): boolean =>
  build === 'suit' && runs === 'top' && layout.piles <= 4;

function filledIn(position: SeenPosition, unseen: Card[]): Position {
  const fill = (pile: SeenPile): Card[] => pile.map((card) => card ?? (unseen.pop() as Card));
  return {
    ...position,
    reserve: fill(position.reserve),
    waste: fill(position.waste),
    stock: fill(position.stock),
  };
}

/** For each line of steps, in how many of the same sampled deals it leaves a win. */
export function* winsInHindsight(
  rules: Rules,
  position: SeenPosition,
  lines: readonly (readonly number[])[],
  samples: number,
): Generator<void, number[]> {
  const seen = new SeenBoard(rules, position);
  const unseen = seen.unseenCards().map((card) => seen.nameOf(card));
  const random = seededRandom(seen.key);
  const wins = lines.map(() => 0);
  for (let sample = 0; sample < samples; sample++) {
    const board = new SearchBoard(rules, filledIn(position, shuffled(unseen, random)));
    const start = board.snapshot();
    const winsAfter = (steps: readonly number[]): boolean => {
      board.load(start);
      for (const move of steps.flatMap(unpaired)) board.play(move);
      return new LossProver([board]).run(MOST_POSITIONS) === 'won';
    };
    // Most deals are lost whatever is played, and one search shows that for all the lines.
    if (winsAfter([])) lines.forEach((steps, index) => (wins[index] += Number(winsAfter(steps))));
    yield;
  }
  return wins;
}
