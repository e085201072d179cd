import { type CardMove, destination, goesHome, isCardMove, movedCard } from '../../engine/actions.ts';
import type { Purpose } from '../../engine/advice.ts';
import { type Card, PACK, rankAbove, rankOf, suitIndex, suitOf } from '../../engine/cards.ts';
import { sitsOn } from '../../engine/moves.ts';
import {
  cardsIn,
  isFoundation,
  isTableau,
  pileHolding,
  type PileId,
  pilesOf,
  type Position,
} from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { isSpare } from '../../engine/safe-cards.ts';
import type { SeenPile } from '../../engine/seen.ts';
import { playsIfTurnedUp, reachableCards } from '../../engine/stuck.ts';
import type { Rehearsal } from './rehearsal.ts';

/** A card move of a plan, between two positions in which unseen cards are null. */
interface Played {
  readonly move: CardMove;
  readonly card: Card;
  readonly from: PileId;
  /** What lay beneath the card, and what it lands on. */
  readonly under?: Card | null;
  readonly onto?: Card;
  readonly before: Position;
  readonly after: Position;
}

function playedAt({ positions }: Rehearsal, at: number, move: CardMove): Played {
  const [before, after, card] = [positions[at], positions[at + 1], movedCard(move)];
  const from = pileHolding(before, card);
  const pile: SeenPile = cardsIn(before, from);
  const onto = cardsIn(before, destination(move)).at(-1);
  return { move, card, from, under: pile[pile.indexOf(card) - 1], onto, before, after };
}

const newlyInReach = (rules: Rules, { before, after }: Played): Card[] => {
  const old = reachableCards(rules, before);
  return reachableCards(rules, after).filter((card: Card | null) => card && !old.includes(card));
};

const bringing = (opens: Card, { under }: Played): Purpose => ({
  code: opens === under ? 'uncover' : 'bring-up',
  opens,
});

const placing = (code: 'take-space' | 'seat' | 'follow', { card, from }: Played): Purpose => ({
  code: isFoundation(from) ? 'take-back' : code,
  opens: card,
});

function ofReserveCard({ under }: Played): Purpose {
  return under ? { code: 'free', opens: under } : { code: under === null ? 'turn-up' : 'last-out' };
}

function ofEmptying({ from, after }: Played, later: readonly Played[]): Purpose {
  const refill = (cardsIn(after, from) as SeenPile).at(0);
  if (refill === null) return { code: 'refill-hidden' };
  if (refill) return { code: 'refill', opens: refill };
  const taker = later.find(({ move }) => destination(move) === from);
  return taker ? placing('take-space', taker) : { code: 'space' };
}

/** The first later move that needs this one. */
function neededBy(rules: Rules, played: Played, later: readonly Played[]): Purpose | undefined {
  const { move, card, from, under } = played;
  const nextTaken = later.find((next) => next.from === 'waste');
  for (const next of later) {
    if (next.card === card) return undefined;
    if (next.onto === card && goesHome(next.move) === goesHome(move))
      return placing(goesHome(move) ? 'follow' : 'seat', next);
    if (isTableau(from) && under && [next.card, next.onto].includes(under))
      return { code: 'uncover', opens: under };
    if (from === 'waste' && next === nextTaken && newlyInReach(rules, played).includes(next.card))
      return bringing(next.card, played);
  }
  return undefined;
}

/** The cards that could come on top of this one, where it has gone. */
function successors(rules: Rules, { move, card, after }: Played): Card[] {
  if (!goesHome(move)) {
    const hasRoom = cardsIn(after, destination(move)).length < rules.pileLimit;
    return hasRoom ? PACK.filter((other) => sitsOn(rules, after.base, other, card)) : [];
  }
  return after.foundations[suitIndex(card)].length < 13
    ? [`${rankAbove(rankOf(card), 1)}${suitOf(card)}`]
    : [];
}

/** The bottom cards of the piles that may join another whole. */
export const pileHeads = ({ runs }: Rules, { tableau }: Position): Card[] =>
  tableau.flatMap((pile) => (runs !== 'top' || pile.length === 1 ? pile.slice(0, 1) : []));

/** The cards that could be played with no move or turn before. */
export const cardsAtHand = (rules: Rules, position: Position): Card[] =>
  [position.reserve.at(-1), position.waste.at(-1), ...pileHeads(rules, position)].flatMap(
    (card) => card ?? [],
  );

/** What a move makes possible, where the plan ends before it is put to use. A card that the plan passes by is no reason. */
function opening(rules: Rules, played: Played, passedBy: readonly Card[]): Purpose | undefined {
  const { move, from, under, after } = played;
  if (isTableau(from) && under) return { code: 'uncover', opens: under };
  const brought = from === 'waste' ? newlyInReach(rules, played) : [];
  const playable = brought.find((card) => playsIfTurnedUp(rules, after, card));
  if (playable) return bringing(playable, played);

  const next = successors(rules, played);
  const seen = pilesOf(after).flatMap((pile) => cardsIn(after, pile));
  const waiting = [...after.reserve.toReversed(), ...pileHeads(rules, after)];
  const takers = [
    ...waiting,
    ...after.waste,
    ...after.stock,
    ...(goesHome(move) ? after.tableau.flat() : []),
  ];
  const taker = takers.find((card) => next.includes(card) && !passedBy.includes(card));
  if (taker) return { code: goesHome(move) ? 'may-follow' : 'may-seat', opens: taker };
  if (next.some((card) => !seen.includes(card)))
    return { code: goesHome(move) ? 'follow-hidden' : 'seat-hidden' };
  if (goesHome(move) && next.length === 0) return { code: 'suit-done' };
  return brought.length > 0 ? bringing(brought[0], played) : undefined;
}

/** What a card move of a plan is for: the first thing that it brings about which a player cares for. */
export function purposeOf(plan: Rehearsal, at: number, move: CardMove): Purpose | undefined {
  const { rules, moves } = plan;
  const played = playedAt(plan, at, move);
  const { card, from, under, before } = played;
  const later = moves.flatMap((next, index) =>
    index > at && isCardMove(next) ? [playedAt(plan, index, next)] : [],
  );
  if (from === 'reserve') return ofReserveCard(played);
  const isInPlay = before.reserve.length + before.stock.length + before.waste.length > 0;
  if (isTableau(from) && under === undefined && isInPlay) return ofEmptying(played, later);
  const needed = neededBy(rules, played, later);
  if (needed) return needed;
  if (goesHome(move) && !rules.backFromFoundation && isSpare(rules, before, card)) return { code: 'safe' };
  const fliesHome = !goesHome(move) && later.at(0)?.card === card;
  const turnsOn = later.length === 0 && moves.length > at + 1;
  return fliesHome ? undefined : opening(rules, played, turnsOn ? cardsAtHand(rules, played.after) : []);
}
