import type { Rules, RulesId } from '../../../engine/rules.ts';
import { nearestIn } from '../../nearest-rules.ts';
import calibrations from './calibrations.json' with { type: 'json' };
import { Network, scoreOf, worthOf } from './network.ts';
import networks from './networks.json' with { type: 'json' };
import { storedFor } from './stored.ts';

/** A straight line in log-odds, from what a position seems worth to how often it is really won. */
export type Calibration = readonly [slope: number, offset: number];
export const UNCALIBRATED: Calibration = [1, 0];

/** What was learnt from games of one rule set. */
export interface Model {
  readonly network: Network;
  readonly calibration: Calibration;
}

/** The chance of a win that a worth stands for. It is no proof, so it is never 0 or 1. */
export function chanceOf(worth: number, [slope, offset]: Calibration): number {
  const chance = worthOf(slope * scoreOf(worth) + offset);
  return Math.min(999, Math.max(1, Math.round(1000 * chance))) / 1000;
}

type Trained = keyof typeof networks;

const networkOf = new Map<Trained, Network>();
const fitted: Partial<Record<RulesId, { values: number[] }>> = calibrations;

/** A mix borrows the nearest rule set's network, and its calibration too unless it has one of its own. */
export function modelFor(rules: Rules): Model {
  const id = nearestIn(networks, rules);
  const [slope, offset] = (fitted[rules.id] ?? fitted[id])?.values ?? UNCALIBRATED;
  const network = networkOf.get(id) ?? Network.fromStored(storedFor(networks, id));
  networkOf.set(id, network);
  return { network, calibration: [slope, offset] };
}
