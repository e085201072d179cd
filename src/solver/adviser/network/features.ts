import { turnIn } from '../../../engine/rules.ts';
import { AT_HOME, GROUND } from '../../board/board.ts';
import { isBase, NONE, rankOf, suitOf, UNSEEN } from '../../board/cards.ts';
import { NO_PARENT } from '../../board/families.ts';
import { isPlainlyDeadlocked } from '../../search/deadlock.ts';
import type { SeenBoard } from '../seen-board.ts';
import { bands, Numbering } from './numbering.ts';
import { PASS_FEATURES, PassFeatures } from './pass-features.ts';
import { NEVER, OptimisticPlay } from './optimistic-play.ts';

// A card's standing: how it lies, as far as that bears on playing it.
const HOME = 0;
const PILE_TOP = 1;
const ALONE = 2;
const COVERED = 3;
const PILE_BOTTOM = 4;
const RESERVE_TOP = 5;
const RESERVE_SOON = 6;
const HIDDEN = 7;
const EVERY_PASS = 8;
const THIS_PASS = 9;
const NEXT_PASS = 10;
/** It comes up once cards that can be played now have been. */
const NEARLY_UP = 11;
const UNDER_ONE = 12;
const UNDER_TWO = 13;
const BURIED = 14;
const STANDINGS = 15;

// By standing: a rough count of the moves that free such a card, and which of six broader kinds it is.
const EFFORT = Uint8Array.of(0, 1, 1, 3, 3, 1, 3, 5, 1, 1, 1, 2, 3, 3, 5);
const KIND = Uint8Array.of(0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5);
const KINDS = 6;
const NO_WAY = 63;

const LANDING_BAND = bands(1, 2, 3, 5, 8, NO_WAY);
const HOME_BAND = bands(1, 3, 6, 12);
const RANK_BAND = bands(1, 2, 4, 7, 11);
const FREED_BAND = bands(1, 2, 3, 5, 7, 10, 14);
const LENGTH_BAND = bands(2, 3, 5, 8);

/** The most that is told apart. Any more count as this many, so that no fact strays into another's numbers. */
const MOST = { piles: 4, reserve: 13, talon: 34 };

const numbering = new Numbering();
const CARD_ROUND = numbering.group(STANDINGS * 5 * 6);
const TALON_FREED = numbering.group(8 * 5);
const HIDDEN_FREED = numbering.group(6 * 5);
const CARD_PROSPECTS = numbering.group(STANDINGS * 7 * 5);
const CARD_PARENTS = numbering.group((HIDDEN + 1) * KINDS * KINDS);
const PILE_SHAPE = numbering.group(5 * 13);
const SPACE = numbering.group(1);
const COVERED_BASE = numbering.group(10 * 3);
const DEADLOCK = numbering.group(1);
const RESERVE_LEFT = numbering.group(14 * 2);
const TALON_LEFT = numbering.group(36);
const PLAYABLE = numbering.group(6 * 4);
const FIRST_PLAYABLE = numbering.group(12);
const STOCK_LEFT = numbering.group(3 * 18);
const WASTE_OUT_OF_ORDER = numbering.group(16);
/** How many features a network reads: the basic ones alone, or those of counted passes after them. */
export const FEATURES = { basic: numbering.count, all: numbering.count + PASS_FEATURES };
const MOST_AT_ONCE = 400;

/**
 * Describes a board as a list of numbered facts, for a network to weigh. No fact names a suit or a pile, so what
 * is learnt of one holds for all. The networks have to be trained again after any change here.
 */
export class Features {
  readonly list = new Uint16Array(MOST_AT_ONCE);
  count = 0;
  private readonly board: SeenBoard;
  private readonly ofPasses?: PassFeatures;
  private readonly optimistic: OptimisticPlay;
  private readonly standing = new Uint8Array(64);
  /** For each family, the least effort in talon cards after which some pile shows it. */
  private readonly landing = new Uint8Array(64);
  /** For a card on the tableau, the same for its parent on another pile; for a covered card, its depth. */
  private readonly way = new Uint8Array(64);
  /** For each family, the least effort that brings one of its children out of the talon, and that child. */
  private readonly linkEffort = new Uint8Array(64);
  private readonly link = new Uint8Array(64);
  /** For each card, the first and last that it can sit on. */
  private readonly parents = new Uint8Array(2 * 52).fill(NONE);

  /** `known` is how many features the network reads. */
  constructor(board: SeenBoard, known: number) {
    this.board = board;
    if (known === FEATURES.all)
      this.ofPasses = new PassFeatures(board, (feature) => this.add(FEATURES.basic + feature));
    this.optimistic = new OptimisticPlay(board);
    board.families.children.forEach((children, card) => {
      for (const child of children) {
        if (this.parents[2 * child] === NONE) this.parents[2 * child] = card;
        this.parents[2 * child + 1] = card;
      }
    });
  }

  fill(): void {
    const { standing, landing, linkEffort } = this;
    const { under } = this.board;
    this.count = 0;
    for (let card = 0; card < 52; card++) {
      standing[card] = under[card] === AT_HOME ? HOME : HIDDEN;
      landing[card] = linkEffort[card] = NO_WAY;
    }
    landing[NO_PARENT] = NO_WAY;
    this.describePiles();
    this.describeReserve();
    this.describeTalon();
    if (!this.board.isEndless) this.describePasses();
    this.findLandings();
    this.optimistic.run();
    this.describeCards();
    this.ofPasses?.describe();
  }

  private add(feature: number): void {
    this.list[this.count++] = feature;
  }

  private describePiles(): void {
    const { standing, way } = this;
    const { under, tops, bottoms, families } = this.board;
    let coversBase = false;
    for (let slot = 0; slot < tops.length; slot++) {
      const top = tops[slot];
      if (top === NONE) {
        this.add(SPACE);
        continue;
      }
      let depth = 0;
      let baseDepth = 0;
      let suitsAbove = 0;
      let blocked = 0;
      for (let card = top; card !== GROUND; card = under[card], depth++) {
        standing[card] = COVERED;
        way[card] = depth;
        if (isBase(card)) baseDepth = depth;
        if (baseDepth === 0) suitsAbove |= 1 << suitOf(card);
        else if (suitsAbove & (1 << suitOf(card))) blocked++;
      }
      standing[bottoms[slot]] = PILE_BOTTOM;
      standing[top] = depth > 1 ? PILE_TOP : ALONE;
      way[top] = way[bottoms[slot]] = NO_WAY;
      if (!this.board.isFull(slot)) this.landing[families.family[top]] = 0;
      this.add(PILE_SHAPE + 13 * LENGTH_BAND[depth] + rankOf(top));
      if (baseDepth > 0) this.add(COVERED_BASE + 3 * Math.min(9, baseDepth - 1) + Math.min(2, blocked));
      coversBase ||= blocked > 0;
    }
    if (coversBase && isPlainlyDeadlocked(this.board)) this.add(DEADLOCK);
  }

  private describeReserve(): void {
    const { reserve, reserveSize: size, reserveCard, waitsForReserve } = this.board;
    // A face-down card counts as hidden even if an undo has shown it, as training never meets one that is known.
    for (let depth = 0; reserveCard !== NONE && depth < 3 && depth < size; depth++)
      this.standing[reserve[size - 1 - depth]] = depth === 0 ? RESERVE_TOP : RESERVE_SOON;
    this.add(RESERVE_LEFT + 2 * Math.min(size, MOST.reserve) + (waitsForReserve ? 1 : 0));
  }

  private describeTalon(): void {
    const { board, standing, landing, linkEffort } = this;
    const { talon, families } = board;
    const { turn } = board;
    const nextTurn = turnIn(board.rules, board.pass + 1);
    const size = board.talonSize;
    const waste = board.wasteSize;
    const again = board.passesLeft > 0;
    let playable = 0;
    let homeward = 0;
    let firstPlayable = size;
    // Each counts the cards since the last that a fresh pass, or the rest of this one, leaves on top.
    for (let place = 1, fresh = 0, current = 0; place <= size; place++) {
      const card = talon[place - 1];
      if (card === UNSEEN) break;
      if (++fresh === nextTurn) fresh = 0;
      if (place > waste && ++current === turn) current = 0;
      const upNow = place >= waste && (current === 0 || place === size);
      const upAgain = again && (fresh === 0 || place === size);
      let lies: number;
      if (upAgain) lies = upNow || board.isEndless ? EVERY_PASS : NEXT_PASS;
      else if (upNow) lies = place === waste && !again ? EVERY_PASS : THIS_PASS;
      else if (again) lies = playable >= fresh ? NEARLY_UP : fresh === nextTurn - 1 ? UNDER_ONE : UNDER_TWO;
      else if (place > waste) lies = current === turn - 1 ? UNDER_ONE : UNDER_TWO;
      else lies = waste - place === 1 ? UNDER_ONE : waste - place <= 4 ? UNDER_TWO : BURIED;
      standing[card] = lies;
      if (!(upNow || upAgain) || !(board.isNextHome(card) || landing[families.parent[card]] === 0)) continue;
      if (playable++ === 0) firstPlayable = place;
      if (board.isNextHome(card)) homeward++;
      if (place > 1 && standing[talon[place - 2]] > NEARLY_UP) standing[talon[place - 2]] = NEARLY_UP;
    }
    for (let at = 0; at < size && talon[at] !== UNSEEN; at++) {
      const parent = families.parent[talon[at]];
      const effort = EFFORT[standing[talon[at]]];
      if (effort >= linkEffort[parent]) continue;
      linkEffort[parent] = effort;
      this.link[parent] = talon[at];
    }
    this.add(TALON_LEFT + Math.min(size, MOST.talon));
    this.add(PLAYABLE + 4 * Math.min(5, playable) + Math.min(3, homeward));
    this.add(FIRST_PLAYABLE + Math.ceil(Math.min(size - firstPlayable, MOST.talon - 1) / 3));
  }

  private describePasses(): void {
    const { board } = this;
    const { talon } = board;
    const waste = board.wasteSize;
    this.add(
      STOCK_LEFT +
        18 * Math.min(2, board.passesLeft) +
        Math.ceil(Math.min(board.talonSize - waste, MOST.talon) / 2),
    );
    if (board.passesLeft > 0) return;
    // A last waste comes off from the top, so a card over a lower one of its suit needs a pile to wait on.
    let outOfOrder = 0;
    for (let suit = 0; suit < 4; suit++) {
      for (let at = 0, lowest = 52; at < waste; at++) {
        if (talon[at] === UNSEEN || suitOf(talon[at]) !== suit) continue;
        if (talon[at] > lowest) outOfOrder++;
        else lowest = talon[at];
      }
    }
    this.add(WASTE_OUT_OF_ORDER + Math.min(15, outOfOrder));
  }

  /** Follows each pile down through the talon cards that could be laid on it. */
  private findLandings(): void {
    const { landing, linkEffort, link, way } = this;
    const { tops, bottoms } = this.board;
    const { family, parent } = this.board.families;
    for (let slot = 0; slot < tops.length; slot++) {
      if (tops[slot] === NONE || this.board.isFull(slot)) continue;
      for (let shown = family[tops[slot]], effort = 0; effort < 12; shown = family[link[shown]]) {
        if (effort < landing[shown]) landing[shown] = effort;
        for (let other = 0; other < tops.length; other++) {
          if (other === slot) continue;
          const bottom = bottoms[other];
          if (parent[bottom] === shown && effort < way[bottom] && this.board.mayMoveWhole(other))
            way[bottom] = effort;
          if (effort === 0 && parent[tops[other]] === shown) way[tops[other]] = 0;
        }
        effort += linkEffort[shown];
      }
    }
  }

  private describeCards(): void {
    const { standing, landing, way, parents, list, optimistic } = this;
    const { families } = this.board;
    let { count } = this;
    let hidden = 0;
    let hiddenFreed = 0;
    for (let suit = 0; suit < 4; suit++) {
      let effortBelow = 0;
      for (let card = this.board.nextHome(suit); card < 52; card += 4) {
        const lies = standing[card];
        const landingBand = LANDING_BAND[lies <= PILE_BOTTOM ? way[card] : landing[families.parent[card]]];
        const round =
          lies > HIDDEN || lies === COVERED ? optimistic.playedIn(card) : optimistic.roundOf(card);
        list[count++] = CARD_ROUND + 30 * lies + 6 * round + RANK_BAND[rankOf(card)];
        list[count++] = CARD_PROSPECTS + 35 * lies + 5 * landingBand + HOME_BAND[effortBelow];
        effortBelow += EFFORT[lies];
        if (lies === PILE_TOP || lies === COVERED || lies > HIDDEN) continue;
        if (lies === HIDDEN) hidden++;
        if (lies === HIDDEN && round < NEVER) hiddenFreed++;
        const first = KIND[standing[parents[2 * card]]];
        const last = KIND[standing[parents[2 * card + 1]]];
        list[count++] = CARD_PARENTS + KINDS * (KINDS * lies + Math.min(first, last)) + Math.max(first, last);
      }
    }
    this.count = count;
    const emptied = Math.min(optimistic.piles, MOST.piles);
    this.add(TALON_FREED + 5 * FREED_BAND[optimistic.talonCards] + emptied);
    if (hidden > 0) this.add(HIDDEN_FREED + 5 * (((5 * hiddenFreed) / hidden) | 0) + emptied);
  }
}
