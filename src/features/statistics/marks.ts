import { isOffered } from '../../engine/mixes.ts';
import { gradeOf, isCounted } from '../../storage/stored-game.ts';
import type { Summary } from '../../storage/summaries.ts';
import { t } from '../../words/language.ts';
import { tAs } from '../../words/prose.ts';
import { gradeName, shortName } from '../../words/rule-names.ts';
import { isTimed, wasWon } from './statistics.ts';

/** The largest way in which a win is the first. One with help, as the guided game is, leaves a first to be had without. */
export function firstWinMark(
  game: Summary,
  others: readonly Summary[],
  hasWonGuided = false,
): string | undefined {
  if (!wasWon(game)) return undefined;
  const wins = others.filter((other) => wasWon(other) && other.endedAt <= game.endedAt);
  const grade = gradeOf(game.origin);
  if (wins.length === 0 && !hasWonGuided && game.origin !== 'practice') return t`First win`;
  if (!isCounted(game)) return undefined;
  if (!game.assisted && wins.every(({ assisted }) => assisted)) return t`First win on your own`;
  if (wins.length === 0) return t`First win that counts`;
  if (wins.every(({ rules }) => rules !== game.rules))
    return isOffered(game.rules) ? t`First ${shortName(game.rules)} win` : t`First win under these rules`;
  if (grade && wins.every(({ origin }) => origin !== grade))
    return tAs('a grade of deal')`First ${gradeName(grade)} win`;
  return undefined;
}

/** A best must be played without help, and beat every other game of its rule set, of which there must be one. */
export function bestMark(game: Summary, others: readonly Summary[]): string | undefined {
  if (game.assisted) return undefined;
  const rivals = others.filter(({ rules }) => rules === game.rules);
  const wins = rivals.filter(isTimed);
  const isHighest = rivals.length > 0 && rivals.every(({ score }) => score < game.score);
  const isQuickest =
    wasWon(game) && wins.length > 0 && wins.every(({ timePlayed }) => timePlayed > game.timePlayed);
  if (isHighest) return isQuickest ? t`Best score and time` : t`Best score`;
  return isQuickest ? t`Best time` : undefined;
}
