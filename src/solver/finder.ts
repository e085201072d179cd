import { type Board, countHome, HOME, WORDS } from './board.ts';
import { isDeadlocked } from './deadlock.ts';
import { overflows } from './overflow.ts';
import { Estimator, type Weights } from './estimate.ts';
import { MoveList } from './move-list.ts';
import { type Outcome, type Search, withRoom } from './search.ts';
import { Memo, timeOf } from './memo.ts';

const COSTS = 8192;
// A node is a position that has been met, held as the move to it from a position that has been searched.
const NEXT = 0;
const PARENT = 1;
const MOVE = 2;
const DEPTH = 3;
const NODE = 4;

/** Looks for a win best first. Unless it is bold it leaves nothing out, and so can prove a loss too. */
export class Finder implements Search {
  positions = 0;
  /** The most cards home in any position met. */
  mostHome: number;
  private readonly board: Board;
  private readonly list: MoveList;
  private readonly estimator: Estimator;
  private readonly mostNodes: number;
  private readonly seen = new Memo(19);
  private readonly key = new Int32Array(4);
  /** For each cost, the first of a chain of nodes waiting to be searched. */
  private readonly queue = new Int32Array(COSTS);
  private cheapest = COSTS;
  private nodes: Int32Array = new Int32Array(256 * NODE);
  private nodeCount = 1;
  private bestNode = 0;
  /** The positions searched, and the node of each. */
  private pool: Int32Array = new Int32Array(64 * WORDS);
  private poolNodes: Int32Array = new Int32Array(64);
  private poolCount = 0;

  constructor(board: Board, weights: Weights, mostNodes: number, bold: boolean) {
    this.board = board;
    this.list = new MoveList(board, bold);
    this.estimator = new Estimator(weights);
    this.mostNodes = mostNodes;
    this.mostHome = countHome(board.words[HOME]);
    this.expand(0);
  }

  run(positions: number): Outcome {
    const { board, queue } = this;
    for (const stop = this.positions + positions; this.mostHome < 52;) {
      while (this.cheapest < COSTS && queue[this.cheapest] === 0) this.cheapest++;
      if (this.cheapest === COSTS) return this.list.bold ? 'spent' : 'lost';
      if (this.nodeCount > this.mostNodes || this.poolCount > this.mostNodes / 2) return 'spent';
      if (this.positions >= stop) return 'open';
      const node = queue[this.cheapest];
      queue[this.cheapest] = this.nodes[node * NODE + NEXT];
      board.load(this.pool, this.nodes[node * NODE + PARENT]);
      board.play(this.nodes[node * NODE + MOVE]);
      this.expand(node);
    }
    return 'won';
  }

  /** The card moves that lead to the most cards home: a win, if one was found. */
  bestLine(): number[] {
    const { board, nodes } = this;
    const moves: number[] = [];
    for (let node = this.bestNode; node > 0; node = this.poolNodes[nodes[node * NODE + PARENT]])
      moves.unshift(nodes[node * NODE + MOVE]);
    board.load(this.pool, 0);
    return board.spellOut(moves);
  }

  private expand(node: number): void {
    const { board, list, queue, seen, key } = this;
    const parent = this.poolCount++;
    list.fill();
    const pool = (this.pool = withRoom(this.pool, this.poolCount * WORDS));
    const nodes = (this.nodes = withRoom(this.nodes, (this.nodeCount + list.count) * NODE));
    this.poolNodes = withRoom(this.poolNodes, this.poolCount);
    this.poolNodes[parent] = node;
    const depth = nodes[node * NODE + DEPTH] + 1;
    board.store(pool, parent);
    this.positions += list.count;
    for (let i = 0; i < list.count; i++) {
      if (i > 0) board.load(pool, parent);
      board.play(list.moves[i]);
      board.writeKey(key, 0);
      if (timeOf(seen.get(key, 0)) <= key[3]) continue;
      seen.set(key, 0, 0);
      if (isDeadlocked(board) || overflows(board)) continue;
      const child = this.nodeCount++;
      const cost = Math.max(0, Math.min(COSTS - 1, 1000 + this.estimator.cost(board, depth))) | 0;
      nodes[child * NODE + NEXT] = queue[cost];
      nodes[child * NODE + PARENT] = parent;
      nodes[child * NODE + MOVE] = list.moves[i];
      nodes[child * NODE + DEPTH] = depth;
      queue[cost] = child;
      if (cost < this.cheapest) this.cheapest = cost;
      const home = countHome(board.words[HOME]);
      if (home > this.mostHome) {
        this.mostHome = home;
        this.bestNode = child;
      }
    }
  }
}
