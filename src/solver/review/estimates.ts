import type { Position } from '../../engine/position.ts';
import type { Verdict } from '../../engine/room.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type SeenPosition } from '../../engine/seen.ts';
import { Explorer, QUICK_MARGIN } from '../adviser/explorer.ts';
import { worthBeforeLook } from '../adviser/first-look.ts';
import { Lookahead, NODES_PER_PROSPECT } from '../adviser/lookahead.ts';
import { chanceOf, type Model, modelFor } from '../adviser/network/model.ts';
import { worthOf } from '../adviser/network/network.ts';
import { findRivals, USUAL_WORK } from '../adviser/plan.ts';
import { SeenBoard } from '../adviser/seen-board.ts';
import type { Verdicts } from '../adviser/verdicts.ts';
import { seededRandom } from '../random.ts';

const ROUGH = { nodes: 300, lookSamples: 100 };
/** A position that waits for a card gets about the work that a plan spends on the line that it chooses. */
const CAREFUL = { lookSamples: 32, lookNodes: 300, waitingWork: USUAL_WORK / 4 };

/** The chance of a win from one position, as far as it has been worked out. */
export interface Estimate {
  readonly position: SeenPosition;
  chance: number;
  isCareful: boolean;
}

/** Estimates the positions of one game. Those that differ only by free turns of the stock share an estimate. */
export class Estimates {
  private readonly rules: Rules;
  private readonly model: Model;
  private readonly verdicts: Verdicts;
  private readonly known = new Map<number, Estimate>();

  constructor(rules: Rules, verdicts: Verdicts) {
    this.rules = rules;
    this.model = modelFor(rules);
    this.verdicts = verdicts;
  }

  /** A rough one takes a millisecond or two. */
  of(position: SeenPosition, proved?: 0 | 1): Estimate {
    const board = new SeenBoard(this.rules, laidOpen(position) ?? position);
    const { key } = board;
    const estimate = this.known.get(key) ?? {
      position,
      chance: proved ?? this.roughChance(board),
      isCareful: proved !== undefined,
    };
    this.known.set(key, estimate);
    return estimate;
  }

  /** Settles what the solver can of a game's positions: all before a win are wins, and all after a loss are losses. */
  *prove(positions: readonly SeenPosition[]): Generator<void> {
    const open = positions.flatMap((position) => laidOpen(position) ?? []);
    const wins = yield* this.countUntil(open, (verdict) => verdict !== 'winnable');
    const undecided = yield* this.countUntil(open.slice(wins), (verdict) => verdict === 'unwinnable');
    for (const position of open.slice(0, wins)) this.of(position, 1);
    for (const position of open.slice(wins + undecided)) this.of(position, 0);
  }

  /** Gives an estimate the work of an advice. */
  *refine(estimate: Estimate): Generator<void> {
    if (estimate.isCareful) return;
    const open = laidOpen(estimate.position);
    const verdict = open ? yield* this.verdicts.of(this.rules, open) : 'unknown';
    estimate.chance =
      verdict === 'unknown'
        ? yield* this.carefulChance(open ?? estimate.position)
        : Number(verdict === 'winnable');
    estimate.isCareful = true;
    yield;
  }

  /** Halves the range each time, so the verdict must go on passing once it has passed. */
  private *countUntil(
    positions: readonly Position[],
    passes: (verdict: Verdict) => boolean,
  ): Generator<void, number> {
    let [low, high] = [0, positions.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (passes(yield* this.verdicts.of(this.rules, positions[middle]))) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private *carefulChance(position: SeenPosition): Generator<void, number> {
    const { network, calibration } = this.model;
    const board = new SeenBoard(this.rules, position);
    const explorer = new Explorer(board, network, NODES_PER_PROSPECT);
    if (needsLook(board))
      return chanceOf(worthBeforeLook(explorer, CAREFUL.lookSamples, CAREFUL.lookNodes), calibration);
    if (board.isWaiting) {
      const lookahead = new Lookahead(explorer, seededRandom(board.key));
      const prospect = lookahead.prospectHere({ kind: 'waiting', node: 0, worth: worthOf(explorer.score()) });
      yield* lookahead.study(prospect, CAREFUL.waitingWork);
      return chanceOf(prospect.worth, calibration);
    }
    const rivals = yield* findRivals(this.rules, position, network, USUAL_WORK);
    const { worth, outlook } = yield* rivals.choose();
    return outlook === 'lost' ? 0 : chanceOf(worth, calibration);
  }

  private roughChance(board: SeenBoard): number {
    const { network, calibration } = this.model;
    const explorer = new Explorer(board, network, ROUGH.nodes);
    if (needsLook(board)) return chanceOf(worthBeforeLook(explorer, ROUGH.lookSamples), calibration);
    if (board.isWaiting) return chanceOf(worthOf(explorer.score()), calibration);
    const [{ worth }] = explorer.explore({ nodes: ROUGH.nodes, endings: 1, margin: QUICK_MARGIN });
    return chanceOf(worth, calibration);
  }
}

const needsLook = (board: SeenBoard): boolean => board.isEndless && board.hasUnseenStock;
