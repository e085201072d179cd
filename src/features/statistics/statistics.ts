import type { Summary } from '../../storage/summaries.ts';

/** Canfield's prices, in play money. */
export const PURSE = { pack: 50, card: 5 } as const;

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestScore: number;
  totalScore: number;
  /** The quickest win without help; Infinity while there is none. */
  bestTime: number;
  purse: number;
}

export const wasWon = ({ home }: Summary): boolean => home === 52;

/** Only a win without help can have the best time. */
export const isTimed = (game: Summary): boolean => wasWon(game) && !game.assisted;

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
    purse: 0,
  };
  for (const summary of summaries) {
    const won = wasWon(summary);
    all.played++;
    if (won) all.won++;
    all.streak = won ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    all.bestScore = Math.max(all.bestScore, summary.score);
    all.totalScore += summary.score;
    all.purse += PURSE.card * summary.home - PURSE.pack;
    if (isTimed(summary)) all.bestTime = Math.min(all.bestTime, summary.timePlayed);
  }
  return all;
}
