import { expect } from 'chai';
import { isCardMove, movedCard } from '../../src/engine/actions.ts';
import { PACK } from '../../src/engine/cards.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { applyMove, legalMoves, refuseMove } from '../../src/engine/moves.ts';
import { ALL_RULES, lastNewPass, RULES, turnIn } from '../../src/engine/rules.ts';
import { masked, showing } from '../../src/engine/seen.ts';
import { Rehearsal } from '../../src/solver/adviser/rehearsal.ts';
import { SeenBoard } from '../../src/solver/adviser/seen-board.ts';
import { StepList } from '../../src/solver/adviser/step-list.ts';
import { Board } from '../../src/solver/board/board.ts';
import { NONE, UNSEEN } from '../../src/solver/board/cards.ts';
import { MoveList, NO_PILE } from '../../src/solver/board/move-list.ts';
import { cardOf, passesBegun, placeOf } from '../../src/solver/board/move.ts';
import { seeded } from '../support/games.js';
import { mix } from '../support/mixes.js';
import { endgame } from './endgames.js';
import { madeUp } from './layouts.js';

const seeds = (count) => [...Array(count).keys()];
const RULE_SETS = {
  'the named rule sets': [...ALL_RULES, ...ALL_RULES].map((id) => RULES[id]),
  'house rules': seeds(40).map(mix),
  'other layouts': seeds(40).map(madeUp),
};

/** Every kind of move that a list offers, with nothing left out. */
class EveryMove extends MoveList {
  list() {
    const { board } = this;
    this.start('every space');
    this.addSingle(board.reserveCard);
    this.addSingle(board.wasteTop);
    board.tops.forEach((top, slot) => {
      this.addPile(slot);
      for (let card = top; board.maySplitAt(card, slot); card = board.under[card])
        this.addToPiles(card, this.landingsFor(card, slot));
    });
    for (const card of seeds(4).map((suit) => board.backFrom(suit)))
      if (card !== NONE) this.addToPiles(card, this.landingsFor(card, NO_PILE));
    if (board.canTurn) this.add(board.nextTurn);
    return this.toArray();
  }

  inReach() {
    return [...this.reach.subarray(0, this.findReach())];
  }
}

const stateOf = (board) =>
  [
    ...[board.under, board.covered, board.tops, board.bottoms, board.heights],
    ...[board.reserve.subarray(0, board.reserveSize), board.talon.subarray(0, board.talonSize)],
    ...[board.wasteSize, board.pass],
  ].join('|');

/** The one legal move that a board leaves out. */
const movesPileToSpace = ({ tableau }, move) =>
  isCardMove(move) &&
  tableau[move[2] - 1]?.length === 0 &&
  tableau.some(([bottom]) => bottom === movedCard(move));

/** Plays at random on a board and in the engine side by side, from a deal and from an endgame of each rule set. */
function* sideBySide(ruleSets) {
  for (const [seed, rules] of ruleSets.entries()) {
    const random = seeded(seed);
    for (let position of [dealPosition(rules, seed + 1), endgame(rules, seed)]) {
      const board = new Board(rules, position);
      const list = new EveryMove(board);
      for (let length = 0; length < 40; length++) {
        yield { rules, position, board, list, name: `${rules.id}, seed ${seed}, move ${length}` };
        const moves = list.list();
        if (moves.length === 0) break;
        const move = moves[random(moves.length)];
        position = applyMove(rules, position, board.written(move));
        board.play(move);
      }
    }
  }
}

/**
 * Each card that turning brings up, with the waste's size and the passes begun, until the turns repeat. A card counts
 * again in a pass that turns another number of cards, unless that number is one.
 */
function reachedByTurning(rules, start) {
  const reached = [];
  const last = lastNewPass(rules, start.pass);
  for (let position = start; position.pass <= last; position = applyMove(rules, position, 'd')) {
    const { waste, pass } = position;
    const countsAgain = rules.turnShrinks && turnIn(rules, pass) > 1;
    if (waste.length > 0 && (countsAgain || !reached.some(([card]) => card === waste.at(-1))))
      reached.push([waste.at(-1), waste.length, pass - start.pass]);
    if (refuseMove(rules, position, 'd')) break;
  }
  return reached;
}

for (const [kind, ruleSets] of Object.entries(RULE_SETS)) {
  describe(`the board under ${kind}`, () => {
    it('allows the moves that the engine does, and plays them to the same position', () => {
      for (const { rules, position, board, list, name } of sideBySide(ruleSets)) {
        const listed = list.list().map((move) => board.written(move));
        const legal = legalMoves(rules, position).filter((move) => !movesPileToSpace(position, move));
        expect(listed.sort().join(), name).to.equal(legal.sort().join());
        expect(stateOf(board), name).to.equal(stateOf(new Board(rules, position)));
      }
    });

    it('reaches the talon cards that turning does', () => {
      for (const { rules, position, board, list, name } of sideBySide(ruleSets)) {
        const reached = list
          .inReach()
          .map((move) => [board.nameOf(cardOf(move)), placeOf(move), passesBegun(move)]);
        expect(reached.join(), name).to.equal(reachedByTurning(rules, position).join());
      }
    });

    it('plays the adviser’s steps, with their shifts and turns, as the engine plays their moves', () => {
      for (const [seed, rules] of ruleSets.entries()) {
        const random = seeded(seed);
        let position = dealPosition(rules, seed + 1);
        const board = new SeenBoard(rules, position);
        const list = new StepList(board);
        for (let length = 0; length < 40 && (list.fill(length % 2 === 0), list.count > 0); length++) {
          const step = list.moves[random(list.count)];
          const played = new Rehearsal({ rules, position, takenBack: [], safeCards: false });
          // The board may wait a pass for a card that this pass brings up too, and a rehearsal never does.
          while (!board.isEndless && played.position.pass < position.pass + passesBegun(step))
            played.note('d');
          expect(played.follow(board.spell([step]))).to.equal(true);
          position = played.position;
          board.play(step);
          expect(stateOf(board), `${rules.id}, seed ${seed}`).to.equal(
            stateOf(new SeenBoard(rules, position)),
          );
        }
      }
    });
  });
}

describe('the board', () => {
  it('gives back a position that it stored', () => {
    for (const { board, list, name } of sideBySide(seeds(10).map(madeUp))) {
      const [before, pool] = [stateOf(board), new Int32Array(2 * board.stride)];
      board.store(pool, 1);
      for (const move of list.list()) {
        board.play(move);
        board.load(pool, 1);
        expect(stateOf(board), name).to.equal(before);
      }
    }
  });

  it('has no place for a card that has not been seen', () => {
    const position = dealPosition(RULES.medium, 1);
    const board = new SeenBoard(RULES.medium, masked(position, new Set(showing(RULES.medium, position))));
    const hidden = [...position.stock, ...position.reserve.slice(0, -1)];
    expect(PACK.filter((card) => board.under[board.numberOf(card)] === UNSEEN)).to.have.members(hidden);
    expect(new Set([...board.talon, ...board.reserve.slice(0, -1)])).to.eql(new Set([UNSEEN]));
  });
});
