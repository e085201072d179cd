// Whether freeing the card is worth it: the game must be alive after it, and not only the task done.
import type { Move } from '../../src/engine/actions.ts';
import { Game } from '../../src/engine/game.ts';
import { laidOpen, seenIn } from '../../src/engine/seen.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { waysToDo } from '../../src/solver/course/way.ts';
import { weighLastStep } from '../../src/solver/review/appraise.ts';
import { Estimates } from '../../src/solver/review/estimates.ts';
import { finish } from '../../src/solver/slices.ts';
import type { Trap } from './traps.ts';

/** The trap leaves no chance, so this is the gap between the two. It is clear of 30 points by the adviser's own error. */
const LEAST_CHANCE = 0.4;
const OTHER_WAYS = { most: 4, boards: 3000 };

const adviser = new Adviser();

const after = ({ record }: Game, line: readonly Move[]): Game =>
  Game.replay({ ...record, actions: [...record.actions, ...line] });

/** Both before the next reserve card is known and after. With nothing hidden, the chance is 1 only by a proof. */
function keepsChance(game: Game): boolean {
  const seen = seenIn(game);
  const least = laidOpen(seen.position) ? 1 : LEAST_CHANCE;
  return (
    adviser.advise(seen).chance >= least &&
    (finish(weighLastStep(game.record, adviser)).chance ?? 0) >= LEAST_CHANCE
  );
}

/** The next easiest ways must be good too, or the player would have to see further than the task. */
export function isWorthSolving({ game, task, way, tempting }: Trap): boolean {
  const glance = new Estimates(game.rules, adviser.courses.verdicts).of(way.position).chance;
  if (glance < LEAST_CHANCE || !keepsChance(after(game, way.moves))) return false;
  if (adviser.advise(seenIn(after(game, [tempting.move]))).chance > 0) return false;
  const tried = new Set([way.moves.join()]);
  for (const { moves } of waysToDo(task, OTHER_WAYS.boards)) {
    if (!tried.has(moves.join()) && !keepsChance(after(game, moves))) return false;
    if (tried.add(moves.join()).size > OTHER_WAYS.most) break;
  }
  return true;
}
