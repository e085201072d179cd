import type { Action } from './actions.ts';
import type { Rank } from './cards.ts';
import type { Game, Status } from './game.ts';
import type { Pile } from './position.ts';

export interface Report {
  status: Status;
  score: number;
  base: Rank;
  pass: number;
  reserve: string;
  stock: string;
  waste: string;
  tableau: string[];
  foundations: string[];
  legal: Action[];
}

const listed = (pile: Pile): string => pile.join(' ');

export function reportOf(game: Game): Report {
  const { base, pass, reserve, stock, waste, tableau, foundations } = game.position;
  return {
    status: game.status,
    score: game.score.total,
    base,
    pass,
    reserve: listed(reserve),
    stock: listed(stock),
    waste: listed(waste),
    tableau: tableau.map(listed),
    foundations: foundations.map(listed),
    legal: game.legalActions,
  };
}
