import type { Outlook } from '../../engine/advice.ts';
import { RULES, type Rules, type RulesId } from '../../engine/rules.ts';
import calibrations from './calibrations.json' with { type: 'json' };
import { type Network, scoreOf, worthOf } from './network.ts';
import networks from './networks.json' with { type: 'json' };
import { unpack } from './stored-networks.ts';

/** A straight line in log-odds, from what a position seems worth to how often it is really won. */
export type Calibration = readonly [slope: number, offset: number];
export const UNCALIBRATED: Calibration = [1, 0];

/** What was learnt from games of one rule set. */
export interface Judge {
  readonly network: Network;
  readonly calibration: Calibration;
}

/** The chance of a win that a worth stands for. Only a line that is known to the end is given 0 or 1. */
export function chanceOf(worth: number, outlook: Outlook, [slope, offset]: Calibration): number {
  if (outlook === 'sure' || outlook === 'lost') return outlook === 'sure' ? 1 : 0;
  const chance = worthOf(slope * scoreOf(worth) + offset);
  return Math.min(999, Math.max(1, Math.round(1000 * chance))) / 1000;
}

type Trained = keyof typeof networks & RulesId;

/** How unlike two rule sets play. What matters most to a network is how the stock comes round. */
function distance(a: Rules, b: Rules): number {
  const differences: [weight: number, differs: boolean][] = [
    [16, (a.passes === Infinity) !== (b.passes === Infinity)],
    [8, (a.turn === 1) !== (b.turn === 1)],
    [4, a.build !== b.build],
    [3, a.spaces !== b.spaces],
    [2, (a.passes === 1) !== (b.passes === 1)],
    [1, a.openReserve !== b.openReserve],
    [1, (a.runs === 'any') !== (b.runs === 'any')],
  ];
  return differences.reduce((sum, [weight, differs]) => sum + (differs ? weight : 0), 0);
}

/** The rule set most like this one among those that have a network. */
export function nearestTrained(rules: Rules): Trained {
  return (Object.keys(networks) as Trained[]).reduce((best, id) =>
    distance(rules, RULES[id]) < distance(rules, RULES[best]) ? id : best,
  );
}

const judges = new Map<Trained, Judge>();

export function judgeFor(rules: Rules): Judge {
  const id = nearestTrained(rules);
  const [slope, offset] = (calibrations as Partial<Record<Trained, number[]>>)[id] ?? UNCALIBRATED;
  const judge = judges.get(id) ?? { network: unpack(networks, id), calibration: [slope, offset] };
  judges.set(id, judge);
  return judge;
}
