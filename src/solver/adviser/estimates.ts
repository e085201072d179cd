import type { Rules } from '../../engine/rules.ts';
import type { SeenPosition } from '../../engine/seen.ts';
import { Explorer, QUICK_MARGIN } from './explorer.ts';
import { chanceOf, type Judge, judgeFor } from './judge.ts';
import { worthBeforeLook } from './look.ts';
import { Lookahead, NODES_PER_PROSPECT } from './lookahead.ts';
import { worthOf } from './network.ts';
import { findRivals, type Plan, USUAL_WORK } from './plan.ts';
import { seededRandom } from './random.ts';
import { Table } from './table.ts';

const ROUGH = { nodes: 300, lookSamples: 100 };
/** A position that waits for a card gets about the work that a plan spends on the line that it chooses. */
const CAREFUL = { lookSamples: 32, lookNodes: 300, waitingWork: USUAL_WORK / 4 };

/** The chance of a win from one position, as far as it has been worked out. */
export interface Estimate {
  readonly position: SeenPosition;
  chance: number;
  isCareful: boolean;
  /** Once it is careful, unless the position waits for a card or for a look through the stock. */
  plan?: Plan;
}

/** Estimates the positions of one game. Those that differ only by free turns of the stock share an estimate. */
export class Estimates {
  private readonly rules: Rules;
  private readonly judge: Judge;
  private readonly known = new Map<number, Estimate>();

  constructor(rules: Rules) {
    this.rules = rules;
    this.judge = judgeFor(rules);
  }

  /** A rough one takes a millisecond or two. */
  of(position: SeenPosition): Estimate {
    const table = new Table(this.rules, position);
    const { key } = table;
    const estimate = this.known.get(key) ?? { position, chance: this.roughChance(table), isCareful: false };
    this.known.set(key, estimate);
    return estimate;
  }

  /** Gives an estimate the work of an advice. */
  *refine(estimate: Estimate): Generator<void> {
    if (estimate.isCareful) return;
    const { network, calibration } = this.judge;
    const table = new Table(this.rules, estimate.position);
    const explorer = new Explorer(table, network, NODES_PER_PROSPECT);
    if (needsLook(table)) {
      const worth = worthBeforeLook(explorer, CAREFUL.lookSamples, CAREFUL.lookNodes);
      estimate.chance = chanceOf(worth, 'open', calibration);
    } else if (table.isWaiting) {
      const lookahead = new Lookahead(explorer, seededRandom(table.key));
      const prospect = lookahead.prospectHere({ kind: 'waiting', node: 0, worth: worthOf(explorer.score()) });
      yield* lookahead.study(prospect, CAREFUL.waitingWork);
      estimate.chance = chanceOf(prospect.worth, 'open', calibration);
    } else {
      const rivals = yield* findRivals(this.rules, estimate.position, network, USUAL_WORK);
      estimate.plan = yield* rivals.choose();
      estimate.chance = chanceOf(estimate.plan.worth, estimate.plan.outlook, calibration);
    }
    estimate.isCareful = true;
    yield;
  }

  private roughChance(table: Table): number {
    const { network, calibration } = this.judge;
    const explorer = new Explorer(table, network, ROUGH.nodes);
    if (needsLook(table)) return chanceOf(worthBeforeLook(explorer, ROUGH.lookSamples), 'open', calibration);
    if (table.isWaiting) return chanceOf(worthOf(explorer.score()), 'open', calibration);
    const [{ kind, worth }] = explorer.explore({ nodes: ROUGH.nodes, endings: 1, margin: QUICK_MARGIN });
    return chanceOf(worth, kind !== 'final' ? 'open' : worth === 1 ? 'sure' : 'lost', calibration);
  }
}

const needsLook = (table: Table): boolean => table.puzzle.endless && table.hasUnseenStock;
