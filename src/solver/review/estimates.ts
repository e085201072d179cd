import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { laidOpen, type SeenPosition } from '../../engine/seen.ts';
import { ALL_BUT_SURE } from '../adviser/courses.ts';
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

/** Proving stops after this many positions that the solver cannot decide. */
const MOST_UNKNOWN = 4;

/** The chance of a win from one position, as far as it has been worked out. */
export interface Estimate {
  readonly position: SeenPosition;
  chance: number;
  isCareful: boolean;
  /** Nothing is hidden, so the chance is yes or no, but the solver could not say which. */
  isUndecided?: boolean;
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
  of(position: SeenPosition): Estimate {
    const board = new SeenBoard(this.rules, laidOpen(position) ?? position);
    const { key } = board;
    const estimate = this.known.get(key) ?? { position, chance: this.roughChance(board), isCareful: false };
    this.known.set(key, estimate);
    return estimate;
  }

  /**
   * Settles a game's positions that hide nothing: all before a win are wins, and all after a loss are losses. Those
   * left between get one chance, so that no move is blamed on a guess.
   */
  *prove(positions: readonly SeenPosition[]): Generator<void> {
    const open = positions.flatMap((position) => laidOpen(position) ?? []);
    const distinct = open.filter(
      (position, at) => at === 0 || this.keyOf(position) !== this.keyOf(open[at - 1]),
    );
    let [lastWon, firstLost] = [-1, distinct.length];
    for (const unknown: number[] = []; unknown.length < MOST_UNKNOWN;) {
      const left = [...distinct.keys()].slice(lastWon + 1, firstLost).filter((at) => !unknown.includes(at));
      if (left.length === 0) break;
      const middle = left[left.length >> 1];
      const verdict = yield* this.verdicts.of(this.rules, distinct[middle]);
      if (verdict === 'winnable') lastWon = middle;
      else if (verdict === 'unwinnable') firstLost = middle;
      else unknown.push(middle);
    }
    const guess = lastWon >= 0 ? ALL_BUT_SURE : distinct.length > 0 ? this.of(distinct[0]).chance : 0;
    distinct.forEach((position, at) => {
      const isUndecided = at > lastWon && at < firstLost;
      const chance = isUndecided ? guess : Number(at <= lastWon);
      this.known.set(this.keyOf(position), { position, chance, isCareful: true, isUndecided });
    });
  }

  /** Gives an estimate the work of an advice. */
  *refine(estimate: Estimate): Generator<void> {
    if (estimate.isCareful) return;
    estimate.chance = yield* this.carefulChance(estimate.position);
    estimate.isCareful = true;
    yield;
  }

  private keyOf(position: Position): number {
    return new SeenBoard(this.rules, position).key;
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
