// A mistake as a puzzle: where it starts, what it asks, and what solves it.
import { type CardMove, goesHome, isCardMove, movedCard } from '../../engine/actions.ts';
import { isTellingFall, type Mistake, type Weight } from '../../engine/appraisal.ts';
import { decisionsIn, isReversible } from '../../engine/decisions.ts';
import { Game } from '../../engine/game.ts';
import { formatRecord, type GameRecord, parseRecord } from '../../engine/notation.ts';
import type { RulesId } from '../../engine/rules.ts';
import { chanceFigure, fallFigures, isOffScale } from '../../words/chances.ts';
import { t } from '../../words/language.ts';
import { moveByCards } from '../../words/moves.ts';
import type { Puzzle } from './repository.ts';

export type Ruling =
  /** An undo would not take back a card that has shown, and with it the same puzzle. */
  | { readonly kind: 'failed'; readonly word: () => string; readonly hasShownCard: boolean }
  | { readonly kind: 'solved'; readonly word: () => string };

export function puzzleOf(record: GameRecord, { step, at, from, reason, key }: Mistake): Puzzle {
  const { move } = key ?? reason;
  return {
    record: formatRecord(record),
    step,
    at,
    from,
    answer: { card: movedCard(move), isHome: goesHome(move) },
  };
}

export const reviewedIn = ({ record }: Puzzle): Game => Game.replay(parseRecord(record));

/** The record is kept as far as the mistake with its undos, so that the same cards have been seen. */
export function startOf({ record, at }: Puzzle): Game {
  const { actions, ...deal } = parseRecord(record);
  return Game.replay({ ...deal, actions: actions.slice(0, at) });
}

export function taskOf(puzzle: Puzzle): string {
  const { before, moves } = reviewedIn(puzzle).steps[puzzle.step];
  return moves[0] === 'd'
    ? t`Find something better than turning the stock.`
    : t`Find something better than the ${moveByCards(before, moves[0])}.`;
}

/** It takes a card move: the better line's key move, or any other way of getting a card out of the reserve. */
function hasAnswered({ answer, step }: Puzzle, { steps, position }: Game): boolean {
  const moves = steps.slice(step).flatMap((played) => played.moves.filter(isCardMove));
  const isAnswer = (move: CardMove): boolean =>
    movedCard(move) === answer.card && goesHome(move) === answer.isHome;
  return (
    moves.some(isAnswer) || (moves.length > 0 && position.reserve.length < steps[step].before.reserve.length)
  );
}

function failedText(rules: RulesId, from: number, to: number): string {
  if (to === 0) return t`After that, the game cannot be won.`;
  const [before, after] = fallFigures(rules, from, to) ?? [];
  return before && after
    ? t`That lets the chance fall from ${before} to ${after}.`
    : t`That lets the chance of a win fall.`;
}

function solvedText(rules: RulesId, chance = 0): string {
  if (chance === 1) return t`Solved: that keeps the win.`;
  const figure = chance > 0 && chanceFigure(rules, chance);
  if (!figure) return t`Solved.`;
  return isOffScale(chance)
    ? t`Solved: that keeps a chance of ${figure}.`
    : t`Solved: that keeps a chance of about ${figure}.`;
}

/** How a try stands, given the weight of its last step. Undefined while it is neither solved nor failed. */
export function rulingOn(puzzle: Puzzle, game: Game, weight: Weight): Ruling | undefined {
  const { chance, isAdvised } = weight;
  const { id } = game.rules;
  const tried = decisionsIn(game.record).decisions.slice(puzzle.step);
  const hasShownCard = tried.some(({ shown }) => shown.length > 0);
  // What a card that has shown did to the chance was luck, and is not held against the next move.
  const from = tried.slice(0, -1).some(({ shown }) => shown.length > 0) ? weight.from : puzzle.from;
  const isHarmless = isAdvised || tried.slice(-1).some((last) => isReversible(game.rules, last));
  if (!isHarmless && chance !== undefined && isTellingFall(from, chance))
    return { kind: 'failed', word: () => failedText(id, from, chance), hasShownCard };
  if (!hasAnswered(puzzle, game)) return undefined;
  return {
    kind: 'solved',
    word: () => solvedText(id, chance && isAdvised ? Math.max(from, chance) : chance),
  };
}
