import { type Action, goesHome, isCardMove, movedCard } from '../engine/actions.ts';
import type { Game } from '../engine/game.ts';
import { cardsIn, type Position, tableauOf } from '../engine/position.ts';
import { faceUpInReserve, type Rules, turnIn } from '../engine/rules.ts';
import { cardName, rankName } from './cards.ts';
import { t } from './language.ts';
import { moveName } from './moves.ts';
import { pileName, turnLabel } from './piles.ts';
import { capitalised, listed } from './prose.ts';
import { fullName } from './rule-names.ts';

/** The piles that have a new top card, other than those that the cards were moved to. */
function uncovered(rules: Rules, before: Position, after: Position, actions: readonly Action[]): string[] {
  const moved = actions.filter(isCardMove).map(movedCard);
  return (['waste', 'reserve', ...tableauOf(after)] as const).flatMap((id) => {
    const cards = cardsIn(after, id);
    const top = cards.at(-1);
    if (top === cardsIn(before, id).at(-1) || cards.some((card) => moved.includes(card))) return [];
    if (top && id === 'reserve' && faceUpInReserve(rules, cards.length) === 0) return [];
    const pile = pileName(id);
    return top ? t`${pile} shows ${cardName(top)}` : t`${pile} is empty`;
  });
}

function whatWasDone(before: Position, [first, ...rest]: readonly Action[]): string {
  if (first === 'e') return t`Game ended`;
  const moves = rest.length + 1;
  if (first === 'u') return moves > 1 ? t`${moves} moves undone` : t`Undone`;
  const move =
    first === 'd' ? (before.stock.length > 0 ? t`Turned` : t`Waste turned over`) : moveName(before, first);
  const home = rest.filter(isCardMove).filter(goesHome).map(movedCard);
  if (home.length === 0) return move;
  const [count, cards] = [home.length, listed(home.map(cardName))];
  return count > 3 ? t`${move}, then ${count} cards home` : t`${move}, then ${cards} home`;
}

/** One action in words, with what it uncovered. */
export function describeAction(game: Game, before: Position, actions: readonly Action[]): string {
  const { rules, position: after } = game;
  const said = [whatWasDone(before, actions), ...uncovered(rules, before, after, actions)];
  if (after.stock.length === 0 && before.stock.length > 0) said.push(t`Stock is empty`);
  const turn = turnIn(rules, after.pass);
  if (turn !== turnIn(rules, before.pass)) said.push(turnLabel(turn));
  if (actions[0] === 'u' || actions.some(goesHome)) said.push(t`Score ${game.score.total}`);
  return said.map(capitalised).reduce((first, second) => t`${first}. ${second}`);
}

export const describeDeal = ({ rules, position }: Game): string =>
  t`${fullName(rules.id)}. Foundations start from the ${rankName(position.base)}`;
