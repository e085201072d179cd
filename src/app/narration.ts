import { type Action, goesHome, isCardMove, movedCard } from '../engine/actions.ts';
import { cardName, rankName } from '../engine/cards.ts';
import type { Game } from '../engine/game.ts';
import { cardsIn, PILES, type Position } from '../engine/position.ts';
import { capitalised, counted } from '../engine/text.ts';
import type { App } from './app.ts';
import { moveName, pileName } from './words.ts';

/** The piles that have a new top card, other than those that the cards were moved to. */
function uncovered(before: Position, after: Position, actions: readonly Action[]): string[] {
  const moved = actions.filter(isCardMove).map(movedCard);
  return PILES.slice(1, 7).flatMap((id) => {
    const cards = cardsIn(after, id);
    const top = cards.at(-1);
    if (top === cardsIn(before, id).at(-1) || cards.some((card) => moved.includes(card))) return [];
    return `${pileName(id)} ${top ? `shows ${cardName(top)}` : 'is empty'}`;
  });
}

function whatWasDone(before: Position, [first, ...rest]: readonly Action[]): string {
  if (first === 'e') return 'game ended';
  if (first === 'u') return rest.length > 0 ? `${rest.length + 1} moves undone` : 'undone';
  const done =
    first === 'd' ? (before.stock.length > 0 ? 'turned' : 'waste turned over') : moveName(before, first);
  const home = rest.filter(isCardMove).filter(goesHome).map(movedCard);
  if (home.length === 0) return done;
  return `${done}, then ${home.length > 3 ? counted(home.length, 'card') : home.map(cardName).join(', ')} home`;
}

/** One action in words, with what it uncovered. */
export function describe(game: Game, before: Position, actions: readonly Action[]): string {
  const after = game.position;
  const parts = [whatWasDone(before, actions), ...uncovered(before, after, actions)];
  if (after.stock.length === 0 && before.stock.length > 0) parts.push('stock is empty');
  if (actions[0] === 'u' || actions.some(goesHome)) parts.push(`score ${game.score.total}`);
  return parts.map(capitalised).join('. ');
}

/** Tells a screen reader what happens on the table. */
export function narrate({ table, notices }: App): void {
  table.listen((event) => {
    const { game } = table;
    if (event.kind === 'played') notices.speak(describe(game, event.before, event.actions));
    if (event.kind === 'opened')
      notices.speak(`${game.rules.name}. Foundations start from the ${rankName(game.position.base)}`);
  });
}
