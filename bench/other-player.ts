// A check on the panel, which shares no code with it. It plays on the engine itself, and has no notion of kinds of
// move: it pictures the table after each legal move, and takes the one that looks best if that beats turning.
import { type CardMove, isCardMove } from '../src/engine/actions.ts';
import { type Card, rankOf, stepsAbove } from '../src/engine/cards.ts';
import { applyMove, legalMoves, refuseMove, sitsOn } from '../src/engine/moves.ts';
import { cardsHome, isWon, type Position } from '../src/engine/position.ts';
import { faceUpInReserve, type Rules } from '../src/engine/rules.ts';
import type { Random } from '../src/solver/random.ts';

/** How far off its judgement of a move can be, either way. A waste card built on a pile gains 3. */
const MISJUDGEMENT = 4;
const PASSES_BEFORE_GIVING_UP = 3;

/** Uses only what showed `before` the move: a card that the move brings up is not yet seen. */
function looks(rules: Rules, position: Position, before: Position): number {
  const { base, reserve, stock, waste, tableau } = position;
  const hidden = before.reserve.slice(
    0,
    before.reserve.length - faceUpInReserve(rules, before.reserve.length),
  );
  const shown = (card: Card): boolean => !hidden.includes(card);
  const piles = tableau.filter((pile) => pile.length > 0);
  const waiting = reserve.slice(-1).filter(shown);
  const tops = piles.flatMap((pile) => pile.slice(-1)).filter(shown);
  const hasSeat = waiting.some((card) => tops.some((top) => sitsOn(rules, base, card, top)));
  const buried = piles.filter((pile) =>
    pile.slice(0, -1).some((card) => stepsAbove(rankOf(card), base) === 0),
  );
  return (
    5 * cardsHome(position) -
    10 * reserve.length -
    3 * (stock.length + waste.length) -
    2 * piles.length -
    buried.length +
    (hasSeat ? 4 : 0)
  );
}

function choose(rules: Rules, position: Position, random: Random): CardMove | undefined {
  const now = looks(rules, position, position);
  let [best, mostGain]: [CardMove | undefined, number] = [undefined, 0];
  for (const move of legalMoves(rules, position).filter(isCardMove)) {
    const gain = looks(rules, applyMove(rules, position, move), position) - now;
    const seeming = gain + (MISJUDGEMENT * (random(201) - 100)) / 100;
    // A move that truly gains nothing could be played back and forth for ever.
    if (gain > 0 && seeming > mostGain) [best, mostGain] = [move, seeming];
  }
  return best;
}

export function otherPlayerWins(rules: Rules, start: Position, random: Random): boolean {
  let position = start;
  let lastMovedIn = 1;
  // With no stock to turn, it gives the table a few more looks.
  for (let looksLeft = 5; looksLeft > 0 && position.pass <= lastMovedIn + PASSES_BEFORE_GIVING_UP;) {
    const move = choose(rules, position, random);
    if (move) [position, lastMovedIn, looksLeft] = [applyMove(rules, position, move), position.pass, 5];
    else if (refuseMove(rules, position, 'd')) looksLeft--;
    else position = applyMove(rules, position, 'd');
  }
  return isWon(position);
}
