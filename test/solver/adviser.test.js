import { expect } from 'chai';
import { PACK } from '../../src/engine/cards.ts';
import { dealPosition } from '../../src/engine/deal.ts';
import { Game } from '../../src/engine/game.ts';
import { applyMove, legalMoves, refuseMove } from '../../src/engine/moves.ts';
import { MAX_ACTIONS } from '../../src/engine/notation.ts';
import { cardsHome, isWon, positionKey } from '../../src/engine/position.ts';
import { ALL_RULES, PLAYER_RULES, RULES } from '../../src/engine/rules.ts';
import { seenIn } from '../../src/engine/seen.ts';
import { Adviser } from '../../src/solver/adviser/adviser.ts';
import { autoplay } from '../../src/solver/adviser/autoplay.ts';
import { FEATURES, Features } from '../../src/solver/adviser/network/features.ts';
import { modelFor } from '../../src/solver/adviser/network/model.ts';
import { numbersIn, textOf } from '../../src/solver/adviser/network/number-text.ts';
import { Rehearsal } from '../../src/solver/adviser/rehearsal.ts';
import { SeenBoard } from '../../src/solver/adviser/seen-board.ts';
import { reasonText } from '../../src/words/advice.ts';
import { LOST_WITH_CARDS_TO_GO, replay, seeded, wander } from '../support/games.js';
import { mix } from '../support/mixes.js';
import { endgame } from './endgames.js';
import { madeUp } from './layouts.js';

/** Far less work than usual. Nothing tested here may depend on playing well. */
const hasty = () => new Adviser({ work: 300 });
const adviceAfter = (record) => hasty().advise(seenIn(replay(record)));

const cardsIn = (data) => JSON.stringify(data).match(/[A2-9TJQK][CDHS]/g) ?? [];

const HOUSE_RULES = [1, 2, 3, 4, 5, 6].map(mix);

function wandered(id, deal, length) {
  const random = seeded(deal);
  return wander(
    new Game(id, deal),
    Array.from({ length }, () => random(1000)),
  );
}

/** The most cards home that any play reaches, or undefined if there are too many positions to tell. */
function mostHome(rules, start) {
  const met = new Map([[positionKey(start, rules.passes), start]]);
  for (const position of met.values()) {
    if (met.size > 400) return undefined;
    for (const move of legalMoves(rules, position)) {
      const next = applyMove(rules, position, move);
      met.set(positionKey(next, rules.passes), next);
    }
  }
  return Math.max(...[...met.values()].map(cardsHome));
}

/** Plays the advice from a position that hides nothing, and gives the last position and the first advice. */
function followOpenly(rules, start) {
  const adviser = hasty();
  const landmark = { position: start, takenBack: [] };
  const game = new Rehearsal({ rules, safeCards: false, ...landmark });
  const advise = () =>
    adviser.advise({
      ...game,
      position: game.position,
      status: 'playing',
      room: Infinity,
      landmark,
      movesSince: game.moves,
    });
  const first = advise();
  for (let move; !isWon(game.position) && (move = advise().move) !== 'e';) {
    expect(refuseMove(rules, game.position, move), move).to.equal(undefined);
    expect(game.moves.length, 'a circle').to.be.below(1500);
    game.note(move);
  }
  return { first, last: game.position };
}

for (const id of ALL_RULES) {
  describe(`the adviser in ${id}`, () => {
    it('plays legally to the end from a wandering start, and names no unseen card', () => {
      const game = wandered(id, 2, 15);
      const adviser = hasty();
      autoplay(game, (seen) => {
        const advice = adviser.advise(seen);
        expect(cardsIn(seen.position)).to.include.members(cardsIn(advice));
        expect(advice.move).to.not.equal('u');
        expect(advice.chance).to.be.within(0, 1);
        expect(reasonText(advice.reason))
          .to.match(/^[A-Z][^{}]+\.$/)
          .and.not.include('undefined');
        expect(game.actions.length).to.be.below(1500);
        return advice;
      });
    });

    it('ends a small endgame only when no more cards can go home, and keeps its promises', () => {
      const rules = RULES[id];
      for (let seed = 0; seed < 8; seed++) {
        const { first, last } = followOpenly(rules, endgame(rules, seed));
        expect(mostHome(rules, last) ?? cardsHome(last), `seed ${seed}`).to.equal(cardsHome(last));
        expect(first.chance, `seed ${seed}`).to.equal(Number(isWon(last)));
      }
    });
  });
}

describe('the adviser', () => {
  it('gives the same advice however the unseen cards lie', () => {
    // A deal follows from its number, so two games that differ only in unseen cards are dealt by hand.
    const { replay: realReplay } = Game;
    const seenWith = (game, dealt) => {
      Game.replay = (record) => Object.assign(realReplay(record), { position: dealt });
      try {
        return seenIn({ rules: game.rules, status: game.status, record: { ...game.record, deal: 999 } });
      } finally {
        Game.replay = realReplay;
      }
    };
    for (const id of ALL_RULES) {
      for (const length of [3, 40]) {
        const game = wandered(id, length, length);
        const seen = seenIn(game);
        const unseen = PACK.filter((card) => !cardsIn(seen.position).includes(card));
        const moved = (card) => (unseen.includes(card) ? unseen.at(unseen.indexOf(card) - 1) : card);
        const dealt = dealPosition(game.rules, game.deal);
        const other = seenWith(game, {
          ...dealt,
          reserve: dealt.reserve.map(moved),
          stock: dealt.stock.map(moved),
        });
        expect(other).to.eql(seen);
        expect(hasty().advise(other)).to.eql(hasty().advise(seen));
      }
    }
  });

  it('gives the same advice whether or not it has advised before', () => {
    const adviser = hasty();
    const game = wandered('medium', 4, 10);
    autoplay(game, (seen) => {
      const advice = adviser.advise(seen);
      if (game.actions.length % 19 === 0) expect(hasty().advise(seen)).to.eql(advice);
      return advice;
    });
  });

  it('works in slices, and is none the worse for being dropped', () => {
    const seen = seenIn(replay(`medium 1 ${'d '.repeat(12)}`));
    const adviser = hasty();
    expect(adviser.think(seen).next().done).to.equal(false);
    expect(adviser.advise(seen)).to.eql(hasty().advise(seen));
  });

  it('does not go round in circles under house rules', () => {
    for (const rules of HOUSE_RULES) followOpenly(rules, dealPosition(rules, 3));
  });

  it('judges each rule set by its own network, and any other by the nearest', () => {
    const networkFor = (rules) => modelFor(rules).network;
    expect(new Set(PLAYER_RULES.map((id) => networkFor(RULES[id]))).size).to.equal(PLAYER_RULES.length);
    expect(networkFor(RULES.strict)).to.equal(networkFor(RULES.medium));
    expect(networkFor({ ...RULES.easy, id: 'easy.anyrun', runs: 'any' })).to.equal(networkFor(RULES.easy));
  });

  it('scores any layout by facts that its networks know', () => {
    for (let seed = 0; seed < 40; seed++) {
      const rules = madeUp(seed);
      const known = seed % 2 ? FEATURES.basic : FEATURES.all;
      const board = new SeenBoard(rules, dealPosition(rules, seed + 1));
      const features = new Features(board, known);
      // The longest waste has the most facts.
      for (let turns = 0; turns < 150; turns++) {
        features.fill();
        expect(features.count).to.be.at.most(features.list.length);
        expect(Math.max(...features.list)).to.be.below(known);
        if (board.canTurn) board.play(board.nextTurn);
      }
    }
  });

  it('plays other layouts legally, and keeps its promises there', () => {
    for (let seed = 0; seed < 10; seed++) {
      const rules = madeUp(seed);
      const { first, last } = followOpenly(rules, endgame(rules, seed));
      if (first.chance === 1) expect(isWon(last), `seed ${seed}`).to.equal(true);
    }
  });

  it('stores a network as text, and gets the same numbers back', () => {
    const numbers = Array.from({ length: 513 }, (_, at) => at - 256);
    expect(numbersIn(textOf(numbers))).to.eql(numbers);
  });

  it('names the card that will fill a space from a blind reserve only once an undo has shown it', () => {
    const game = new Game('eagle', 1);
    const adviser = hasty();
    const advise = () => adviser.advise(seenIn(game));
    while (advise().reason.purpose?.code !== 'refill-hidden')
      expect(game.play(advise().move)).to.equal(undefined);
    const [{ move }, filler] = [advise(), game.position.reserve.at(-1)];
    expect(advise().line).to.eql([move]);
    for (const action of [move, 'u']) game.play(action);
    expect(advise().reason.purpose).to.eql({ code: 'refill', opens: filler });
  });

  it('supposes two cards at once where a blind reserve comes down to its last', () => {
    const dealt = seenIn(new Game('eagle', 1)).position;
    const tableau = [[], ...dealt.tableau.slice(1)];
    const board = new SeenBoard(RULES.eagle, { ...dealt, reserve: [null, null], tableau });
    const unseen = board.unseenCards();
    expect(board.isWaiting).to.equal(true);
    board.show(unseen, 0);
    expect([board.tops[0], board.reserveCard, board.isWaiting]).to.eql([unseen[0], unseen[1], false]);
  });

  it('looks through an endless stock first', () => {
    expect(adviceAfter('medium 1')).to.deep.include({ move: 'd', reason: { code: 'look', turns: 12 } });
    expect(adviceAfter('medium 1 d d u').reason).to.eql({ code: 'look', turns: 11 });
  });

  it('calls a look free only while it is, and takes a card that this pass alone brings up', () => {
    const game = replay('medium 72 9Df TDf d 9Sf');
    const reasons = [];
    for (let seen; (seen = seenIn(game)).position.stock.includes(null);) {
      const { move, reason } = hasty().advise(seen);
      reasons.push(reason.code);
      if (reason.code === 'look') expect(game.position.waste.length % 3).to.equal(0);
      game.play(move);
    }
    expect(reasons).to.include.members(['draw', 'play']);
  });

  it('counts the turns down to the card that it is heading for', () => {
    const adviser = hasty();
    const reasons = [];
    autoplay(new Game('medium', 4), (seen) => {
      const advice = adviser.advise(seen);
      reasons.push(advice.reason);
      return advice;
    });
    const turning = reasons.filter(({ code, turns }) => code === 'play' && turns > 0);
    expect(turning).to.not.eql([]);
    for (const reason of turning)
      expect(reasons[reasons.indexOf(reason) + 1]).to.eql({ ...reason, turns: reason.turns - 1 });
  });

  it('still brings cards home in a lost game', () => {
    const game = replay(LOST_WITH_CARDS_TO_GO);
    const adviser = hasty();
    autoplay(game, (seen) => adviser.advise(seen));
    expect(game.status).to.equal('ended');
    expect(game.actions).to.include('5Df');
  });

  it('has no move for a finished game, and only the end for a full one', () => {
    expect(adviceAfter('medium 1 e')).to.eql({ chance: 0, reason: { code: 'ended' }, line: [] });
    expect(adviceAfter(`medium 1 ${'d '.repeat(MAX_ACTIONS)}`).move).to.equal('e');
  });
});
