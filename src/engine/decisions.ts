import { isAutomatic, isCardMove, type Move, movedCard } from './actions.ts';
import type { Card } from './cards.ts';
import { Game } from './game.ts';
import { applyMove, movesOf } from './moves.ts';
import type { GameRecord } from './notation.ts';
import { type Position, positionKey } from './position.ts';
import type { Rules } from './rules.ts';
import { masked, type SeenPosition, showing } from './seen.ts';

/** One step of a game, as the player could judge it then. */
export interface Decision {
  /** How many actions of the record came before it, those undone too. */
  readonly at: number;
  /** The player's own move, without the automatic ones that joined it. */
  readonly move: Move;
  readonly before: SeenPosition;
  /** The position that the move makes, with any card that it turns up still unseen. */
  readonly after: SeenPosition;
  /** The cards that the step showed for the first time. */
  readonly shown: readonly Card[];
}

/** The position that a move makes, before any new card shows. An unseen card does not yet drop into its space. */
function foreseen(rules: Rules, position: Position, move: Move, seen: ReadonlySet<Card>): SeenPosition {
  const after = applyMove(rules, position, move);
  const filler = position.reserve.at(after.reserve.length);
  if (!filler || seen.has(filler)) return masked(after, seen);
  const tableau = after.tableau.map((pile) => pile.filter((card) => card !== filler));
  return masked({ ...after, reserve: position.reserve, tableau }, seen);
}

/** A decision for each step that was not undone, and the position that they lead to. */
export function decisionsIn(record: GameRecord): { decisions: Decision[]; last: SeenPosition } {
  const game = Game.replay({ ...record, actions: [] });
  const { rules } = game;
  const seen = new Set(showing(rules, game.position));
  const decisions: (Decision & { shown: Card[] })[] = [];
  record.actions.forEach((action, at) => {
    const { position } = game;
    game.play(action);
    if (action === 'u') decisions.pop();
    if (action === 'u' || action === 'e') return;
    if (!isAutomatic(action) || decisions.length === 0) {
      const [before, after] = [masked(position, seen), foreseen(rules, position, action, seen)];
      decisions.push({ at, move: action, before, after, shown: [] });
    }
    for (const card of showing(rules, game.position)) {
      if (!seen.has(card)) decisions[decisions.length - 1].shown.push(card);
      seen.add(card);
    }
  });
  return { decisions, last: masked(game.position, seen) };
}

/** Whether a card has moved that can move straight back. That loses nothing, whatever an estimate makes of it. */
export function isReversible(rules: Rules, { move, before, after }: Decision): boolean {
  if (!isCardMove(move)) return false;
  // The engine moves unseen cards without looking at them.
  const [from, to] = [before, after] as Position[];
  return movesOf(rules, to, movedCard(move)).some(
    (back) => positionKey(applyMove(rules, to, back), rules.passes) === positionKey(from, rules.passes),
  );
}
