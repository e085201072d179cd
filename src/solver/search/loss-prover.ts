import { isTurn } from '../board/move.ts';
import { mix } from '../random.ts';
import { isDeadlocked } from './deadlock.ts';
import type { Stride } from './full-line.ts';
import { KEY, writeKey } from './key.ts';
import { KnownLosers, touchedBy } from './known-losers.ts';
import { LOST, Memo, OPEN, UNKNOWN, WON } from './memo.ts';
import { Overflow } from './room/overflow.ts';
import type { SearchBoard } from './search-board.ts';
import { SearchMoves } from './search-moves.ts';
import { type Outcome, withRoom } from './search.ts';

const MOST_DEPTH = 20_000;
/** A restart comes after this many positions, and a share of all those before it. */
const RESTART = { positions: 3000, share: 0.2 };

/** A position on the path from the start. */
class Frame {
  level = 0;
  /** Its moves are `moves[next]` up to `moves[end]`, the next to try first. */
  next = 0;
  end = 0;
  /** Its place among the unsettled positions, and the lowest such place that it is known to lead back to. */
  place = 0;
  lowest = 0;
  /** The count of positions past which to consult the easier game. */
  consultAt = 0;
  /** The level to consult next: the easiest first. */
  easier = 0;
  /** What the move being tried touches. */
  touched = 0;
}

/**
 * Goes through every position that can be reached, depth first. Whenever a position is proving costly, it plays
 * the same position in the next easier game, and that one does likewise: a loss there settles it at once.
 *
 * Moves can lead round in a circle, so a position is lost only when all that it can lead back to is lost too. As
 * in Tarjan's algorithm for strong components, it stays *unsettled* until then.
 */
export class LossProver {
  positions = 0;
  /** The real game first, then ever easier ones. */
  private readonly boards: readonly SearchBoard[];
  /** For each easier game, the positions spent below a position before it is tried there. None, unless given. */
  private readonly patience: readonly number[];
  private readonly lists: readonly SearchMoves[];
  private readonly memo = new Memo(20);
  private readonly overflow = new Overflow();
  private readonly losers = new KnownLosers();
  private readonly frames: Frame[] = [];
  private depth = -1;
  private states: Int32Array = new Int32Array(1024);
  private moves: Int32Array = new Int32Array(1024);
  private unsettled: Int32Array = new Int32Array(256);
  private unsettledCount = 0;
  private restartAt = RESTART.positions;
  private outcome: Outcome = 'open';

  constructor(boards: readonly SearchBoard[], patience: readonly number[] = []) {
    this.patience = patience;
    this.boards = boards;
    this.lists = boards.map((board) => new SearchMoves(board, { testsLastPass: true }));
    if (this.visit(0) === WON) this.outcome = 'won';
  }

  run(positions: number): Outcome {
    for (const stop = this.positions + positions; this.outcome === 'open' && this.positions < stop;) {
      if (this.depth < 0) return 'lost';
      if (this.depth > MOST_DEPTH || this.unsettledCount > 10 * MOST_DEPTH) return 'spent';
      const frame = this.frames[this.depth];
      if (this.positions > this.restartAt && this.boards.length > 1) this.restart();
      else if (frame.next === frame.end) this.leave(frame);
      else if (this.positions >= frame.consultAt) {
        const level = frame.easier--;
        this.schedule(frame);
        this.boards[level].ease(this.states, this.depth);
        if (this.visit(level) === LOST) this.giveUp(frame);
      } else this.tryNext(frame);
    }
    return this.outcome;
  }

  /** The card moves of the win that was found. */
  bestLine(): Stride[] {
    this.boards[0].load(this.states, 0);
    return this.boards[0].spellOut(
      this.frames.slice(0, this.depth + 1).map((frame) => this.moves[frame.next - 1]),
    );
  }

  private tryNext(frame: Frame): void {
    const board = this.boards[frame.level];
    const move = this.moves[frame.next++];
    board.load(this.states, this.depth);
    frame.touched = touchedBy(board, move);
    board.play(move);
    const note = this.visit(frame.level, isTurn(move));
    if (note === WON) this.win(frame.level);
    else if (note === LOST) this.losers.add(this.depth, move, frame.touched);
  }

  /** Says what is known of the position on a level's board, and steps into it if that is nothing. */
  private visit(level: number, isTurned = false): number {
    const board = this.boards[level];
    this.positions++;
    if (level > 0 ? board.isCleared : board.cardsHome === 52) return WON;
    const at = KEY * this.unsettledCount;
    const keys = (this.unsettled = withRoom(this.unsettled, at + KEY));
    writeKey(board, keys, at);
    const note = this.memo.get(keys, at);
    if (note === LOST || note === WON) return note;
    // A turn is no better than the position before it, but is how that position gets on.
    if (note >= OPEN && !isTurned) {
      const frame = this.frames[this.depth];
      frame.lowest = Math.min(frame.lowest, note - OPEN);
      return OPEN;
    }
    // A deadlock is as quickly seen again as looked up.
    if (isDeadlocked(board)) return LOST;
    const hopeless = this.overflow.isLost(board);
    this.positions += this.overflow.takeWork();
    this.memo.set(keys, at, hopeless ? LOST : OPEN + this.unsettledCount);
    if (hopeless) return LOST;
    this.enter(level);
    return OPEN;
  }

  private enter(level: number): void {
    const list = this.lists[level];
    const parent = this.depth < 0 ? undefined : this.frames[this.depth];
    const first = parent?.end ?? 0;
    const frame = (this.frames[++this.depth] ??= new Frame());
    this.states = withRoom(this.states, (this.depth + 1) * this.boards[level].stride);
    this.boards[level].store(this.states, this.depth);
    list.fill();
    const moves = (this.moves = withRoom(this.moves, first + list.count));
    const luck = level === 0 && this.restartAt > RESTART.positions ? mix(this.positions) >>> 8 : 0;
    const skipped = luck % 3 === 0 ? (luck >> 4) % list.count : 0;
    this.losers.inherit(this.depth, parent?.level === level ? parent.touched : undefined);
    frame.level = level;
    frame.next = frame.end = first;
    for (let i = 0; i < list.count; i++) {
      const move = list.moves[i + skipped - (i + skipped < list.count ? 0 : list.count)];
      if (!this.losers.has(this.depth, move)) moves[frame.end++] = move;
    }
    frame.place = frame.lowest = this.unsettledCount++;
    frame.easier = this.boards.length - 1;
    this.schedule(frame);
  }

  /**
   * Starts again with all that is settled, and now and then another first move, so that a win does not wait behind
   * one long proof.
   */
  private restart(): void {
    this.restartAt += RESTART.positions + Math.floor(RESTART.share * this.positions);
    this.settle(0, UNKNOWN);
    this.depth = -1;
    this.boards[0].load(this.states, 0);
    this.visit(0);
  }

  private schedule(frame: Frame): void {
    frame.consultAt =
      frame.easier > frame.level ? this.positions + (this.patience[frame.easier - 1] ?? 0) : Infinity;
  }

  /** No move from here wins. */
  private leave(frame: Frame): void {
    const parent = --this.depth < 0 ? undefined : this.frames[this.depth];
    const isSettled = frame.lowest === frame.place;
    if (isSettled) this.settle(frame.place, LOST);
    if (!parent) return;
    if (parent.level !== frame.level) this.giveUp(parent);
    else if (isSettled) this.losers.add(this.depth, this.moves[parent.next - 1], parent.touched);
    else parent.lowest = Math.min(parent.lowest, frame.lowest);
  }

  /** The easier game is lost from here, so this one is, and so is all that it leads to. */
  private giveUp(frame: Frame): void {
    frame.next = frame.end;
    frame.lowest = frame.place;
  }

  /** A win in an easier game proves nothing: go back to the position that asked. */
  private win(level: number): void {
    if (level === 0) this.outcome = 'won';
    else while (this.frames[this.depth].level === level) this.settle(this.frames[this.depth--].place, WON);
  }

  private settle(from: number, note: number): void {
    while (this.unsettledCount > from) this.memo.set(this.unsettled, KEY * --this.unsettledCount, note);
  }
}
