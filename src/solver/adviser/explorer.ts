import { MOST_MOVES } from '../board/move-list.ts';
import { Heap } from './heap.ts';
import { Features } from './network/features.ts';
import { type Network, worthOf, worthOfStopping } from './network/network.ts';
import type { SeenBoard } from './seen-board.ts';
import { StepList } from './step-list.ts';

/** Where a line of steps ends: on an unseen card, where the search ran out of work, or for good. */
export interface Ending {
  readonly kind: 'waiting' | 'unfinished' | 'final';
  readonly node: number;
  readonly worth: number;
}

interface Limits {
  /** The most boards to score. */
  readonly nodes: number;
  /** The most endings to give. */
  readonly endings: number;
  /** The search stops once all that is left scores this far below a line that it has. */
  readonly margin: number;
}

/** The margin of a search that is one of many. */
export const QUICK_MARGIN = 0.4;
/** With endless passes a move can mostly wait, and among many long lines one is sure to be overrated. */
const COST_PER_STEP = 0.07;
/** Among boards that are all but won the scores tell little, and this draws the search on to the end. */
const PULL_HOME = 0.02;

/** Searches best first through what can be played without showing a card. Up to there, play is exact. */
export class Explorer {
  readonly board: SeenBoard;
  /** The boards scored by all searches so far. */
  work = 0;
  /** The boards met by the last search. */
  nodeCount = 0;
  private readonly network: Network;
  private readonly features: Features;
  private readonly list: StepList;
  private readonly pool: Int32Array;
  private readonly parents: Int32Array;
  private readonly steps: Int32Array;
  private readonly depths: Uint8Array;
  private readonly scores: Float32Array;
  private readonly open: Heap;
  private readonly waiting: Heap;
  private readonly keys: Int32Array;
  private keyMask = 0;
  private mostHome = 0;
  private mostHomeNode = 0;

  constructor(board: SeenBoard, network: Network, mostNodes: number) {
    const room = mostNodes + MOST_MOVES;
    this.board = board;
    this.network = network;
    this.features = new Features(board, network.features);
    this.list = new StepList(board);
    this.pool = new Int32Array(room * board.stride);
    this.parents = new Int32Array(room);
    this.steps = new Int32Array(room);
    this.depths = new Uint8Array(room);
    this.scores = new Float32Array(room);
    this.open = new Heap(room);
    this.waiting = new Heap(room);
    this.keys = new Int32Array(keyRoom(mostNodes));
  }

  /** The network's opinion of the board as it stands. */
  score(): number {
    this.work++;
    this.features.fill();
    return this.network.score(this.features.list, this.features.count);
  }

  /** Searches from the board, which must not be waiting, and gives the best endings, the best first. */
  explore({ nodes, endings: most, margin }: Limits): Ending[] {
    const { open, waiting, scores } = this;
    this.start(nodes);
    this.expand(0);
    while (open.size > 0 && this.nodeCount < nodes && this.mostHome < 52) {
      if (waiting.size > 0 && scores[open.best] < scores[waiting.best] - margin) break;
      this.expand(open.pop());
    }
    const final: Ending = { kind: 'final', node: this.mostHomeNode, worth: worthOfStopping(this.mostHome) };
    if (this.mostHome === 52 || open.size + waiting.size === 0) return [final];
    // A game is given up only when no line goes on.
    const endings: Ending[] = [];
    const take = (kind: Ending['kind'], node: number): number =>
      endings.push({ kind, node, worth: worthOf(scores[node]) });
    while (waiting.size > 0 && endings.length < most) take('waiting', waiting.pop());
    if (endings.length === 0) take('unfinished', open.best);
    return endings;
  }

  /** Sets the board to one that the last search met. */
  visit(node: number): void {
    this.board.load(this.pool, node);
  }

  parentOf(node: number): number {
    return this.parents[node];
  }

  lineTo(node: number): number[] {
    const line: number[] = [];
    for (; node > 0; node = this.parents[node]) line.push(this.steps[node]);
    return line.reverse();
  }

  private start(nodes: number): void {
    this.keyMask = keyRoom(nodes) - 1;
    this.keys.fill(0, 0, this.keyMask + 1);
    this.open.size = this.waiting.size = 0;
    this.board.store(this.pool, 0);
    this.nodeCount = 1;
    this.mostHome = this.board.cardsHome;
    this.mostHomeNode = 0;
  }

  private expand(parent: number): void {
    const { board, list, pool } = this;
    const costPerStep = board.isEndless ? COST_PER_STEP : 0;
    board.load(pool, parent);
    list.fill();
    for (let i = 0; i < list.count; i++) {
      if (i > 0) board.load(pool, parent);
      board.play(list.moves[i]);
      if (!this.isNew(board.key | 1)) continue;
      const node = this.nodeCount++;
      const { cardsHome } = board;
      board.store(pool, node);
      this.parents[node] = parent;
      this.depths[node] = this.depths[parent] + 1;
      this.steps[node] = list.moves[i];
      const score = (this.scores[node] = this.score());
      if (board.isWaiting) this.waiting.push(node, score - costPerStep * this.depths[node]);
      else this.open.push(node, score + PULL_HOME * cardsHome);
      if (cardsHome <= this.mostHome) continue;
      this.mostHome = cardsHome;
      this.mostHomeNode = node;
    }
  }

  private isNew(key: number): boolean {
    const { keys, keyMask } = this;
    let slot = (key >>> 1) & keyMask;
    for (; keys[slot] !== 0; slot = (slot + 1) & keyMask) if (keys[slot] === key) return false;
    keys[slot] = key;
    return true;
  }
}

/** A power of two with room to spare for the keys of a search, which overruns by at most one list of steps. */
function keyRoom(nodes: number): number {
  return 1 << (32 - Math.clz32(2 * nodes + MOST_MOVES));
}
