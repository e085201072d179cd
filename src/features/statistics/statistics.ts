import { CASINO, takings } from '../../engine/casino.ts';
import type { Summary } from '../../storage/summaries.ts';

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestScore: number;
  totalScore: number;
  /** The quickest win without help; Infinity while there is none. */
  bestTime: number;
}

export const wasWon = ({ home }: Summary): boolean => home === 52;

/** Only a win without help can have the best time. */
export const isTimed = (game: Summary): boolean => wasWon(game) && !game.assisted;

/** What the Casino games among some counted ones have made, in dollars. */
export const purseOf = (summaries: readonly Summary[]): number =>
  summaries.reduce((purse, { rules, home }) => purse + (rules === CASINO ? takings(home) : 0), 0);

/** The figures for some counted games, in the order in which they ended. */
export function statisticsOf(summaries: readonly Summary[]): Statistics {
  const all: Statistics = {
    played: 0,
    won: 0,
    streak: 0,
    bestStreak: 0,
    bestScore: 0,
    totalScore: 0,
    bestTime: Infinity,
  };
  for (const summary of summaries) {
    const won = wasWon(summary);
    all.played++;
    if (won) all.won++;
    all.streak = won ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    all.bestScore = Math.max(all.bestScore, summary.score);
    all.totalScore += summary.score;
    if (isTimed(summary)) all.bestTime = Math.min(all.bestTime, summary.timePlayed);
  }
  return all;
}
