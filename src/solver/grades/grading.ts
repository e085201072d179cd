import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Random } from '../random.ts';
import { Panel } from './panel.ts';
import { Planner } from './planning/planner.ts';

/** Players at one deal. Each try is made by a new one. */
export interface Players {
  wins(random: Random): boolean;
}

/** Who grades the deals of a rule set, and by what standard. */
export interface Grading {
  readonly Players: new (rules: Rules, start: Position) => Players;
  /** The share of their tries that they must win. */
  readonly leastShare: { readonly gentle: number; readonly moderate: number };
  /** A few lucky tries prove little, so a share is not granted on fewer than the least. */
  readonly tries: { readonly least: number; readonly most: number; readonly aSlice: number };
}

const BY_ORDINARY_PLAYERS: Grading = {
  Players: Panel,
  leastShare: { gentle: 0.6, moderate: 0.15 },
  tries: { least: 50, most: 2000, aSlice: 50 },
};

const BY_PLANNERS: Grading = {
  Players: Planner,
  // Two thirds of them look three or four moves ahead. A gentle deal must be kind to the rest as well.
  leastShare: { gentle: 0.8, moderate: 0.15 },
  // A planner's game takes as long as dozens of the others'.
  tries: { least: 12, most: 300, aSlice: 1 },
};

export const gradingOf = (rules: Rules): Grading =>
  rules.reserve === 'open' ? BY_PLANNERS : BY_ORDINARY_PLAYERS;
