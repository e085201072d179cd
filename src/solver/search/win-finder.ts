import { isTurn } from '../board/move.ts';
import { isDeadlocked } from './deadlock.ts';
import type { Stride } from './full-line.ts';
import { KEY, writeKey } from './key.ts';
import { Memo, OPEN, UNKNOWN } from './memo.ts';
import type { SearchBoard } from './search-board.ts';
import { SearchMoves } from './search-moves.ts';
import { type Outcome, withRoom } from './search.ts';

const COSTS = 8192;
// A node is a position that has been met, held as the move to it from a position that has been searched.
const NEXT = 0;
const PARENT = 1;
const MOVE = 2;
const DEPTH = 3;
const NODE = 4;

/** Orders the search for a win. No verdict rests on it. */
export interface Guide {
  /** Whether the stock is turned one move at a time. */
  readonly turnsSingly: boolean;
  cost(board: SearchBoard, moves: number): number;
  /** Costs are compared only within a stage, and the stages take turns. No move leads to an earlier one. */
  stage(board: SearchBoard): number;
}

/** For each cost, the first of a chain of nodes waiting to be searched. */
class Queue {
  readonly firsts = new Int32Array(COSTS);
  cheapest = COSTS;
  size = 0;
}

/** Looks for a win best first. Unless it is bold it leaves nothing out, and so can prove a loss too. */
export class WinFinder {
  positions = 0;
  /** The most cards home in any position met. */
  mostHome: number;
  /** The positions searched, of which the first is the start. */
  pool: Int32Array = new Int32Array(1024);
  poolCount = 0;
  private readonly board: SearchBoard;
  private readonly list: SearchMoves;
  private readonly guide: Guide;
  private readonly mostNodes: number;
  private readonly seen = new Memo(19);
  private readonly key = new Int32Array(KEY);
  private readonly queues: (Queue | undefined)[] = [];
  private stage = 0;
  private nodes: Int32Array = new Int32Array(256 * NODE);
  private nodeCount = 1;
  private bestNode = 0;
  /** The node of each position in the pool. */
  private poolNodes: Int32Array = new Int32Array(64);

  constructor(board: SearchBoard, guide: Guide, mostNodes: number, isBold: boolean) {
    this.board = board;
    this.list = new SearchMoves(board, { isBold, turnsSingly: guide.turnsSingly });
    this.guide = guide;
    this.mostNodes = mostNodes;
    this.mostHome = board.cardsHome;
    this.expand(0);
  }

  run(positions: number): Outcome {
    const { board, queues } = this;
    for (const stop = this.positions + positions; this.mostHome < 52;) {
      if (this.poolCount === this.nodeCount) return this.list.isBold ? 'spent' : 'lost';
      if (this.nodeCount > this.mostNodes || this.poolCount > this.mostNodes / 2) return 'spent';
      if (this.positions >= stop) return 'open';
      if (++this.stage >= queues.length) this.stage = 0;
      const queue = queues[this.stage];
      if (!queue?.size) continue;
      while (queue.firsts[queue.cheapest] === 0) queue.cheapest++;
      const node = queue.firsts[queue.cheapest];
      queue.firsts[queue.cheapest] = this.nodes[node * NODE + NEXT];
      queue.size--;
      board.load(this.pool, this.nodes[node * NODE + PARENT]);
      board.play(this.nodes[node * NODE + MOVE]);
      this.expand(node);
    }
    return 'won';
  }

  /** The card moves that lead to the most cards home: a win, if one was found. */
  bestLine(): Stride[] {
    this.board.load(this.pool, 0);
    return this.board.spellOut(this.bestMoves());
  }

  bestMoves(): number[] {
    const { nodes } = this;
    const moves: number[] = [];
    for (let node = this.bestNode; node > 0; node = this.poolNodes[nodes[node * NODE + PARENT]])
      moves.unshift(nodes[node * NODE + MOVE]);
    return moves;
  }

  private expand(node: number): void {
    const { board, list, guide, seen, key } = this;
    const parent = this.poolCount++;
    list.fill();
    const pool = (this.pool = withRoom(this.pool, this.poolCount * board.stride));
    const nodes = (this.nodes = withRoom(this.nodes, (this.nodeCount + list.count) * NODE));
    this.poolNodes = withRoom(this.poolNodes, this.poolCount);
    this.poolNodes[parent] = node;
    const depth = nodes[node * NODE + DEPTH] + 1;
    board.store(pool, parent);
    this.positions += list.count;
    for (let i = 0; i < list.count; i++) {
      if (i > 0) board.load(pool, parent);
      board.play(list.moves[i]);
      // A turn is no better than the position before it, but is how that position gets on.
      if (!isTurn(list.moves[i])) {
        writeKey(board, key, 0);
        if (seen.get(key, 0) !== UNKNOWN) continue;
        seen.set(key, 0, OPEN);
      }
      if (isDeadlocked(board)) continue;
      const child = this.nodeCount++;
      const cost = Math.max(0, Math.min(COSTS - 1, 1000 + guide.cost(board, depth))) | 0;
      const queue = (this.queues[guide.stage(board)] ??= new Queue());
      nodes[child * NODE + NEXT] = queue.firsts[cost];
      nodes[child * NODE + PARENT] = parent;
      nodes[child * NODE + MOVE] = list.moves[i];
      nodes[child * NODE + DEPTH] = depth;
      queue.firsts[cost] = child;
      queue.size++;
      if (cost < queue.cheapest) queue.cheapest = cost;
      const home = board.cardsHome;
      if (home > this.mostHome) {
        this.mostHome = home;
        this.bestNode = child;
      }
    }
  }
}
