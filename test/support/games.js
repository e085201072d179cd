// Games for tests to play, in the browser and in Node alike.
import { Game } from '../../src/engine/game.ts';
import { MAX_ACTIONS, parseRecord } from '../../src/engine/notation.ts';
import { finishingLine } from '../../src/engine/shortcuts.ts';
import { Solver } from '../../src/solver/search/solver.ts';

export const replay = (record) => Game.replay(parseRecord(record));

/** Pile 1 grows to 26 cards. */
export const LONG_PILE =
  'easy 289 7S1 d d d d d d d d d d d d 6H1 5C1 d d d d d d d d 4H1 3S1 d d d d d 2D1 AC1 KH1 d d d d d d d d d QS1 d d JD1 d d d d d d d d d d d d d d d d d d d d d d d TC1 d 9H1 d 8C1 7H1 d d d d d d d d d d d 6S1 d 5D1 d d d d d d d d d 4S1 3H1 2C1 d d d d d AD1 KS1 d d d d d d d d d d d d d d d d QD1 d d JS1 TD1 9S1';

/** The start of that game, as far as a pile of so many cards. */
export function withPileOf(count) {
  const words = LONG_PILE.split(' ');
  const game = replay(words.slice(0, 2).join(' '));
  const last = words.findIndex(
    (action, index) => index > 1 && !game.play(action) && game.position.tableau[0].length >= count,
  );
  return words.slice(0, last + 1).join(' ');
}

/** A quick way to have no more moves in a daily deal. `7Cf` is its last card, and the turns after that show the rest. */
export const STUCK_DAILY = {
  date: '2026-05-08',
  actions: ['d', 'KH1', 'd', 'd', 'd', 'd', 'd', 'd', '7Cf', 'd', 'd', 'd', 'd', 'd'],
};

/** The solver's answer within a count of positions, which is the same on every machine. */
export function decide(rules, position, positions = 300_000) {
  const solver = new Solver(rules, position);
  while (!solver.step() && solver.positions < positions);
  return solver.solution();
}

export function winningLine(record) {
  const game = replay(record);
  const { verdict, line } = decide(game.rules, game.position);
  if (verdict !== 'winnable') throw new Error(`${record} has no known win`);
  return line;
}

/** A win's moves, up to the first position from which the game offers to finish itself. */
export function lineToOffer(deal) {
  const game = replay(deal);
  for (const move of winningLine(deal)) if (!finishingLine(game.rules, game.position)) game.play(move);
  return game.actions;
}

/** The same position of a game of Medium, with room left for only so many actions: the rest are spent at the deal. */
export function withRoom(record, room) {
  const [rules, deal, ...actions] = record.split(' ');
  const spare = MAX_ACTIONS - room - actions.length;
  // A whole pass is 13 turns, so it serves for an odd count.
  const turns = Array(spare % 2 ? 13 : 0).fill('d');
  return [rules, deal, ...Array((spare - turns.length) / 2).fill('d u'), ...turns, ...actions].join(' ');
}

export const wonRecord = (record) => `${record} ${winningLine(record).join(' ')}`;

/** A seeded source of whole numbers below a limit. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

/** Plays one legal action other than the end for each number in `choices`. */
export function wander(game, choices, after = () => {}) {
  for (const choice of choices) {
    const actions = game.legalActions.filter((action) => action !== 'e');
    if (actions.length === 0) break;
    const action = actions[choice % actions.length];
    game.play(action.endsWith('f') && choice % 5 === 0 ? action.replace('f', 'a') : action);
    after(game);
  }
  return game;
}

const cards = (text = '') => text.split(' ').filter(Boolean);

/** A position from piles written as text; cards not named are left out of play. */
export function positionOf({ base = 'A', pass = 1, reserve, stock, waste, tableau = [], foundations = [] }) {
  const four = (piles) => [0, 1, 2, 3].map((slot) => cards(piles[slot]));
  return {
    base,
    pass,
    fan: 0,
    reserve: cards(reserve),
    stock: cards(stock),
    waste: cards(waste),
    tableau: four(tableau),
    foundations: four(foundations),
  };
}

/** The way to the review from the dead end of `PLANTED`. Its deal has no win, which is not always proved in time. */
export const TO_REVIEW = ['Review', 'See what went wrong'];

/** Step 21, `6Df`, is sound and turns up a bad card. Step 32, `6Sf`, is a mistake: it shifts the threes. */
export const PLANTED = {
  before: 'medium 8 d d d d d d 5Cf d d d d d d d d d d d d d 5Df 6Df 7Df 3C2 2D2 d d d TH3 AC2 6Cf d',
  mistake: '6Sf',
  after: 'd d d d d d 7Sf 8Sf d d d d d d d d d d d 8Df d 9Sf',
  /** Here `5Sf` is the usual move and a mistake, as the four of diamonds needs that card. */
  needed:
    'medium 12 d 3Hf d d d d 9S1 d d d d d d d d d 2Df d 8D1 7S1 JH4 2Cf QD2 d d d d 2Sf 3Sf 3Cf d d d d JC2 TD2 6D2 KS1 QS2 d 4Sf d d d d 4Cf d d d d TS2 d d d d d d d d 4Hf d d d d d d d d d 9D2 d d d d d d d d d 8S2 d',
};

/** It can be won until `6H2`, 12 moves before it comes to a dead end. */
export const DEAD_END =
  'medium 4 5C3 d 4H3 d d d d d d d d d d d d d d 9Sf TSf d d 5H1 4C1 d d 7H4 6C4 3H4 d TDf d KC2 QD2 JC2 d d 9Cf JDf 9Hf d d d 2S4 AH4 KH2 3S3 d d d THf TCf JCf QDf d JHf 2H3 AC3 KDf 5D2 JSf d d ADf 4S2 3D2 QCf 2C2 KCf KS4 7D1 6S1 6H2 d d QHf KHf ACf 2Cf d AS3 5S2 d 3Cf';

/** Lost, and yet `5Df` is legal. */
export const LOST_WITH_CARDS_TO_GO =
  'medium 43 3Hf KS3 2D4 3Df d AS4 d d d d d d d 4C1 4Hf d QH3 4Df d 6C2 5H2 d d d d d 6D1 d';
