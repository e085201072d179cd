// Small endgames, and a search of them that prunes nothing and knows only the engine.
import { rankAbove, RANKS, SUITS } from '../../src/engine/cards.ts';
import { applyMove, legalMoves, sitsOn } from '../../src/engine/moves.ts';
import { isWon } from '../../src/engine/position.ts';
import { seeded } from '../support/games.js';

export function endgame(rules, seed) {
  const random = seeded(seed);
  const base = rules.layout.base === 'dealt' ? RANKS[random(13)] : rules.layout.base;
  // One time in two a whole suit is still out, so that its base card can be buried.
  const long = random(2) ? random(4) : -1;
  const heights = SUITS.map((_, suit) =>
    suit === long
      ? Number(rules.layout.base !== 'dealt')
      : 13 - random(rules.build === 'suit' ? 12 : long < 0 ? 7 : 4),
  );
  const suits = SUITS.map((suit) => RANKS.map((_, steps) => rankAbove(base, steps) + suit));
  const out = suits.flatMap((cards, suit) => cards.slice(heights[suit]));
  const take = (cards = out) =>
    cards.length > 0 ? out.splice(out.indexOf(cards[random(cards.length)]), 1) : [];
  const some = (count) => Array.from({ length: count }, () => take()).flat();
  const tableau = Array.from({ length: rules.layout.piles }, () => take());
  for (const pile of tableau) {
    for (let more = random(5); more > 0 && pile.length > 0 && pile.length < rules.pileLimit; more--)
      pile.push(...take(out.filter((card) => sitsOn(rules, base, card, pile.at(-1)))));
  }
  const reserve = some(Math.min(rules.layout.reserve, random(rules.build === 'suit' ? 14 : 6)));
  const [waste, stock] = [some(random(7)), some(52)];
  const pass = 1 + random(rules.passes === Infinity ? 3 : rules.passes);
  return {
    base,
    pass,
    fan: 0,
    reserve,
    waste,
    stock,
    tableau,
    foundations: suits.map((cards, suit) => cards.slice(0, heights[suit])),
  };
}

/** The same for piles in any order. The talon is all the other cards, and they never change their order. */
function keyOf({ passes }, { pass, reserve, waste, foundations, tableau }) {
  const sizes = [reserve, waste, ...foundations].map((pile) => pile.length);
  const piles = tableau.map((pile) => pile.reduce((text, card) => text + card, '')).sort();
  return `${String.fromCharCode(passes === Infinity ? 0 : pass, ...sizes)}${piles}`;
}

/** Whether a position can be won, or undefined if it has more than `limit` positions after it. */
export function canBeWon(rules, start, limit) {
  const seen = new Set();
  for (const stack = [start]; stack.length > 0;) {
    const position = stack.pop();
    if (isWon(position)) return true;
    if (seen.size > limit) return undefined;
    const homeLast = legalMoves(rules, position).sort((a, b) => a.endsWith('f') - b.endsWith('f'));
    for (const next of homeLast.map((move) => applyMove(rules, position, move))) {
      const key = keyOf(rules, next);
      if (!seen.has(key)) stack.push(next);
      seen.add(key);
    }
  }
  return false;
}
