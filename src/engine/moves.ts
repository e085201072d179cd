import { type CardMove, destination, type Move, movedCard, moveTo } from './actions.ts';
import { type Card, isRed, rankAbove, rankOf, stepsAbove, suitIndex, suitOf } from './cards.ts';
import {
  cardsIn,
  FOUNDATIONS,
  isFoundation,
  isTableau,
  type Pile,
  pileHolding,
  type PileId,
  pilesOf,
  type Position,
  slotOf,
  tableauOf,
} from './position.ts';
import type { Refusal } from './refusals.ts';
import { faceUpInReserve, type Rules, turnIn } from './rules.ts';

function suitsMatch(rules: Rules, card: Card, under: Card): boolean {
  if (rules.build === 'alternate') return isRed(card) !== isRed(under);
  return rules.build === 'any' || suitOf(card) === suitOf(under);
}

export function sitsOn(rules: Rules, base: Position['base'], card: Card, under: Card): boolean {
  return (
    stepsAbove(rankOf(under), rankOf(card)) === 1 &&
    suitsMatch(rules, card, under) &&
    (rules.buildOnBase || rankOf(under) !== base)
  );
}

function refuseTurn(rules: Rules, { stock, waste, pass }: Position): Refusal | undefined {
  if (stock.length > 0) return undefined;
  if (waste.length === 0) return { code: 'nothing-to-turn' };
  return pass < rules.passes ? undefined : { code: 'no-passes' };
}

function refuseHome(position: Position, card: Card, from: PileId): Refusal | undefined {
  if (isFoundation(from)) return { code: 'already-home' };
  if (cardsIn(position, from).at(-1) !== card) return { code: 'one-at-a-time' };
  const home = position.foundations[suitIndex(card)].length;
  if (stepsAbove(rankOf(card), position.base) === home) return undefined;
  return {
    code: home === 0 ? 'not-base' : 'not-next',
    next: `${rankAbove(position.base, home)}${suitOf(card)}`,
  };
}

/** Why a card cannot leave its pile for the tableau, wherever it is bound. */
export function refuseLift(rules: Rules, position: Position, card: Card, from: PileId): Refusal | undefined {
  const pile = cardsIn(position, from);
  const onTop = pile.at(-1) === card;
  if (from === 'stock') return { code: 'in-stock' };
  if (isFoundation(from) && !rules.backFromFoundation) return { code: 'stays-home' };
  if (from === 'reserve' && faceUpInReserve(rules, pile.length) === 0) return { code: 'blind' };
  if (!isTableau(from)) return onTop ? undefined : { code: 'covered', pile: from };
  if (rules.runs === 'top') return onTop ? undefined : { code: 'top-only' };
  if (rules.runs === 'any' || pile[0] === card) return undefined;
  if (rules.runs === 'whole') return { code: 'whole-only' };
  return onTop ? undefined : { code: 'top-or-whole' };
}

function refuseLanding(
  rules: Rules,
  position: Position,
  card: Card,
  from: PileId,
  to: PileId,
): Refusal | undefined {
  if (from === to) return { code: 'same-pile' };
  const pile = cardsIn(position, to);
  const under = pile.at(-1);
  if (!under) return rules.spaces === 'free' || from === 'waste' ? undefined : { code: 'space-takes-waste' };
  if (pile.length >= rules.pileLimit) return { code: 'pile-full', limit: rules.pileLimit };
  if (sitsOn(rules, position.base, card, under)) return undefined;
  if (!rules.buildOnBase && rankOf(under) === position.base) return { code: 'on-base' };
  return { code: 'no-fit', under, build: rules.build };
}

function refuseCardMove(
  rules: Rules,
  position: Position,
  card: Card,
  from: PileId,
  to: PileId,
): Refusal | undefined {
  if (isFoundation(to) && isTableau(from)) return refuseHome(position, card, from);
  return (
    refuseLift(rules, position, card, from) ??
    (isFoundation(to) ? refuseHome(position, card, from) : refuseLanding(rules, position, card, from, to))
  );
}

export function refuseMove(rules: Rules, position: Position, move: Move): Refusal | undefined {
  if (move === 'd') return refuseTurn(rules, position);
  const card = movedCard(move);
  return refuseCardMove(rules, position, card, pileHolding(position, card), destination(move));
}

/** Where a card can go: its foundation first, then the piles from the left. */
export function movesOf(rules: Rules, position: Position, card: Card): CardMove[] {
  const from = pileHolding(position, card);
  return [FOUNDATIONS[suitIndex(card)], ...tableauOf(position)]
    .filter((to) => !refuseCardMove(rules, position, card, from, to))
    .map((to) => moveTo(card, to));
}

/** Several times quicker than `flat`, which counts where the engine is searched. */
const joined = (lists: CardMove[][]): CardMove[] => ([] as CardMove[]).concat(...lists);

/** The moves that start from one pile, its top card's first. */
export function movesFrom(rules: Rules, position: Position, from: PileId): CardMove[] {
  const pile = cardsIn(position, from);
  const candidates = isTableau(from) ? [...pile].reverse() : pile.slice(-1);
  return joined(candidates.map((card) => movesOf(rules, position, card)));
}

/** The same, as a player tells them apart: one space is as good as another, so the leftmost stands for all. */
export function choicesFrom(rules: Rules, position: Position, from: PileId): CardMove[] {
  const [, ...otherSpaces] = tableauOf(position).filter((pile) => cardsIn(position, pile).length === 0);
  return movesFrom(rules, position, from).filter(
    (move) => !otherSpaces.some((pile) => pile === destination(move)),
  );
}

/** Whether a move takes a card with it: its own, or one that lies on that. */
export function carries(position: Position, move: CardMove, card: Card): boolean {
  const pile = cardsIn(position, pileHolding(position, card));
  return pile.slice(0, pile.indexOf(card) + 1).includes(movedCard(move));
}

export function legalMoves(rules: Rules, position: Position): Move[] {
  const moves: Move[] = joined(pilesOf(position).map((from) => movesFrom(rules, position, from)));
  return refuseTurn(rules, position) ? moves : [...moves, 'd'];
}

// This and `withPile` name every field: with spreads, a replay takes the server twice as long.
function turnStock(rules: Rules, position: Position): Position {
  const { base, pass, reserve, stock, waste, tableau, foundations } = position;
  if (stock.length === 0)
    return {
      base,
      pass: pass + 1,
      reserve,
      stock: [...waste].reverse(),
      waste: [],
      fan: 0,
      tableau,
      foundations,
    };
  const turned = stock.slice(-turnIn(rules, pass)).reverse();
  const fan = turned.length;
  return {
    base,
    pass,
    reserve,
    stock: stock.slice(0, -fan),
    waste: [...waste, ...turned],
    fan,
    tableau,
    foundations,
  };
}

function withPile(position: Position, id: PileId, cards: Pile): Position {
  const { base, pass, stock } = position;
  let { reserve, waste, fan, tableau, foundations } = position;
  const replace = (piles: readonly Pile[]): Pile[] =>
    piles.map((pile, slot) => (slot === slotOf(id) ? cards : pile));
  if (id === 'waste') [waste, fan] = [cards, Math.max(0, fan - 1)];
  else if (id === 'reserve') reserve = cards;
  else if (isTableau(id)) tableau = replace(tableau);
  else foundations = replace(foundations);
  return { base, pass, reserve, stock, waste, fan, tableau, foundations };
}

/** The position after a move that `refuseMove` allows, with the refill that it causes. */
export function applyMove(rules: Rules, position: Position, move: Move): Position {
  if (move === 'd') return turnStock(rules, position);
  const card = movedCard(move);
  const [from, to] = [pileHolding(position, card), destination(move)];
  const source = cardsIn(position, from);
  const index = source.indexOf(card);
  const landed = withPile(position, to, [...cardsIn(position, to), ...source.slice(index)]);
  if (index === 0 && isTableau(from) && rules.spaces === 'filled') {
    return withPile(
      withPile(landed, from, position.reserve.slice(-1)),
      'reserve',
      position.reserve.slice(0, -1),
    );
  }
  return withPile(landed, from, source.slice(0, index));
}

/** The position after a line of moves, or undefined if one of them is refused. */
export function applyLine(rules: Rules, start: Position, line: readonly Move[]): Position | undefined {
  let position = start;
  for (const move of line) {
    if (refuseMove(rules, position, move)) return undefined;
    position = applyMove(rules, position, move);
  }
  return position;
}
