export const POINTS = { card: 5, win: 240, undo: 5 } as const;
export const MAX_SCORE = 52 * POINTS.card + POINTS.win;

export interface Score {
  readonly cards: number;
  readonly bonus: number;
  readonly penalty: number;
  readonly total: number;
}

export function scoreOf(home: number, undos: number): Score {
  const [cards, bonus, penalty] = [home * POINTS.card, home === 52 ? POINTS.win : 0, undos * POINTS.undo];
  return { cards, bonus, penalty, total: Math.max(0, cards + bonus - penalty) };
}
