// For testing the simulated players.
import { expect } from 'chai';
import { dealPosition } from '../../src/engine/deal.ts';
import { isWon } from '../../src/engine/position.ts';
import { applyLine, applyMove } from '../../src/engine/moves.ts';
import { showing } from '../../src/engine/seen.ts';
import { seededRandom, shuffled } from '../../src/solver/random.ts';

export const range = (first, count) => Array.from({ length: count }, (_, at) => first + at);

/** Gives a function that plays a position with a seed. */
export function seated(rules, newPlayer) {
  return (start, seed) => {
    const player = newPlayer(rules, start);
    const moves = (player.board.log = []);
    return { won: player.wins(seededRandom(seed)), moves };
  };
}

/** The same deal, but for the places of the cards that some moves leave unseen. */
export function withUnseenShuffled(rules, start, moves, random) {
  const seen = new Set(showing(rules, start));
  let position = start;
  for (const move of moves) {
    position = applyMove(rules, position, move);
    for (const card of [...showing(rules, position), ...position.waste, ...position.tableau.flat()])
      seen.add(card);
  }
  const unseen = shuffled(
    [...start.reserve, ...start.stock].filter((card) => !seen.has(card)),
    random,
  );
  const redealt = (pile) => pile.map((card) => (seen.has(card) ? card : unseen.pop()));
  return { ...start, reserve: redealt(start.reserve), stock: redealt(start.stock) };
}

/** How many of the first deals a seated player wins. The engine must allow each move, and agree on each result. */
export function checkedWins(rules, play, deals) {
  return range(1, deals).filter((deal) => {
    const start = dealPosition(rules, deal);
    const { won, moves } = play(start, deal);
    const end = applyLine(rules, start, moves);
    expect(end && isWon(end), `${rules.id} ${deal} ${moves.join(' ')}`).to.equal(won);
    return won;
  }).length;
}
